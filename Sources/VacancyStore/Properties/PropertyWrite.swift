import Postgres
import VacancyDomain
import VacancyJSON

/// The one way to change properties. It exists only while they are locked.
///
/// A writer reads through `session`, writes, and tells this what it did. When the closure that lent it returns, each
/// property that changed gets its next revision, a mark for the worker and its events, all in the same transaction.
///
/// Reads must be made after the lock, in statements of their own. Under READ COMMITTED each then sees all that the
/// earlier holders committed. A read in the locking statement, or under REPEATABLE READ, would miss it.
package final class PropertyWrite {
  /// Events are sent in batches of this many, so that a large import needs little memory for them.
  private static let eventsAtOnce = 4000

  package let session: Session
  private var changes: [String: DirtyMonths] = [:]
  private var changedDays: [String: ClosedRange<Day>] = [:]
  private var unsentEvents: [(key: String, event: PropertyEvent)] = []
  private var removals = BookingRemovals()
  /// One statement for all of them costs PostgreSQL much less than one for each.
  private var unsentBookings: [String: [BookingWrite]] = [:]
  private var tallies: [String: SalesTally] = [:]

  fileprivate init(_ session: Session) { self.session = session }

  /// Notes that a property's settings were written.
  package func noteSettings(of key: String) {
    guard changes[key]?.changesSettings != true else { return }
    changes[key, default: DirtyMonths()].changesSettings = true
    append(.settingsChanged, at: key)
  }

  /// Notes dated values that changed between two days. All of a property's calls make one event.
  package func noteValues(of key: String, on days: ClosedRange<Day>, rateMonths: Set<Month>, roomMonths: Set<Month>) {
    changes[key, default: DirtyMonths()].rateMonths.formUnion(rateMonths)
    changes[key, default: DirtyMonths()].roomMonths.formUnion(roomMonths)
    let earlier = changedDays[key] ?? days
    changedDays[key] = min(earlier.lowerBound, days.lowerBound)...max(earlier.upperBound, days.upperBound)
  }

  /// The one way to add, change or delete a booking: its row, its event and the rooms that it takes.
  ///
  /// The row is sent with `sendBookings`, and the rooms sold only at the end.
  package func save(_ write: BookingWrite, at key: String) {
    guard let event = PropertyEvent(from: write.old, to: write.new, origin: write.origin) else { return }
    unsentBookings[key, default: []].append(write)
    tallies[key, default: SalesTally()].replace(write.old, with: write.new)
    if let old = write.old, write.new == nil { removals.add(old, at: key) }
    append(event, at: key)
  }

  /// Notes that a booking which an undo had removed is saved again.
  package func noteRestored(_ booking: Booking, at key: String) { removals.withdraw(booking, at: key) }

  /// Sends the rows of the bookings that have been saved.
  func sendBookings() {
    for (key, writes) in unsentBookings {
      // One statement cannot write a row twice, as when a lapsed hold is released and then reinstated.
      var seen: Set<String> = []
      let latest = writes.reversed().filter { seen.insert(($0.new ?? $0.old)?.id ?? "").inserted }
      session.send(latest.reversed(), at: key)
    }
    unsentBookings = [:]
  }

  /// Appends an event that the other calls do not make. The property counts as changed.
  package func append(_ event: PropertyEvent, at key: String) {
    if changes[key] == nil { changes[key] = DirtyMonths() }
    unsentEvents.append((key, event))
    guard unsentEvents.count >= Self.eventsAtOnce else { return }
    removals.send(in: session)
    sendEvents()
  }

  /// Adds a tally to a property's rooms sold, and marks the months that it touches.
  func add(_ tally: SalesTally, to key: String) {
    let months = session.add(tally, to: key)
    if !months.isEmpty { changes[key, default: DirtyMonths()].roomMonths.formUnion(months) }
  }

  /// Notes that the grids have been behind since before this write.
  func noteDelay(since instant: Instant, at key: String) {
    changes[key, default: DirtyMonths()].dueSince = instant
  }

  fileprivate func finish() {
    sendBookings()
    for (key, tally) in tallies { add(tally, to: key) }
    for (key, days) in changedDays { unsentEvents.append((key, .valuesChanged(days))) }
    guard !changes.isEmpty else { return }
    removals.send(in: session)
    raiseRevisions()
    session.connection.notifyAfterCommit(NotifyTopic.changes)
  }

  /// Sends events ahead of the revision that they will belong to.
  private func sendEvents() {
    let inShards = session.inShards(of: unsentEvents.lazy.map(\.key))
    session.connection.send(
      """
      WITH \(takeEvents()), raised AS (
        UPDATE properties SET last_event = last_event + counted.events
        FROM (SELECT key, count(*) AS events FROM event GROUP BY key) AS counted WHERE property = key AND \(inShards)
        RETURNING property, revision + 1 AS revision, last_event - counted.events AS earlier_events
      )
      \(Self.insertEvents)
      """)
  }

  /// One statement raises the revisions, marks the months and appends the last events, as every booking pays for it.
  private func raiseRevisions() {
    let keys = Array(changes.keys)
    let marks = Array(changes.values)
    var eventCounts: [String: Int] = [:]
    for (key, _) in unsentEvents { eventCounts[key, default: 0] += 1 }
    session.connection.send(
      """
      WITH \(takeEvents()), change AS (
        SELECT key, changes_settings, rates::date[] AS rate_months, rooms::date[] AS room_months, due_since, events
        FROM unnest(\(keys), \(marks.map(\.changesSettings)), \(marks.map(\.rateMonths.arrayLiteral)),
          \(marks.map(\.roomMonths.arrayLiteral)), \(marks.map(\.dueSince)), \(keys.map { eventCounts[$0] ?? 0 }))
          AS given (key, changes_settings, rates, rooms, due_since, events)
      ), raised AS (
        UPDATE properties SET revision = revision + 1, changed_at = statement_timestamp(),
          last_event = last_event + events,
          rates_revision = CASE WHEN changes_settings OR rate_months <> '{}' THEN revision + 1 ELSE rates_revision END
        FROM change WHERE property = key AND \(session.inShards(of: keys))
        RETURNING property, revision, changes_settings, rate_months, room_months,
          coalesce(due_since, changed_at) AS made_at, last_event - events AS earlier_events
      ), marked AS (
        INSERT INTO dirty_marks (property, revision, changes_settings, rate_months, room_months, made_at)
        SELECT property, revision, changes_settings, rate_months, room_months, made_at FROM raised
      )
      \(Self.insertEvents)
      """)
  }

  /// The unsent events as the table `event`, each with its number among those of its property.
  private func takeEvents() -> Query {
    defer { unsentEvents = [] }
    var counts: [String: Int] = [:]
    let numbers = unsentEvents.map { key, _ in
      counts[key, default: 0] += 1
      return counts[key, default: 0]
    }
    return """
      event AS (
        SELECT * FROM unnest(\(unsentEvents.map(\.key)), \(numbers), \(unsentEvents.map(\.event.type)),
          \(unsentEvents.map(\.event.data))) AS given (key, number, type, data)
      )
      """
  }

  private static let insertEvents: Query = """
    INSERT INTO events (property, sequence, revision, type, made_at, data)
    SELECT property, earlier_events + number, revision, type, clock_timestamp(), data::json
    FROM event JOIN raised ON property = key
    """
}

