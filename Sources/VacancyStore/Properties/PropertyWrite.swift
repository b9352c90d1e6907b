import Postgres
import VacancyDomain
import VacancyJSON

/// The one way to change properties. It exists only while they are locked.
///
/// A writer reads through `session`, writes, and tells this what it did. When the closure that lent
/// it returns, each property that changed gets its next revision, a mark for the worker and its
/// events, all in the same transaction.
///
/// Reads must be made after the lock, in statements of their own. Under READ COMMITTED each then
/// sees all that the earlier holders committed. A read in the locking statement, or under
/// REPEATABLE READ, would miss it.
package final class PropertyWrite {
  /// Events are sent in batches of this many, so that a large import needs little memory for them.
  private static let eventsAtOnce = 4000

  package let session: Session
  private var changes: [String: DirtyMonths] = [:]
  private var changedDays: [String: ClosedRange<Day>] = [:]
  private var unsentEvents: [UnsentEvent] = []
  private var bookings: [String: UnsentBookings] = [:]
  private var mayOversell: Set<String> = []

  fileprivate init(_ session: Session) { self.session = session }

  /// Notes that a property's settings were written.
  package func noteSettings(of key: String) {
    guard changes[key]?.changesSettings != true else { return }
    changes[key, default: DirtyMonths()].changesSettings = true
    append(.settingsChanged, at: key)
    noteRiskOfOverselling(at: key)
  }

  /// Notes dated values that changed between two days. All of a property's calls make one event.
  package func noteValues(
    of key: String, on days: ClosedRange<Day>, rateMonths: Set<Month>, roomMonths: Set<Month>
  ) {
    changes[key, default: DirtyMonths()].rateMonths.formUnion(rateMonths)
    changes[key, default: DirtyMonths()].roomMonths.formUnion(roomMonths)
    let earlier = changedDays[key] ?? days
    let first = min(earlier.lowerBound, days.lowerBound)
    let last = max(earlier.upperBound, days.upperBound)
    changedDays[key] = first...last
    if !roomMonths.isEmpty { noteRiskOfOverselling(at: key) }
  }

  /// Has a worker look for oversold nights afterwards, if the property is one that takes mail.
  func noteRiskOfOverselling(at key: String) { mayOversell.insert(key) }

  /// Adds, changes or deletes a booking: its row, its event and the rooms that it takes.
  ///
  /// The row is sent with `sendBookings`, and the rooms sold only at the end.
  package func save(_ write: BookingWrite, at key: String) {
    for event in PropertyEvent.ofMoney(from: write.old, to: write.new, origin: write.origin) {
      append(event, at: key)
    }
    guard let event = bookings[key, default: UnsentBookings(at: key)].add(write) else { return }
    append(event, at: key)
  }

  /// Says which products have allotments, which spares counting the pick-up of any other. Call it
  /// after `save`.
  func noteHolders(_ holders: Set<String>?, at key: String) { bookings[key]?.holders = holders }

  func sendBookings() {
    for key in bookings.keys { bookings[key]?.send(in: session, revision: changes[key]?.revision) }
  }

  /// Makes bookings that were written before the lock a part of this write. It must come before
  /// anything else is done to their property, which is at `revision`.
  package func adopt(_ ahead: BookingsAhead, at revision: Int) throws {
    guard revision < ahead.revision else { throw OvertakenByBookings() }
    let key = ahead.bookings.key
    guard !ahead.events.isEmpty else { return }
    changes[key, default: DirtyMonths()].revision = ahead.revision
    bookings[key] = ahead.bookings
    unsentEvents += ahead.events
  }

  /// Appends an event that the other calls do not make. The property counts as changed.
  package func append(_ event: PropertyEvent, at key: String) {
    if changes[key] == nil { changes[key] = DirtyMonths() }
    if case .bookingOversold = event { noteRiskOfOverselling(at: key) }
    unsentEvents.append(UnsentEvent(event, at: key))
    if unsentEvents.count >= Self.eventsAtOnce { sendEvents() }
  }

  /// Adds a tally to a property's rooms sold, and marks the months that it touches.
  func add(_ tally: SalesTally, to key: String, holders: Set<String>? = nil) {
    let months = session.add(tally, to: key, holders: holders)
    if !months.isEmpty { changes[key, default: DirtyMonths()].roomMonths.formUnion(months) }
  }

  /// Notes that the grids have been behind since before this write.
  func noteDelay(since instant: Instant, at key: String) {
    changes[key, default: DirtyMonths()].dueSince = instant
  }

  fileprivate func finish() {
    sendBookings()
    for (key, written) in bookings {
      add(written.tally, to: key, holders: written.holders)
    }
    for (key, days) in changedDays {
      unsentEvents.append(UnsentEvent(.valuesChanged(days), at: key))
    }
    guard !changes.isEmpty else { return }
    if !mayOversell.isEmpty {
      session.queue(OversoldCheck(), at: mayOversell.sorted(), due: .after(seconds: 0))
    }
    session.raiseRevisions(for: changes, appending: unsentEvents)
    session.connection.notifyAfterCommit(NotifyTopic.changes)
  }

  /// Sends events ahead of the revision that they will belong to.
  private func sendEvents() {
    session.append(unsentEvents, aheadOf: changes)
    unsentEvents = []
  }
}

extension Session {
  /// Locks the properties that exist, lends a write to them, and records what it did. The
  /// transaction must be a `Database.write`, and must commit straight after.
  ///
  /// Locks are taken in sorted order, so that writers cannot deadlock, and they block no reader.
  /// With `timeout`, a longer wait for one fails with an error that `isLockTimeout`.
  package func writing<Value>(
    to keys: [String], timeout: Duration? = nil, _ body: (PropertyWrite) throws -> Value
  ) rethrows -> Value {
    if let timeout { limitLockWaits(to: timeout) }
    pinShards(of: keys)
    for group in lockingGroups(of: keys) {
      connection.send("SELECT count(*) FROM lock_properties(\(group))")
    }
    let write = PropertyWrite(self)
    let value = try body(write)
    write.finish()
    return value
  }
}

extension Database {
  /// One transaction that changes one property.
  package func write<Value>(
    to key: String, timeout: Duration? = nil, _ body: (PropertyWrite) throws -> Value
  ) throws -> Value {
    try write { session in try session.writing(to: [key], timeout: timeout, body) }
  }
}
