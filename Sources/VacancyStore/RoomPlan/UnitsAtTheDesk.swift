import Postgres
import VacancyDomain

/// Choosing a unit and checking in cannot wait for the worker. They arrange the plan themselves,
/// under the property's lock. No other write to a booking touches it.
extension OpenDesk {
  /// An update that nobody else's can overtake.
  func beginPlanUpdate() throws -> PlanUpdate {
    if !isDryRun { session.lockPlan(of: key) }
    return try PlanUpdate(at: property, now: clocks.rules, in: session)
  }

  fileprivate func catchUpPlan() throws {
    var update = try beginPlanUpdate()
    guard update.isDue else { return }
    try update.arrange()
    update.save(in: session)
  }

  /// Applies a change to a booking, with all that it means for the plan.
  func applyWithUnits(_ change: BookingChange, to booking: inout Booking, on occasion: Occasion)
    throws
  {
    let source: GridSource = { try self.grids(of: $0.months) }
    guard property.hasUnits, change.unit != nil || change.step == .checkIn else {
      return try booking.apply(change, on: occasion, grids: source)
    }
    // A guest keeps the unit that the plan has for them, which a sheet may just have taken.
    if change.step == .checkIn, !isDryRun { try catchUpPlan() }
    var update = try beginPlanUpdate()
    var changed = booking
    try changed.apply(change, on: occasion, grids: source)
    if let choice = change.unit { try requireFree(choice, for: changed, was: booking, update) }

    // Guests who were to come are arranged around the one who is here.
    if change.step == .checkIn {
      func checkIn(to stays: [PlannedStay]) throws -> Booking {
        var arrival = change
        arrival.arrivesIn = stays
        var arrived = booking
        try arrived.apply(arrival, on: occasion, grids: source)
        return arrived
      }
      try update.arrange(arrivalOf: booking, checkIn: checkIn)
      changed = try checkIn(to: update.followed[booking.id] ?? [])
    } else {
      try update.arrange(with: changed)
    }
    changed.placements = update.followed[booking.id] ?? []
    try requireEmptyUnits(for: changed, was: booking, update)
    if !isDryRun { update.save(in: session) }
    booking = changed
  }

  /// Nobody is let into a unit whose last guest has not left it.
  private func requireEmptyUnits(for booking: Booking, was old: Booking, _ update: PlanUpdate)
    throws
  {
    let entered = booking.unitsEntered(since: old, in: update.units, today: update.today)
    guard !entered.isEmpty else { return }
    for other in try update.guests(in: entered, besides: booking.id) {
      try other.requireAbsent(from: entered, in: update.units, today: update.today)
    }
  }

  /// The stored plan may be behind, so the bookings that have changed since are asked themselves.
  private func requireFree(
    _ choice: UnitChoice, for booking: Booking, was old: Booking, _ update: PlanUpdate
  ) throws {
    guard let unit = choice.unit.flatMap({ update.units[$0] }) else { return }
    func stays(of booking: Booking) -> [PlannedStay] {
      booking.plannedStays(in: update.units, after: [], today: update.today)
    }
    let before = stays(of: old)
    let chosen = stays(of: booking).filter { $0.unit == unit.name && !before.contains($0) }
    let plan = try update.fixedStays(in: unit, with: booking)
    for stay in chosen {
      try plan.requireFree(unit.name, on: stay.taken) { $0.identity == stay.identity }
    }
  }
}

extension PlanUpdate {
  /// The outages, and the stays that are fixed in one unit, as of now.
  func fixedStays(in unit: Unit, with unsaved: Booking? = nil) throws -> RoomPlan {
    var trial = self
    let (old, new) = try trial.changedStays(with: unsaved)
    let stored = session.plannedStays(
      of: key, where: "unit = \(unit.name) AND is_fixed AND taken_until > \(today)")
    let outages = try session.outages(of: key, from: today).get()
    let stays = Set(try stored.get()).subtracting(old) + new.filter(\.isFixed)
    let ordered = stays.sorted { $0.nights.lowerBound < $1.nights.lowerBound }
    return RoomPlan(ordered, outages: outages, in: units, today: today)
  }
}

extension BookingDesk {
  /// Says whether a unit has been cleaned.
  package mutating func mark(unit name: String, asClean isClean: Bool) throws -> Unit {
    try sit { desk in
      let unit = try UnitDirectory(desk.property).unit(named: name)
      // A check-out that the plan has yet to follow must not undo this.
      try desk.catchUpPlan()
      desk.session.mark([unit.name], asClean: isClean, at: desk.key)
      return unit
    }
  }
}

extension Session {
  /// Their keys.
  func uncleanUnits(of key: String) throws -> [String] {
    try connection.run("SELECT unit FROM unclean_units WHERE property = \(key)").values()
  }

  func mark(_ units: [String], asClean isClean: Bool, at key: String) {
    guard !units.isEmpty else { return }
    let keys = units.map(Unit.key)
    let clean: Query = "DELETE FROM unclean_units WHERE property = \(key) AND unit = ANY (\(keys))"
    let unclean: Query = """
      INSERT INTO unclean_units (property, unit) SELECT \(key), unnest(\(keys))
      ON CONFLICT DO NOTHING
      """
    connection.send(isClean ? clean : unclean)
  }
}