extension Session {
  /// Locks the properties that exist, lends a write to them, and records what it did. The transaction must be a
  /// `Database.write`, and must commit straight after.
  ///
  /// Locks are taken in sorted order, so that writers cannot deadlock, and they block no reader. With `timeout`, a
  /// longer wait for one fails with an error that `isLockTimeout`.
  package func writing<Value>(
    to keys: [String], timeout: Duration? = nil, _ body: (PropertyWrite) throws -> Value
  ) rethrows -> Value {
    if let timeout { limitLockWaits(to: timeout) }
    pinShards(of: keys)
    for group in lockingGroups(of: keys) { connection.send("SELECT count(*) FROM lock_properties(\(group))") }
    let write = PropertyWrite(self)
    let value = try body(write)
    write.finish()
    return value
  }
}

extension Database {
  /// One transaction that changes one property.
  package func write<Value>(to key: String, timeout: Duration? = nil, _ body: (PropertyWrite) throws -> Value) throws
    -> Value
  {
    try write { session in try session.writing(to: [key], timeout: timeout, body) }
  }
}

extension Set<Month> {
  /// Each set goes as one text, since PostgreSQL has no arrays of arrays of differing lengths.
  fileprivate var arrayLiteral: String { "{\(map { "\($0)-01" }.joined(separator: ","))}" }
}
