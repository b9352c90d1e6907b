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
  /// All that changed since the published revision, or `nil` if some of the marks are gone, as happens when a release
  /// with another grid format has claimed them.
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

/// What one write left for the worker to rebuild.
private struct Mark {
  let key: String
  let revision: Int
  let changesSettings: Bool
  let rateMonths: [Month]
  let roomMonths: [Month]

  init(_ row: Rows.Element) throws {
    key = try row.value(0)
    revision = try row.value(1)
    changesSettings = try row.value(2)
    rateMonths = try row.value(3)
    roomMonths = try row.value(4)
  }
}

extension Database {
  /// Publishes what `build` makes of some properties, from one snapshot and in one transaction, so that nobody sees
  /// half a change. Returns how many it built: with `skippingBusy`, not those that another rebuild has.
  ///
  /// The first statement locks each property's publication, and the last ones update it. So of two rebuilds that
  /// overlap, the later one fails with a conflict and starts again, and an old grid never replaces a newer one.
  package func rebuild(_ keys: [String], skippingBusy: Bool, _ build: ([Rebuild], Session) throws -> [Publication])
    throws
    -> Int
  {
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
    let heads = connection.send(
      """
      SELECT property, revision, first_month, last_month, (
          SELECT settings::text FROM properties WHERE property = built.property
        ), (SELECT revision FROM properties WHERE property = built.property)
      FROM publications AS built WHERE property = ANY (\(keys)) AND format = \(GridFormat.version)
      ORDER BY property FOR UPDATE \(sql: skippingBusy ? "SKIP LOCKED" : "")
      """)
    let marks = connection.send(
      """
      SELECT key, marked.* FROM unnest(\(keys)) AS key, LATERAL (
        SELECT revision, changes_settings, rate_months, room_months FROM dirty_marks WHERE property = key OFFSET 0
      ) AS marked
      """)
    let marksOfProperty = Dictionary(grouping: try marks.rows().map(Mark.init), by: \.key)
    return try heads.rows().map { row in
      let (key, published, first, last, settings, revision) = try row.decode(
        (String, Int, Month?, Month?, String?, Int).self)
      let unbuilt = marksOfProperty[key, default: []].filter { $0.revision > published }
      var change = DirtyMonths()
      for mark in unbuilt {
        if mark.changesSettings { change.changesSettings = true }
        change.rateMonths.formUnion(mark.rateMonths)
        change.roomMonths.formUnion(mark.roomMonths)
      }
      let hasEveryMark = unbuilt.count == revision - published
      return Rebuild(
        key: key, property: try settings.map(property(settings:)), revision: revision, publishedRevision: published,
        publishedMonths: monthRange(first, last), change: hasEveryMark ? change : nil)
    }
  }

  fileprivate func publish(_ publications: [Publication]) throws {
    deleteGrids(replacedBy: publications)
    try insertGrids(of: publications)
    markAsPublished(publications)
  }

  private func deleteGrids(replacedBy publications: [Publication]) {
    let format = GridFormat.version
    for publication in publications where !publication.isWhole {
      connection.send(
        """
        DELETE FROM grids WHERE property = \(publication.key) AND format = \(format) AND (
          month NOT BETWEEN \(publication.months?.first) AND \(publication.months?.last)
          OR part = 'rates' AND month = ANY (\(publication.rates.map { month, _ in month }))
          OR part = 'rooms' AND month = ANY (\(publication.rooms.map { month, _ in month })))
        """)
    }
    let rebuiltInFull = publications.filter(\.isWhole).map(\.key)
    connection.send("DELETE FROM grids WHERE property = ANY (\(rebuiltInFull)) AND format = \(format)")
  }

  private func insertGrids(of publications: [Publication]) throws {
    try connection.copy(into: "grids", columns: ["property", "format", "month", "part", "data"]) { writer in
      for publication in publications {
        let rates = publication.rates.map { month, grid in (month, GridPart.rates, grid.packed) }
        let rooms = publication.rooms.map { month, grid in (month, GridPart.rooms, grid.packed) }
        for (month, part, data) in rates + rooms {
          try writer.row { wire in
            wire.field(publication.key)
            wire.field(GridFormat.version)
            wire.field(month)
            wire.field(part.rawValue)
            wire.field(Bytea(data))
          }
        }
      }
    }
  }

  private func markAsPublished(_ publications: [Publication]) {
    let format = GridFormat.version
    let keys = publications.map(\.key)
    let firsts = publications.map(\.months?.first)
    let lasts = publications.map(\.months?.last)
    connection.send(
      """
      UPDATE publications AS built SET
        published_at = statement_timestamp(),
        (revision, rates_revision, settings) = (
          SELECT revision, rates_revision, CASE WHEN rates_revision = built.rates_revision THEN built.settings ELSE settings END
          FROM properties WHERE property = built.property),
        first_month = first, last_month = last, recomputed_at = CASE WHEN is_whole THEN now() ELSE recomputed_at END,
        failure = NULL, failed_revision = NULL, failed_at = NULL
      FROM unnest(\(keys), \(firsts), \(lasts), \(publications.map(\.isWhole))) AS made (key, first, last, is_whole)
      WHERE property = key AND format = \(format)
      """)
    // The snapshot shows exactly the marks that were claimed. One that has been committed since is left for next time.
    connection.send("DELETE FROM dirty_marks WHERE property = ANY (\(keys))")
    connection.notifyAfterCommit(NotifyTopic.grids, payload: keys.count <= 100 ? keys.joined(separator: ",") : "")
  }
}
