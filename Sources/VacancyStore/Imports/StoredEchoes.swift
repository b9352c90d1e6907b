import Postgres
import VacancyDomain

/// What one write does to a property's echoes.
package struct EchoChanges: Sendable {
  /// New ones, and those whose cause has just gone.
  package var stamped: [Echo] = []
  /// Those whose block has gone, or has turned out to be a stay.
  package var ended: [Echo] = []

  package init() {}

  package var isEmpty: Bool { stamped.isEmpty && ended.isEmpty }
}

extension Session {
  /// By property.
  package func echoes(in spans: [MonthSpan]) -> Deferred<[String: [Echo]]> {
    let query: Query = """
      SELECT key, found.* FROM \(Query.numbered(spans)), LATERAL (
        SELECT room, feed, night, cause_seen_at FROM echoes
        WHERE property = span.key AND night >= span.first_month AND night < span.end_month
        \(lookingUp(spans.lazy.map(\.property)))
      ) AS found
      """
    return ask(query) { rows in
      var echoes: [String: [Echo]] = [:]
      for row in rows {
        let (key, room, feed, night, seenAt) = try row.decode(
          (String, String, String, Day, Instant).self)
        echoes[key, default: []].append(
          Echo(series: Series(room: room, feed: feed), night: night, causeSeenAt: seenAt))
      }
      return echoes
    }
  }

  /// Stored months without the blocks that are echoes, for judging what is oversold.
  package func discountingEchoes(in stored: StoredMonths, of property: Property, at now: Instant)
    throws -> StoredMonths
  {
    let key = property.code.key
    let echoes = try echoes(in: [.everything(of: key)]).get()[key] ?? []
    return OutgoingFeeds(of: property, stored: stored, echoes: echoes, now: now).withoutEchoes
  }
}

extension PropertyWrite {
  package func store(_ changes: EchoChanges, of key: String) {
    if !changes.ended.isEmpty {
      let ended: ArrayTable = [
        "night": changes.ended.map(\.night),
        "room": changes.ended.map(\.series.room),
        "feed": changes.ended.map(\.series.feed),
      ]
      session.connection.send(
        """
        DELETE FROM echoes
        WHERE property = \(key) AND (night, room, feed) IN (SELECT * FROM \(ended, as: "ended"))
        """)
    }
    guard !changes.stamped.isEmpty else { return }
    let stamped: ArrayTable = [
      "night": changes.stamped.map(\.night),
      "room": changes.stamped.map(\.series.room),
      "feed": changes.stamped.map(\.series.feed),
      "cause_seen_at": changes.stamped.map(\.causeSeenAt),
    ]
    session.connection.send(
      """
      INSERT INTO echoes (property, night, room, feed, cause_seen_at)
      SELECT \(key), * FROM \(stamped, as: "stamped")
      ON CONFLICT (property, night, room, feed) DO UPDATE SET cause_seen_at = excluded.cause_seen_at
      """)
  }

  /// Starts the clock of the echoes that a booking may have caused on the nights that it gives up.
  /// `now` is the clock of the rules. It sends nothing for a booking that gives up no night.
  func noteFreedNights(was old: Booking?, is new: Booking, at property: Property, now: Instant) {
    guard let old else { return }
    for (rooms, nights) in property.closuresLifted(from: old, to: new) {
      session.connection.send(
        """
        UPDATE echoes SET cause_seen_at = \(now)
        WHERE property = \(property.code.key) AND night = ANY (\(nights)) AND room = ANY (\(rooms))
        """)
    }
  }
}
