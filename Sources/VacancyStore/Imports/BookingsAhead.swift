import Postgres
import VacancyDomain
import VacancyJSON

/// A booking, or the property's revision, has moved on since a large import read it. The import
/// must start again.
package struct OvertakenByBookings: Error {}

/// The bookings of a large import, written before their property is locked, so that it keeps
/// selling.
///
/// Nobody sees them until the import commits. Whoever would change one of them meanwhile waits for
/// its row, gives the property's lock back when that wait runs out, and tries again.
package final class BookingsAhead {
  /// More writes than any property takes while one import runs.
  private static let revisionsSetAside = 1_000_000

  /// Their rows need their revision now, so the property's will jump to one that is far enough
  /// ahead.
  package let revision: Int
  private let session: Session
  private(set) var bookings: UnsentBookings
  private(set) var events: [UnsentEvent] = []
  /// For each type of event, the index of the run that is being filled.
  private var openRuns: [String: Int] = [:]

  package init(at key: String, in session: Session) throws {
    self.session = session
    bookings = UnsentBookings(at: key)
    let current = try session.currentRevisions(of: [key])[key] ?? 0
    revision = current + Self.revisionsSetAside
  }

  package func save(_ writes: [JournaledWrite], asImport id: Int) throws {
    try lock(writes.compactMap(\.before))
    for journaled in writes {
      if let event = bookings.add(journaled.write) { append(event) }
    }
    bookings.send(in: session, revision: revision)
    do {
      try session.journal(writes, at: bookings.key, asImport: id)
    } catch let error as PostgresError where error.isUniqueViolation {
      // The desk has given one of these references to a booking of its own.
      throw OvertakenByBookings()
    }
  }

  /// Locks the rows that are about to be replaced, which must still be as they were read.
  private func lock(_ records: [BookingRecord]) throws {
    guard !records.isEmpty else { return }
    let rows = try session.connection.run(
      """
      SELECT id, revision FROM bookings
      WHERE property = \(bookings.key) AND id = ANY (\(records.map(\.id)))
      FOR NO KEY UPDATE
      """)
    let revisions = Dictionary(
      uniqueKeysWithValues: try rows.map { try $0.decode((String, Int).self) })
    guard records.allSatisfy({ revisions[$0.id] == $0.revision }) else {
      throw OvertakenByBookings()
    }
  }

  /// Events must be numbered under the lock, so they are kept in runs that take one row each.
  private func append(_ event: PropertyEvent) {
    guard let (id, rest) = event.splitData else { return }
    if let open = openRuns[event.type], events[open].count < UnsentEvent.longestRun,
      events[open].data == rest
    {
      return events[open].extend(by: id)
    }
    openRuns[event.type] = events.count
    events.append(UnsentEvent(startingRunWith: id, type: event.type, data: rest, at: bookings.key))
  }
}
