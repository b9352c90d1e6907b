/// What is known of one property for one party, and what it says against a stay.
struct Availability: Hashable, Sendable {
  /// The latest month view, for its dates and currency.
  private(set) var horizon: MonthView?
  private var days: [Day: CalendarDay] = [:]
  var checkOuts: [Day: [CheckOut]] = [:]

  mutating func add(_ view: MonthView) {
    horizon = view
    for day in view.months.flatMap(\.days) { days[day.date] = day }
  }

  /// Forgets all that depends on the party.
  mutating func forgetPrices() {
    days = [:]
    checkOuts = [:]
  }

  subscript(day: Day) -> CalendarDay? {
    guard let horizon, day < horizon.firstDay || day > horizon.lastDay else { return days[day] }
    return CalendarDay(
      date: day, status: day < horizon.firstDay ? .past : .closed, roomsLeft: 0, label: nil, checkIn: false,
      checkOut: false, nights: [], from: nil)
  }

  func checkOut(from checkIn: Day, nights: Int) -> CheckOut? {
    checkOuts[checkIn]?.first { $0.nights == nights }
  }

  /// What the month view has against starting any stay on `day`.
  func closure(on day: Day) -> Refusal? {
    guard let facts = self[day] else { return Refusal(.loading) }
    if facts.checkIn { return nil }
    if facts.checkOut { return Refusal(.checkOutOnly) }
    let codes: [Code<CalendarDay.Status>: Code<Refusal>] = [.past: .past, .closed: .closed, .soldOut: .soldOut]
    return Refusal(codes[facts.status] ?? .closedToArrival)
  }

  func refusal(arrivingOn day: Day) -> Refusal? {
    lengths(from: day)?.isEmpty == false ? nil : closure(on: day) ?? Refusal(.unavailable)
  }

  /// The API's reasons are those of a single product, so a limit on length is read from the lengths of all.
  func refusal(from checkIn: Day, nights: Int) -> Refusal? {
    let allowed = Stay.allowedNights
    guard let stay = Stay(checkIn: checkIn, nights: nights) else {
      return nights < allowed.lowerBound
        ? Refusal(.minStay, limit: allowed.lowerBound) : Refusal(.maxStay, limit: allowed.upperBound)
    }
    guard let lengths = lengths(from: checkIn) else { return Refusal(.loading) }
    if lengths.contains(nights) { return nil }
    if let code = stay.nights.compactMap({ self[$0].flatMap { Self.nightObstacles[$0.status] } }).first {
      return Refusal(code)
    }
    if let shortest = lengths.first, nights < shortest { return Refusal(.minStay, limit: shortest) }
    if let code = checkOut(from: checkIn, nights: nights)?.reasons.compactMap({ Self.obstacles[$0.code] }).first {
      return Refusal(code)
    }
    guard let longest = lengths.last else { return Refusal(.unavailable) }
    return nights > longest ? Refusal(.maxStay, limit: longest) : Refusal(.stayLength, allowed: lengths)
  }

  /// Check-outs are never stale, so they win over the month view.
  private func lengths(from checkIn: Day) -> [Int]? {
    checkOuts[checkIn]?.filter { $0.offer != nil }.map(\.nights) ?? self[checkIn]?.nights
  }

  private static let nightObstacles: [Code<CalendarDay.Status>: Code<Refusal>] = [
    .past: .past, .soldOut: .nightSoldOut, .closed: .nightClosed,
  ]

  private static let obstacles: [Code<Reason>: Code<Refusal>] = [
    .past: .past, .soldOut: .nightSoldOut, .stopSell: .nightClosed, .noPrice: .nightClosed,
    .closedToArrival: .closedToArrival, .closedToDeparture: .closedToDeparture,
  ]
}
