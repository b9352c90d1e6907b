import Postgres
import VacancyDomain

enum GridPart: String {
  case rates, rooms
}

extension Database {
  /// Reads the published grids of `months` for each of these properties that has any. What is still
  /// right in the snapshot that the caller already knows is kept.
  package func publishedGrids(
    of known: [String: Snapshot?], months: (Property) -> Range<Month>
  ) throws -> [String: Snapshot] {
    try read { session in
      let heads = try session.publications(of: known)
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
  /// The settings come only where the rates are not those that the caller knows.
  fileprivate func publications(of known: [String: Snapshot?]) throws -> Rows {
    let asked: ArrayTable = [
      "key": Array(known.keys),
      "rates": known.values.map { $0?.ratesRevision ?? -1 },
    ]
    return try connection.run(
      """
      SELECT key, built.*, \(sql: DatabaseEpoch.sql)
      FROM \(asked, as: "known"), LATERAL (
        SELECT revision, rates_revision, CASE WHEN rates_revision <> rates THEN settings::text END,
          first_month, last_month
        FROM publications
        WHERE property = key AND format = \(GridFormat.version) AND settings IS NOT NULL
        \(lookingUp(known.keys))
      ) AS built
      """)
  }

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
      let rooms = try RoomGrid(packed: data.bytes, of: property)
      try snapshots[key]?.add(month, rates: rates, rooms: rooms)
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
