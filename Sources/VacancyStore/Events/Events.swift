import Postgres
import VacancyDomain
import VacancyJSON

/// Some of the events that were asked for are no longer kept.
package struct EventsExpired: WordedError {
  /// The latest sequence that is gone. Asking for the events after it succeeds.
  package let lastForgotten: Int

  package var message: Message {
    """
    Events are kept for \(PropertyEvent.daysKept) days, \
    and those up to \(lastForgotten) are gone. \
    Read the bookings and rates afresh, then ask for the events after \(lastForgotten).
    """
  }
}

extension Session {
  /// A property's events after a sequence, oldest first. Throws `EventsExpired` if the next one is
  /// gone.
  package func events(of key: String, after sequence: Int, limit: Int) throws -> [RecordedEvent] {
    // A row may hold a run of events, under the sequence of its last. This bound ends the scan of
    // the index. It gives way to the first row that is kept, which shows how many are gone.
    let furthest = min(sequence, .max / 2) + limit + UnsentEvent.longestRun
    let firstRow: Query = "SELECT min(sequence) FROM events WHERE property = \(key)"
    // One statement, so that the count and the events are of one moment.
    let rows = try connection.run(
      """
      SELECT last_event, sequence - run + 1, kept.revision, type, made_at, data::text, bookings
      FROM properties LEFT JOIN LATERAL (
        SELECT * FROM events
        WHERE property = \(key) AND sequence > \(sequence)
          AND sequence <= greatest(\(furthest), (\(firstRow)))
        ORDER BY sequence LIMIT \(limit)
      ) AS kept ON true
      WHERE properties.property = \(key) ORDER BY sequence
      """)
    guard let first = rows.first else { throw UnknownProperty(key) }
    let (lastEvent, firstKept) = try first.decode((Int, Int?).self)
    let lastForgotten = (firstKept ?? lastEvent + 1) - 1
    guard lastForgotten <= sequence else { throw EventsExpired(lastForgotten: lastForgotten) }
    guard firstKept != nil else { return [] }

    var events: [RecordedEvent] = []
    for row in rows {
      let (_, start, revision, type, madeAt, data, bookings) = try row.decode(
        (Int, Int, Int, String, Instant, String, String?).self)
      let idsOfRun = bookings?.split(separator: " ")
      let run = idsOfRun?.map { id in PropertyEvent.data(joining: id, to: data) } ?? [data]
      for (own, data) in zip(start..., run) where own > sequence && events.count < limit {
        let id = Self.eventID(of: key, sequence: own, madeAt: madeAt)
        events.append(
          RecordedEvent(
            id: id, property: key, sequence: own, revision: revision, type: type, madeAt: madeAt,
            data: data))
      }
    }
    return events
  }

  /// Deletes each property's events up to the last that is too old, so that those kept have no gap.
  package func forgetOldEvents() throws {
    connection.timeout = nil
    try connection.run(
      """
      DELETE FROM events USING (
        SELECT property, max(sequence) AS last FROM events
        WHERE made_at < now() - make_interval(days => \(PropertyEvent.daysKept)::integer)
        GROUP BY property
      ) AS old
      WHERE events.property = old.property AND sequence <= old.last
      """)
  }

  /// The time is part of it, since a database restored from a backup gives out the same sequences
  /// again.
  private static func eventID(of key: String, sequence: Int, madeAt: Instant) -> String {
    let identity = "\(key) \(sequence) \(madeAt.microseconds)"
    return "evt_" + Secrets.hex(Secrets.hash(Array(identity.utf8), length: 16))
  }
}
