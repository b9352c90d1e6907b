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

  /// A day outside the horizon is known without its month: it is not for sale.
  subscript(day: Day) -> CalendarDay? {
    guard let horizon, day < horizon.firstDay || day > horizon.lastDay else { return days[day] }
    return CalendarDay(
      date: day, status: day < horizon.firstDay ? .past : .closed, roomsLeft: 0, label: nil,
      checkIn: false,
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
    let codes: [Code<CalendarDay.Status>: Code<Refusal>] = [
      .past: .past, .closed: .closed, .soldOut: .soldOut,
    ]
    return Refusal(codes[facts.status] ?? .closedToArrival)
  }

  func refusal(arrivingOn day: Day) -> Refusal? {
    if let lengths = lengths(from: day), !lengths.isEmpty { return nil }
    return closure(on: day) ?? Refusal(.unavailable)
  }

  /// The API's reasons describe only the product that comes nearest. So a minimum or maximum stay
  /// is worked out from the lengths that any product allows.
  func refusal(from checkIn: Day, nights: Int) -> Refusal? {
    let allowed = Stay.allowedNights
    guard let stay = Stay(checkIn: checkIn, nights: nights) else {
      if nights < allowed.lowerBound { return Refusal(.minStay, limit: allowed.lowerBound) }
      return Refusal(.maxStay, limit: allowed.upperBound)
    }
    guard let lengths = lengths(from: checkIn) else { return Refusal(.loading) }
    if lengths.contains(nights) { return nil }
    for night in stay.nights {
      if let status = self[night]?.status, let code = Self.nightObstacles[status] {
        return Refusal(code)
      }
    }
    if let shortest = lengths.first, nights < shortest { return Refusal(.minStay, limit: shortest) }
    for reason in checkOut(from: checkIn, nights: nights)?.reasons ?? [] {
      if let code = Self.obstacles[reason.code] { return Refusal(code) }
    }
    guard let longest = lengths.last else { return Refusal(.unavailable) }
    return nights > longest
      ? Refusal(.maxStay, limit: longest) : Refusal(.stayLength, allowed: lengths)
  }

  /// Check-outs are never stale, so they win over the month view.
  private func lengths(from checkIn: Day) -> [Int]? {
    guard let fresh = checkOuts[checkIn] else { return self[checkIn]?.nights }
    return fresh.filter { checkOut in checkOut.offer != nil }.map(\.nights)
  }

  private static let nightObstacles: [Code<CalendarDay.Status>: Code<Refusal>] = [
    .past: .past, .soldOut: .nightSoldOut, .closed: .nightClosed,
  ]

  private static let obstacles: [Code<Reason>: Code<Refusal>] = [
    .past: .past, .soldOut: .nightSoldOut, .stopSell: .nightClosed, .noPrice: .nightClosed,
    .closedToArrival: .closedToArrival, .closedToDeparture: .closedToDeparture,
  ]
}
