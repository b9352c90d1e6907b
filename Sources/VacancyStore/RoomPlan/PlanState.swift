import Postgres
import VacancyDomain

/// How far a property's room plan has followed its writes: a row of `room_plans`.
struct PlanState {
  var version = 0
  var revision = 0
  var layout: [UInt8]?
  var arrangedOn: Day?
  var dueAt: Instant?

  static func layout(of property: Property) -> [UInt8] {
    Secrets.hash(Array(property.unitLayout.utf8))
  }
}

extension Session {
  /// The plan's state, and the revision that the property is at.
  func planState(of key: String) throws -> (state: PlanState, latest: Int) {
    let rows = try connection.run(
      """
      SELECT stored.revision, version, planned.revision, layout, arranged_on, due_at
      FROM properties AS stored LEFT JOIN room_plans AS planned USING (property)
      WHERE stored.property = \(key)
      """)
    guard let row = rows.first else { throw UnknownProperty(key) }
    let (latest, version, revision, layout, day, dueAt) = try row.decode(
      (Int, Int?, Int?, Bytea?, Day?, Instant?).self)
    let state = PlanState(
      version: version ?? 0, revision: revision ?? 0, layout: layout?.bytes, arrangedOn: day,
      dueAt: dueAt)
    return (state, latest)
  }

  /// Keeps everybody else from writing the plan until the commit. A property's lock must be taken
  /// first, if at all.
  func lockPlan(of key: String) {
    connection.send(
      """
      INSERT INTO room_plans (property) VALUES (\(key))
      ON CONFLICT (property) DO UPDATE SET property = excluded.property WHERE false
      """)
  }

  func store(_ state: PlanState, at key: String) {
    connection.send(
      """
      UPDATE room_plans SET version = \(state.version), revision = \(state.revision),
        layout = \(state.layout.map { Bytea($0) }), arranged_on = \(state.arrangedOn),
        due_at = \(state.dueAt)
      WHERE property = \(key)
      """)
  }

  /// The properties with units whose plans are behind. `now` is the clock of the rules.
  package func propertiesToArrange(at now: Instant) throws -> [String] {
    try connection.run(
      """
      SELECT property FROM properties AS stored LEFT JOIN room_plans AS planned USING (property)
      WHERE settings @? '$.rooms[*].units'
        AND (planned.revision IS DISTINCT FROM stored.revision OR due_at <= \(now))
      """
    ).values()
  }
}

extension Database {
  /// Brings a property's room plan up to date, and returns how many stays it placed or moved.
  ///
  /// It works on a snapshot and locks nothing meanwhile, so it delays no booking and no check-in.
  /// Its result is dropped if somebody else has written the plan since.
  @discardableResult
  package func arrangeRooms(of key: String, at now: Instant) throws -> Int {
    let update = try read { session -> PlanUpdate? in
      guard let property = try session.properties([key])[key], property.hasUnits else { return nil }
      var update = try PlanUpdate(at: property, now: now, in: session)
      guard update.isDue else { return nil }
      try update.arrange()
      return update
    }
    guard let update else { return 0 }
    return try write { session in
      session.limitLockWaits(to: BookingDesk.timeout)
      session.pinShards(of: [key])
      session.lockPlan(of: key)
      guard try session.planState(of: key).state.version == update.earlier.version else { return 0 }
      update.save(in: session)
      return update.added.count
    }
  }
}
