import Postgres
import VacancyDomain

/// Both readers first bring the plan up to date, so they need no worker.
extension Database {
  package func roomPlan(of key: String, nights: Range<Day>, at now: Instant) throws -> RoomPlanView
  {
    try arrangeRooms(of: key, at: now)
    return try read { session in
      let property = try session.property(key)
      // A stay that leaves on the first day has its last night on the day before.
      let stays = session.plannedStays(
        of: key, from: nights.lowerBound - 1, until: nights.upperBound)
      return try session.view(of: stays.get(), nights: nights, at: property, now: now)
    }
  }

  /// A finding for each stay that has no unit on some night from today on.
  func unplacedFindings(of code: String, at now: Instant) throws -> [Finding] {
    let key = code.lowercased()
    try arrangeRooms(of: key, at: now)
    return try read { session in
      let property = try session.property(code)
      guard property.hasUnits else { return [] }
      let today = property.zone.day(at: now)
      let suspects = try session.plannedStays(
        of: key, where: "(unit IS NULL OR is_fixed) AND check_out > \(today)"
      ).get()
      guard let nights = suspects.map(\.nights).hull() else { return [] }
      return try session.view(
        of: suspects, nights: nights, at: property, now: now, onlyUnplaced: true
      ).findings
    }
  }
}

extension Session {
  fileprivate func view(
    of stays: [PlannedStay], nights: Range<Day>, at property: Property, now: Instant,
    onlyUnplaced: Bool = false
  ) throws -> RoomPlanView {
    let key = property.code.key
    let units = UnitDirectory(property)
    let today = property.zone.day(at: now)
    let outages = try outages(of: key, from: min(today, nights.lowerBound)).get()
    let unclean = try uncleanUnits(of: key)
    // A property that has lost its last unit is no longer arranged.
    let plan = RoomPlan(property.hasUnits ? stays : [], outages: outages, in: units, today: today)
    var view = RoomPlanView(of: plan, nights: nights, unclean: Set(unclean))
    let (state, latest) = try planState(of: key)
    view.isCurrent = state.revision == latest || !property.hasUnits

    try mend(&view.unplaced, beside: plan)
    var shown = view.unplaced.map(\.stay) + (onlyUnplaced ? [] : view.rows.flatMap(\.stays))
    for case .free(let fixed) in view.unplaced.map(\.mend) { shown.append(fixed) }
    view.bookings = try bookings(Set(shown.compactMap(\.booking)), of: key)
    return view
  }

  private func mend(_ unplaced: inout [UnplacedStay], beside shown: RoomPlan) throws {
    let key = shown.units.property.code.key
    let first = unplaced.prefix(RoomPlan.mendsAtOnce)
    guard let near = first.map(\.stay.taken).hull(widenedBy: RoomPlan.mendingReach) else { return }
    var plan = shown
    plan.stays = try plannedStays(
      of: key, from: max(plan.today, near.lowerBound), until: near.upperBound
    ).get()
    let inHouse: [String] = try connection.run(
      "SELECT id FROM bookings WHERE property = \(key) AND status = 'checked_in'"
    ).values()
    let hasArrived = Set(inHouse).contains
    for index in first.indices {
      unplaced[index].mend = plan.mend(for: unplaced[index], hasArrived: hasArrived)
    }
  }

  private func bookings(_ ids: Set<String>, of key: String) throws -> [String: Booking] {
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND id = ANY (\(Array(ids)))
      """)
    return Dictionary(uniqueKeysWithValues: try rows.map(BookingColumns.read).map { ($0.id, $0) })
  }
}
