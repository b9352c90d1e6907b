import VacancyDomain
import VacancyImport
import VacancyShopping

/// Made-up bookings for any property, as a booking sheet: those that have been made by today, on
/// the nights that have a price. They never oversell.
struct SampleBookings {
  /// Enough for a forecast, and to compare this month with last year's.
  private static let daysBack = 400
  private static let daysAhead = 180
  private static let sources = [
    "direct", "direct", "direct", "booking.com", "booking.com", "airbnb", "phone",
  ]
  private static let header =
    "property,reference,room,plan,check_in,check_out,adults,total,status,guest_name,guest_email,"
    + "source,booked_on,cancelled_on"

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
    let sale: SampleSale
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
      var demand = SampleDemand(seed: index * 1000 + unit)
      var day = rates.days.lowerBound
      while day + 7 < rates.days.upperBound {
        guard let nights = demand.stay(from: day) else {
          day = day + 1
          continue
        }
        let (product, prices) = products[demand.dice.roll(products.count)]
        let known = nights.compactMap { prices[$0 - rates.days.lowerBound] }
        for sale in demand.sales(of: nights)
        where known.count == nights.count && sale.bookedOn <= today {
          let total = known.reduce(0, +)
          stays.append(SampleStay(product: product, nights: nights, total: total, sale: sale))
        }
        day = nights.upperBound + room.turnoverNights
      }
    }
    return stays
  }

  private func line(for stay: SampleStay, number: Int) -> String {
    let property = rates.property
    let room = property.rooms[stay.product.room]
    let cancelledOn = stay.sale.cancelledOn.flatMap { $0 <= today ? $0 : nil }
    let status = cancelledOn == nil ? status(ofStayOn: stay.nights) : "cancelled"
    let cells = [
      property.code.text, "S\(number)", room.code.text, property.plans[stay.product.plan].code.text,
      "\(stay.nights.lowerBound)", "\(stay.nights.upperBound)", "\(Party(standardOf: room).adults)",
      property.currency.format(stay.total), status, "Guest \(number)", "guest\(number)@example.com",
      Self.sources[number % Self.sources.count], "\(stay.sale.bookedOn)",
      cancelledOn.map { "\($0)" } ?? "",
    ]
    return cells.joined(separator: ",")
  }

  private func status(ofStayOn nights: Range<Day>) -> String {
    if nights.upperBound < today { return "checked_out" }
    return nights.lowerBound < today ? "checked_in" : "confirmed"
  }
}
