import VacancyDomain
import VacancyImport
import VacancyShopping

/// Made-up bookings for any property, as a booking sheet: fuller the sooner the night, and full on
/// every fifth Saturday. They never oversell.
struct SampleBookings {
  private static let daysBack = 30
  private static let daysAhead = 180
  private static let sources = [
    "direct", "direct", "direct", "booking.com", "booking.com", "airbnb", "phone",
  ]
  private static let header =
    "property,reference,room,plan,check_in,check_out,adults,total,status,guest_name,guest_email,source,booked_on"

  let rates: RateTable
  let today: Day

  static func days(around today: Day) -> Range<Day> { today - daysBack..<today + daysAhead }

  /// It is `nil` if no night has a price.
  var sheet: ImportFile? {
    // Guests and references are numbered in order of arrival.
    let stays = rates.rooms.flatMap(stays(inRoom:)).sorted {
      $0.nights.lowerBound < $1.nights.lowerBound
    }
    guard !stays.isEmpty else { return nil }
    let lines =
      [Self.header] + stays.enumerated().map { index, stay in line(for: stay, number: index + 1) }
    return ImportFile(name: "bookings.csv", bytes: Array(lines.joined(separator: "\n").utf8))
  }

  private struct SampleStay {
    let product: Product
    let nights: Range<Day>
    let total: Price
  }

  /// Fills each room of a type with one stay after another.
  private func stays(inRoom index: Int) -> [SampleStay] {
    let room = rates.property.rooms[index]
    let products = rates.products(of: index).map { (product: $0, prices: rates.prices(of: $0)) }
    // A room type that is made of others fills as its parts do.
    guard room.parts.isEmpty, !products.isEmpty else { return [] }

    var stays: [SampleStay] = []
    let alwaysFree = rates.stock(of: index).map(\.free).min() ?? 0
    for unit in 0..<min(alwaysFree, 200) {
      var dice = Dice(seed: index * 1000 + unit)
      var day = rates.days.lowerBound
      while day + 7 < rates.days.upperBound {
        guard isFull(day) || dice.roll(100) < demand(on: day) else {
          day = day + 1
          continue
        }
        let nights = day..<day + 2 + dice.roll(4)
        let (product, prices) = products[dice.roll(products.count)]
        let known = nights.compactMap { prices[$0 - rates.days.lowerBound] }
        if known.count == nights.count {
          stays.append(SampleStay(product: product, nights: nights, total: known.reduce(0, +)))
        }
        day = nights.upperBound + room.turnoverNights
      }
    }
    return stays
  }

  private func isFull(_ night: Day) -> Bool {
    night.weekday == .saturday && (night - today) / 7 % 5 == 2
  }

  /// The chance, in percent, that a stay starts in a room that is free on this day.
  private func demand(on day: Day) -> Int {
    let usual = day.weekday == .friday ? 60 : 34
    return usual * Self.daysAhead / (Self.daysAhead + 8 * max(0, day - today))
  }

  private func line(for stay: SampleStay, number: Int) -> String {
    let property = rates.property
    let room = property.rooms[stay.product.room]
    let hasArrived = stay.nights.lowerBound < today
    let status =
      stay.nights.upperBound < today ? "checked_out" : hasArrived ? "checked_in" : "confirmed"
    let bookedOn = min(today, stay.nights.lowerBound) - number * 7 % 45
    let cells = [
      property.code.text, "S\(number)", room.code.text, property.plans[stay.product.plan].code.text,
      "\(stay.nights.lowerBound)", "\(stay.nights.upperBound)", "\(Party(standardOf: room).adults)",
      property.currency.format(stay.total), status, "Guest \(number)", "guest\(number)@example.com",
      Self.sources[number % Self.sources.count], "\(bookedOn)",
    ]
    return cells.joined(separator: ",")
  }
}

/// Numbers that look random, and are the same each time.
private struct Dice {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed + 1) &* 0x9E37_79B9_7F4A_7C15 }

  /// From 0 up to, but not including, `sides`.
  mutating func roll(_ sides: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % sides
  }
}
