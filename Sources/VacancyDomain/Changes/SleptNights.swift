/// The past is closed: a night that was slept keeps its room, its guests and its whole line.
extension Booking {
  private struct SleptNight: Hashable {
    let night: Day
    let room: Code
    let party: Party
    let count: Int
    let line: Bill.Night
    let charges: [String: Money]
  }

  /// The day before which its nights have been slept. `nil` until the guest has come.
  func sleptUntil(_ today: Day) -> Day? { status.hasArrived ? min(today, departure) : nil }

  /// The nights that have been slept, and that another state of this booking has not just so.
  func sleptNights(alteredIn changed: Booking, today: Day) -> [Day] {
    guard let end = sleptUntil(today) else { return [] }
    var remaining = Dictionary(changed.nights(before: end).map { ($0, 1) }, uniquingKeysWith: +)
    var altered: Set<Day> = []
    for slept in nights(before: end) {
      remaining[slept, default: 0] -= 1
      if remaining[slept, default: 0] < 0 { altered.insert(slept.night) }
    }
    return altered.sorted()
  }

  /// The slept nights that a sale would alter if no rule stood in its way, for a refusal to name
  /// with the rest.
  func sleptNights(alteredBy sale: Sale, of itineraries: [Itinerary], on occasion: Occasion)
    -> [Day]
  {
    guard status.hasArrived else { return [] }
    var sale = sale
    sale.overrules = Overrules(Overrules.codes)
    guard let rooms = try? sale.rooms(for: itineraries) else { return [] }
    var trial = self
    trial.rooms = rooms
    return sleptNights(alteredIn: trial, today: occasion.today)
  }

  /// Whether going back to an earlier state would alter a night that has been slept since its last
  /// change.
  package func hasSleptSince(_ earlier: Booking, on occasion: Occasion) -> Bool {
    guard let last = history.last else { return false }
    let changedOn = occasion.property.zone.day(at: last.at)
    return sleptNights(alteredIn: earlier, today: occasion.today).contains { $0 >= changedOn }
  }

  private func nights(before end: Day) -> [SleptNight] {
    rooms.flatMap { room in
      room.pricedNights.enumerated().prefix(max(0, end - room.nights.lowerBound)).map {
        index, line in
        let parts = room.bill.charges.map { ($0.code, $0.byNight[index]) }.filter { $0.1 != 0 }
        return SleptNight(
          night: room.nights.lowerBound + index, room: room.room, party: room.party,
          count: room.count, line: line,
          charges: Dictionary(parts, uniquingKeysWith: +))
      }
    }
  }
}
