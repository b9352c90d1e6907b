import Postgres
import VacancyDomain

/// How far a property's published grids are behind what is stored.
package struct GridStatus: Sendable {
  package let revision: Int
  /// 0, with no months, while there are no grids.
  package let publishedRevision: Int
  package let publishedMonths: Range<Month>?
  /// When the oldest change that is not yet in the grids was made.
  package let unbuiltSince: Instant?
  /// When the earliest hold that has not been released lapses, or lapsed.
  package let firstExpiry: Instant?
  /// The database's clock.
  package let now: Instant

  package func publishes(_ months: Range<Month>) -> Bool {
    guard let publishedMonths else { return months.isEmpty }
    return months.isEmpty || months.clamped(to: publishedMonths) == months
  }
}

enum GridPart: String {
  case rates, rooms
}

extension Database {
  /// The status of those of these properties that exist.
  package func gridStatus(of keys: [String]) throws -> [String: GridStatus] {
    let rows = try session { session in
      let isSame: Query = "property = stored.property AND \(session.inShards(of: keys))"
      return try session.connection.run(
        """
        SELECT stored.property, stored.revision, built.revision, first_month, last_month,
          CASE WHEN stored.revision > built.revision THEN coalesce(
            (SELECT made_at FROM dirty_marks WHERE \(isSame) AND revision > built.revision ORDER BY revision LIMIT 1),
            changed_at) END,
          (SELECT min(expires_at) FROM bookings WHERE \(isSame) AND status = 'held'), clock_timestamp()
        FROM unnest(\(keys)) AS key
        CROSS JOIN LATERAL (
          SELECT property, revision, changed_at FROM properties
          WHERE property = key AND settings IS NOT NULL \(session.lookingUp(keys))
        ) AS stored
        LEFT JOIN LATERAL (
          SELECT revision, first_month, last_month FROM publications
          WHERE property = stored.property AND format = \(GridFormat.version) AND settings IS NOT NULL
          \(session.lookingUp(keys))
        ) AS built ON true
        """)
    }
    var statuses: [String: GridStatus] = [:]
    for row in rows {
      let (key, revision, published, first, last, unbuiltSince, firstExpiry, now) = try row.decode(
        (String, Int, Int?, Month?, Month?, Instant?, Instant?, Instant).self)
      statuses[key] = GridStatus(
        revision: revision, publishedRevision: published ?? 0,
        publishedMonths: monthRange(first, last),
        unbuiltSince: unbuiltSince, firstExpiry: firstExpiry, now: now)
    }
    return statuses
  }

  /// Reads the published grids of `months` for each of these properties that has any. What is still
  /// right in the snapshot that the caller already knows is kept.
  package func publishedGrids(of known: [String: Snapshot?], months: (Property) -> Range<Month>)
    throws
    -> [String: Snapshot]
  {
    try read { session in
      let heads = try session.connection.run(
        """
        SELECT key, built.*, \(sql: DatabaseEpoch.sql)
        FROM unnest(\(Array(known.keys)), \(known.values.map { $0?.ratesRevision ?? -1 }))
          AS known (key, rates),
        LATERAL (
          SELECT revision, rates_revision, CASE WHEN rates_revision <> rates THEN settings::text END, first_month, last_month
          FROM publications WHERE property = key AND format = \(GridFormat.version) AND settings IS NOT NULL
          \(session.lookingUp(known.keys))
        ) AS built
        """)
      var snapshots: [String: Snapshot] = [:]
      var rateSpans: [MonthSpan] = []
      var roomSpans: [MonthSpan] = []
      for row in heads {
        let (key, revision, ratesRevision, settings, first, last, epoch) = try row.decode(
          (String, Int, Int, String?, Month?, Month?, DatabaseEpoch).self)
        let earlier = known[key] ?? nil
        var snapshot = try Snapshot(
          revision: revision, ratesRevision: ratesRevision, after: earlier, settings: settings,
          read: session.property(settings:))
        snapshot.isPublished = true
        if let earlier, earlier.revision == revision { snapshot = earlier }
        let isAllFromThisRun = earlier?.ratesRevision != ratesRevision || earlier?.readIn == epoch
        snapshot.readIn = isAllFromThisRun ? epoch : nil
        snapshots[key] = snapshot

        guard let published = monthRange(first, last) else { continue }
        let missing = snapshot.missing(months(snapshot.property)).filter(published.contains)
        roomSpans += MonthSpan.covering(missing, of: key)
        rateSpans += MonthSpan.covering(missing.filter(snapshot.lacksRates), of: key)
      }
      try session.addGrids(rates: rateSpans, rooms: roomSpans, to: &snapshots)
      return snapshots
    }
  }
}

extension Session {
  fileprivate func addGrids(
    rates rateSpans: [MonthSpan], rooms roomSpans: [MonthSpan],
    to snapshots: inout [String: Snapshot]
  ) throws {
    // Both are asked for before either is read, so that they share a round trip.
    let rateRows = grids(.rates, in: rateSpans)
    let roomRows = grids(.rooms, in: roomSpans)
    var packedRates: [String: [Month: Bytea]] = [:]
    for (key, month, data) in try rateRows.get() { packedRates[key, default: [:]][month] = data }
    for (key, month, data) in try roomRows.get() {
      guard let property = snapshots[key]?.property else { continue }
      let rates = try packedRates[key]?[month].map { try RateGrid(packed: $0.bytes, of: property) }
      try snapshots[key]?.add(
        month, rates: rates, rooms: RoomGrid(packed: data.bytes, of: property))
    }
  }

  private func grids(_ part: GridPart, in spans: [MonthSpan]) -> Deferred<[(String, Month, Bytea)]>
  {
    guard !spans.isEmpty else { return Deferred { [] } }
    let condition: Query = "format = \(GridFormat.version) AND part = \(part.rawValue)"
    return ask(rows("property, month, data", of: "grids", in: spans, where: condition)) { rows in
      try rows.map { try $0.decode((String, Month, Bytea).self) }
    }
  }
}

func monthRange(_ first: Month?, _ last: Month?) -> Range<Month>? {
  guard let first, let last, first <= last else { return nil }
  return first..<last + 1
}
