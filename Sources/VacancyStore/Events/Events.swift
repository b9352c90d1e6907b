import Postgres
import VacancyDomain

/// Some of the events that were asked for are no longer kept.
package struct EventsExpired: Error, CustomStringConvertible {
  /// The latest sequence that is gone. Asking for the events after it succeeds.
  package let lastForgotten: Int

  package var description: String {
    "Events are kept for \(PropertyEvent.daysKept) days, and those up to \(lastForgotten) are gone. "
      + "Read the bookings and rates afresh, then ask for the events after \(lastForgotten)."
  }
}

extension Session {
  /// A property's events after a sequence, oldest first. Throws `EventsExpired` if the next one is gone.
  package func events(of key: String, after sequence: Int, limit: Int) throws -> [RecordedEvent] {
    // One statement, so that the count and the events are of one moment.
    let rows = try connection.run(
      """
      SELECT last_event, sequence, kept.revision, type, made_at, data::text
      FROM properties LEFT JOIN LATERAL (
        SELECT sequence, revision, type, made_at, data FROM events
        WHERE property = \(key) AND sequence > \(sequence) ORDER BY sequence LIMIT \(limit)
      ) AS kept ON true
      WHERE property = \(key) ORDER BY sequence
      """)
    guard let first = rows.first else { throw UnknownProperty(key) }
    let (lastEvent, firstKept) = try first.decode((Int, Int?).self)
    let lastForgotten = (firstKept ?? lastEvent + 1) - 1
    guard lastForgotten <= sequence else { throw EventsExpired(lastForgotten: lastForgotten) }
    guard firstKept != nil else { return [] }

    return try rows.map { row in
      let (_, sequence, revision, type, madeAt, data) = try row.decode((Int, Int, Int, String, Instant, String).self)
      return RecordedEvent(
        id: Self.eventID(of: key, sequence: sequence, madeAt: madeAt), property: key, sequence: sequence,
        revision: revision, type: type, madeAt: madeAt, data: data)
    }
  }

  /// Deletes each property's events up to the last that is too old, so that those kept have no gap.
  package func forgetOldEvents() throws {
    connection.timeout = nil
    try connection.run(
      """
      DELETE FROM events USING (
        SELECT property, max(sequence) AS last FROM events
        WHERE made_at < now() - make_interval(days => \(PropertyEvent.daysKept)::integer) GROUP BY property
      ) AS old
      WHERE events.property = old.property AND sequence <= old.last
      """)
  }

  /// The time is part of it, since a database restored from a backup gives out the same sequences again.
  private static func eventID(of key: String, sequence: Int, madeAt: Instant) -> String {
    let identity = "\(key) \(sequence) \(madeAt.microseconds)"
    return "evt_" + Secrets.hex(Secrets.hash(Array(identity.utf8), length: 16))
  }
}
