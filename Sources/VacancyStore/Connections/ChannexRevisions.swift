import Postgres
import VacancyDomain

/// What is kept of one booking revision from Channex. `sql/` describes each column.
package struct StoredRevision: Sendable {
  package let id: String
  package let booking: String
  package let insertedAt: Instant
  package let roomTypes: [String]
  package let nights: Range<Day>?
  package var warning: Trouble?
  package var document: String?

  package init(
    id: String, booking: String, insertedAt: Instant, roomTypes: [String], nights: Range<Day>?
  ) {
    self.id = id
    self.booking = booking
    self.insertedAt = insertedAt
    self.roomTypes = roomTypes
    self.nights = nights
  }
}

extension Session {
  /// Channex serves a revision again for half an hour, so a month after the stay nothing more can
  /// come.
  private static let daysRevisionsAreKept = 30

  package func revisions(ofBooking booking: String, at key: String) throws -> [StoredRevision] {
    try storedRevisions(where: "property = \(key) AND booking = \(booking)")
  }

  package func revisionsWithWarnings(from channexProperty: String, at key: String) throws
    -> [StoredRevision]
  {
    try storedRevisions(
      where: "property = \(key) AND channex_property = \(channexProperty) AND warning IS NOT NULL")
  }

  /// Adds a revision, or replaces its warning and document.
  package func save(_ revision: StoredRevision, from channexProperty: String, at key: String) {
    let troubles = StoredTroubles(revision.warning)
    connection.send(
      """
      INSERT INTO channex_revisions
        (property, id, channex_property, booking,
          inserted_at, room_types,
          arrival, departure,
          warning, troubles, document)
      VALUES (\(key), \(revision.id), \(channexProperty), \(revision.booking),
        \(revision.insertedAt), \(revision.roomTypes),
        \(revision.nights?.lowerBound), \(revision.nights?.upperBound),
        \(revision.warning?.sentence), \(troubles), \(revision.document)::jsonb)
      ON CONFLICT (property, id) DO UPDATE
      SET warning = excluded.warning, troubles = excluded.troubles, document = excluded.document
      """)
  }

  /// Drops the warnings and documents of a booking's other revisions, which this one replaces.
  package func supersedeRevisions(by latest: StoredRevision, at key: String) {
    connection.send(
      """
      UPDATE channex_revisions SET warning = NULL, troubles = '{}', document = NULL
      WHERE property = \(key) AND booking = \(latest.booking) AND id <> \(latest.id)
        AND warning IS NOT NULL
      """)
  }

  /// Removes the guests from the kept documents of stays that have ended.
  func eraseGuestsOfRevisions(at key: String, in scope: ErasureScope, today: Day) {
    let day = min(scope.before ?? today, today)
    let customer: Query = "document -> 'customer'"
    // Not by `concat_ws`, which Citus refuses here since it is not immutable.
    let name: Query = """
      btrim(coalesce(\(customer) ->> 'name', '') || ' ' || coalesce(\(customer) ->> 'surname', ''))
      """
    let isTheGuest: Query =
      scope.guest.map { "folded(\($0)) IN (folded(\(customer) ->> 'mail'), folded(\(name)))" }
      ?? "true"
    let isTheBooking: Query =
      scope.booking.map { "booking = ANY (\([$0.reference] + $0.aliases))" } ?? "true"
    connection.send(
      """
      UPDATE channex_revisions SET document = document - 'customer'
      WHERE property = \(key) AND warning IS NOT NULL AND departure < \(day)
        AND \(isTheGuest) AND \(isTheBooking)
      """)
  }

  package func forgetOldRevisions() throws {
    try connection.run(
      """
      DELETE FROM channex_revisions USING (
        SELECT property, booking FROM channex_revisions GROUP BY property, booking
        HAVING max(greatest(departure, stored_at::date))
          < current_date - \(Self.daysRevisionsAreKept)::integer
      ) AS old
      WHERE channex_revisions.property = old.property AND channex_revisions.booking = old.booking
      """)
  }

  private func storedRevisions(where condition: Query) throws -> [StoredRevision] {
    let rows = try connection.run(
      """
      SELECT id, booking, inserted_at, room_types, arrival, departure, warning, document::text,
        troubles
      FROM channex_revisions WHERE \(condition) ORDER BY inserted_at, id
      """)
    return try rows.map { row in
      var nights: Range<Day>?
      let arrival: Day? = try row.value(4)
      let departure: Day? = try row.value(5)
      if let arrival, let departure {
        nights = arrival..<max(arrival, departure)
      }
      var revision = try StoredRevision(
        id: row.value(0), booking: row.value(1), insertedAt: row.value(2), roomTypes: row.value(3),
        nights: nights)
      let troubles: StoredTroubles = try row.value(8)
      revision.warning = try row.value(6, as: String?.self).map(troubles.trouble)
      revision.document = try row.value(7)
      return revision
    }
  }
}
