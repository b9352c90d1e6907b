import Postgres
import VacancyDomain

/// A guest who checks in gets a unit that is empty and clean, if that costs nobody else theirs.
extension PlanUpdate {
  private static let unitsTried = 5

  /// Arranges the plan around an arrival. `checkIn` gives the booking as checked in to some stays.
  mutating func arrange(
    arrivalOf booking: Booking, checkIn: ([PlannedStay]) throws -> Booking
  ) throws {
    let unarranged = self
    try arrange(with: checkIn([]))
    var stays = followed[booking.id] ?? []
    for (index, stay) in stays.enumerated()
    where booking.mayArriveElsewhere(than: stay, today: today) {
      for unit in try fitterUnits(for: stay).prefix(Self.unitsTried) {
        var moved = stays
        moved[index].unit = unit.name
        let arrived = try checkIn(moved)
        let fixed = try unarranged.fixedStays(in: unit, with: arrived)
        let isFree =
          (try? fixed.requireFree(unit.name, on: stay.taken) { $0.identity == stay.identity })
          != nil
        guard isFree else { continue }
        var trial = unarranged
        try trial.arrange(with: arrived)
        guard trial.newlyUnplaced <= newlyUnplaced else { continue }
        self = trial
        stays = moved
        break
      }
    }
  }

  /// The bookings that are checked in, and may still be in any of some units.
  func guests(in names: [String], besides id: String?) throws -> [Booking] {
    let rows = try session.connection.run(
      """
      SELECT \(sql: BookingColumns.listWithoutGuest) FROM bookings
      WHERE property = \(key) AND status = 'checked_in' AND id <> \(id ?? "") AND id IN (
        SELECT booking FROM planned_stays
        WHERE property = \(key) AND unit = ANY (\(names)) AND NOT is_vacated)
      """)
    return try session.withPlacements(rows.map(BookingColumns.read), at: key)
  }

  private var newlyUnplaced: Int {
    added.count { $0.unit == nil } - removed.count { $0.unit == nil }
  }

  private func fitterUnits(for stay: PlannedStay) throws -> [Unit] {
    guard let own = stay.unit, let pool = units.roomType(key: stay.pool) else { return [] }
    let near = session.plannedStays(
      of: key, from: today - Limits.turnoverNights, until: stay.taken.upperBound, pools: [stay.pool]
    )
    let plan = RoomPlan(try near.get(), outages: [], in: units, today: today)
    var readiness: [String: Readiness] = [:]
    for unit in try session.uncleanUnits(of: key) { readiness[unit] = .unclean }
    for unit in plan.restingUnits { readiness[Unit.key(unit)] = .resting }
    func noteGuests(in names: [String]) throws {
      for guest in try guests(in: names, besides: stay.booking) {
        for unit in guest.occupiedUnits(in: units, today: today) {
          readiness[Unit.key(unit)] = .occupied
        }
      }
    }
    // Most units are ready, and then the other guests need not be read.
    try noteGuests(in: [own])
    guard readiness[Unit.key(own)] != nil else { return [] }
    try noteGuests(in: pool.units)
    return plan.fitterUnits(for: stay, by: readiness)
  }
}
