import Postgres
import VacancyDomain

/// A property whose grids are being built, as the rebuild's snapshot shows it.
package struct Rebuild {
  package let key: String
  /// `nil` if it has been removed.
  package let property: Property?
  package let revision: Int
  package let publishedRevision: Int
  package let publishedMonths: Range<Month>?
  /// All that changed since the published revision, or `nil` if some of the marks are gone, as
  /// happens when a release with another grid format has claimed them.
  package fileprivate(set) var change: DirtyMonths?
}

/// The grids that a rebuild has made for one property.
package struct Publication {
  package let key: String
  /// Grids outside these are dropped. `nil` drops all.
  package let months: Range<Month>?
  package var rates: [(Month, RateGrid)] = []
  package var rooms: [(Month, RoomGrid)] = []

  package init(key: String, months: Range<Month>?) {
    self.key = key
    self.months = months
  }

  fileprivate var isWhole: Bool { rates.count == months?.count ?? 0 && rooms.count == rates.count }
}

extension Database {
  /// Publishes what `build` makes of some properties, from one snapshot and in one transaction, so
  /// that nobody sees half a change. Returns how many it built: with `skippingBusy`, not those that
  /// another rebuild has.
  ///
  /// It begins by locking each property's publication, and ends by updating it. So of two rebuilds
  /// that overlap, the later one fails with a conflict and starts again, and an old grid never
  /// replaces a newer one.
  package func rebuild(
    _ keys: [String], skippingBusy: Bool, _ build: ([Rebuild], Session) throws -> [Publication]
  ) throws -> Int {
    while true {
      do {
        return try transaction(.repeatableRead) { session in
          let claimed = try session.claim(keys, skippingBusy: skippingBusy)
          if !claimed.isEmpty { try session.publish(build(claimed, session)) }
          return claimed.count
        }
      } catch let error as PostgresError where error.isConflict {
        continue
      }
    }
  }
}

extension Session {
  fileprivate func claim(_ keys: [String], skippingBusy: Bool) throws -> [Rebuild] {
    pinShards(of: keys)
    let heads = lockingGroups(of: keys).map { group in
      let stored: Query = "properties WHERE property = built.property AND \(inShards(of: group))"
      return connection.send(
        """
        SELECT property, revision, first_month, last_month,
          (SELECT settings::text FROM \(stored)), (SELECT revision FROM \(stored))
        FROM publications AS built WHERE property = ANY (\(group)) AND format = \(GridFormat.version)
        ORDER BY property FOR UPDATE \(sql: skippingBusy ? "SKIP LOCKED" : "")
        """)
    }
    let marks = try marks(of: keys)
    return try heads.flatMap { try $0.rows() }.map { row in
      let (key, published, first, last, settings, revision) = try row.decode(
        (String, Int, Month?, Month?, String?, Int).self)
      let unbuilt = marks[key, default: []].filter { $0.revision > published }
      var change = DirtyMonths()
      for mark in unbuilt {
        change.changesSettings = change.changesSettings || mark.changesSettings
        change.rateMonths.formUnion(mark.rateMonths)
        change.roomMonths.formUnion(mark.roomMonths)
      }
      return Rebuild(
        key: key, property: try settings.map(property(settings:)), revision: revision,
        publishedRevision: published,
        publishedMonths: monthRange(first, last),
        change: unbuilt.count == revision - published ? change : nil)
    }
  }

  private typealias Mark = (
    revision: Int, changesSettings: Bool, rateMonths: [Month], roomMonths: [Month]
  )

  private func marks(of keys: [String]) throws -> [String: [Mark]] {
    let rows = try connection.run(
      """
      SELECT marked.*, key FROM unnest(\(keys)) AS key, LATERAL (
        SELECT revision, changes_settings, rate_months, room_months FROM dirty_marks
        WHERE property = key \(lookingUp(keys))
      ) AS marked
      """)
    var marks: [String: [Mark]] = [:]
    for row in rows {
      marks[try row.value(4), default: []].append(
        try row.decode((Int, Bool, [Month], [Month]).self))
    }
    return marks
  }

  fileprivate func publish(_ publications: [Publication]) throws {
    let keys = publications.map(\.key)
    deleteGrids(replacedBy: publications)
    try insertGrids(of: publications)
    record(publications)
    // The snapshot shows exactly the marks that were claimed. One that has been committed since is
    // left for next time.
    connection.send("DELETE FROM dirty_marks WHERE property = ANY (\(keys))")
    connection.notifyAfterCommit(
      NotifyTopic.grids, payload: keys.count <= 100 ? keys.joined(separator: ",") : "")
  }

  private func deleteGrids(replacedBy publications: [Publication]) {
    let format = GridFormat.version
    for publication in publications where !publication.isWhole {
      connection.send(
        """
        DELETE FROM grids WHERE property = \(publication.key) AND format = \(format) AND (
          month NOT BETWEEN \(publication.months?.first) AND \(publication.months?.last)
          OR part = 'rates' AND month = ANY (\(publication.rates.map(\.0)))
          OR part = 'rooms' AND month = ANY (\(publication.rooms.map(\.0))))
        """)
    }
    let wholeKeys = publications.filter(\.isWhole).map(\.key)
    guard !wholeKeys.isEmpty else { return }
    connection.send("DELETE FROM grids WHERE property = ANY (\(wholeKeys)) AND format = \(format)")
  }

  private func insertGrids(of publications: [Publication]) throws {
    try connection.copy(into: "grids", columns: ["property", "format", "month", "part", "data"]) {
      writer in
      func add(_ data: [UInt8], as part: GridPart, of key: String, in month: Month) throws {
        try writer.row { wire in
          wire.field(key)
          wire.field(GridFormat.version)
          wire.field(month)
          wire.field(part.rawValue)
          wire.field(Bytea(data))
        }
      }
      for publication in publications {
        for (month, grid) in publication.rates {
          try add(grid.packed, as: .rates, of: publication.key, in: month)
        }
        for (month, grid) in publication.rooms {
          try add(grid.packed, as: .rooms, of: publication.key, in: month)
        }
      }
    }
  }

  /// Notes in `publications` what the grids were built from.
  private func record(_ publications: [Publication]) {
    let keys = publications.map(\.key)
    let firstMonths = publications.map { $0.months?.first }
    let lastMonths = publications.map { $0.months?.last }
    // `now()` is in the FROM clause because Citus refuses it within a CASE.
    connection.send(
      """
      UPDATE publications AS built SET
        published_at = statement_timestamp(),
        (revision, rates_revision, settings) = (
          SELECT revision, rates_revision, CASE WHEN rates_revision = built.rates_revision THEN built.settings ELSE settings END
          FROM properties WHERE property = built.property AND \(inShards(of: keys))),
        first_month = first, last_month = last, recomputed_at = CASE WHEN is_whole THEN started ELSE recomputed_at END,
        failure = NULL, failed_revision = NULL, failed_at = NULL
      FROM now() AS started,
        unnest(\(keys), \(firstMonths), \(lastMonths), \(publications.map(\.isWhole))) AS made (key, first, last, is_whole)
      WHERE property = key AND format = \(GridFormat.version) AND \(inShards(of: keys))
      """)
  }
}
