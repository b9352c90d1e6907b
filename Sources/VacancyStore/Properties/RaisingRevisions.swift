import Postgres
import VacancyDomain

/// The statements by which a `PropertyWrite` records what it did.
///
/// An event's sequence is the property's `last_event` before the statement, plus the event's number
/// within it. The property is locked, so sequences have no gaps. `jump` is the revision of a write
/// that does not simply get the next.
extension Session {
  /// One statement raises the revisions, marks the months and appends the last events, as every
  /// booking pays for it.
  func raiseRevisions(for changes: [String: DirtyMonths], appending events: [UnsentEvent]) {
    let keys = Array(changes.keys)
    let marks = Array(changes.values)
    let (numbered, counts) = Self.number(events, of: changes)
    let given: ArrayTable = [
      "key": keys,
      "changes_settings": marks.map(\.changesSettings),
      "rates": marks.map(\.rateMonths.arrayLiteral),
      "rooms": marks.map(\.roomMonths.arrayLiteral),
      "due_since": marks.map(\.dueSince),
      "events": keys.map { counts[$0] ?? 0 },
      "jump": marks.map(\.revision),
    ]
    connection.send(
      """
      WITH event AS (
        SELECT * FROM \(numbered, as: "given")
      ), change AS (
        SELECT key, changes_settings, due_since, events, jump,
          rates::date[] AS rate_months, rooms::date[] AS room_months
        FROM \(given, as: "given")
      ), raised AS (
        UPDATE properties SET
          revision = coalesce(jump, revision + 1),
          changed_at = statement_timestamp(),
          last_event = last_event + events,
          rates_revision = CASE
            WHEN changes_settings OR rate_months <> '{}' THEN coalesce(jump, revision + 1)
            ELSE rates_revision END
        FROM change WHERE property = key AND \(inShards(of: keys))
        RETURNING property, revision, changes_settings, rate_months, room_months,
          coalesce(due_since, changed_at) AS made_at, last_event - events AS earlier_events
      ), marked AS (
        INSERT INTO dirty_marks
          (property, revision, changes_settings, rate_months, room_months, made_at)
        SELECT property, revision, changes_settings, rate_months, room_months, made_at FROM raised
      )
      \(Self.insertEvents)
      """)
  }

  /// Appends events before their properties get the revisions that they will belong to.
  func append(_ events: [UnsentEvent], aheadOf changes: [String: DirtyMonths]) {
    let (numbered, counts) = Self.number(events, of: changes)
    connection.send(
      """
      WITH event AS (
        SELECT * FROM \(numbered, as: "given")
      ), raised AS (
        UPDATE properties SET last_event = last_event + counted.events
        FROM (SELECT key, sum(run)::bigint AS events FROM event GROUP BY key) AS counted
        WHERE property = key AND \(inShards(of: counts.keys))
        RETURNING property, revision + 1 AS revision, last_event - counted.events AS earlier_events
      )
      \(Self.insertEvents)
      """)
  }

  /// Reads the tables `event` and `raised` of the statement that it ends.
  private static let insertEvents: Query = """
    INSERT INTO events (property, sequence, revision, type, made_at, data, run, bookings)
    SELECT property, earlier_events + number, coalesce(jump, revision), type, clock_timestamp(),
      data::json, run, bookings
    FROM event JOIN raised ON property = key
    """

  /// Gives each event its number among those of its property, and a run the number of its last.
  /// `counts` has how many each property has.
  private static func number(
    _ events: [UnsentEvent], of changes: [String: DirtyMonths]
  ) -> (numbered: ArrayTable, counts: [String: Int]) {
    var counts: [String: Int] = [:]
    let numbers = events.map { event in
      counts[event.key, default: 0] += event.count
      return counts[event.key, default: 0]
    }
    let numbered: ArrayTable = [
      "key": events.map(\.key),
      "number": numbers,
      "type": events.map(\.type),
      "data": events.map(\.data),
      "run": events.map(\.count),
      "bookings": events.map(\.bookings),
      "jump": events.map { changes[$0.key]?.revision },
    ]
    return (numbered, counts)
  }
}

extension Set<Month> {
  /// Each set goes as one text, since PostgreSQL has no arrays of arrays of differing lengths.
  fileprivate var arrayLiteral: String {
    let firstDays = map { month in "\(month)-01" }
    return "{\(firstDays.joined(separator: ","))}"
  }
}
