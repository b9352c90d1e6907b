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
  package let change: DirtyMonths?
}

/// A row of `dirty_marks`: what one revision did.
private struct Mark {
  let revision: Int
  let changesSettings: Bool
  let rateMonths: [Month]
  let roomMonths: [Month]
}

extension DirtyMonths {
  fileprivate init(sumOf marks: [Mark]) {
    self.init()
    changesSettings = marks.contains(where: \.changesSettings)
    rateMonths = Set(marks.flatMap(\.rateMonths))
    roomMonths = Set(marks.flatMap(\.roomMonths))
  }
}

extension Session {
  /// Locks the publications of some properties, and reads what has changed since each.
  func claimRebuilds(of keys: [String], skippingBusy: Bool) throws -> [Rebuild] {
    pinShards(of: keys)
    let heads = lockingGroups(of: keys).map { group in
      let stored: Query = "properties WHERE property = built.property AND \(inShards(of: group))"
      return connection.send(
        """
        SELECT property, revision, first_month, last_month,
          (SELECT settings::text FROM \(stored)), (SELECT revision FROM \(stored))
        FROM publications AS built
        WHERE property = ANY (\(group)) AND format = \(GridFormat.version)
        ORDER BY property FOR UPDATE \(sql: skippingBusy ? "SKIP LOCKED" : "")
        """)
    }
    let marks = try marks(of: keys)
    let rows = try heads.flatMap { try $0.rows() }
    return try rows.map { row in
      let (key, published, first, last, settings, revision) = try row.decode(
        (String, Int, Month?, Month?, String?, Int).self)
      let unbuilt = marks[key, default: []].filter { $0.revision > published }
      let hasEveryMark = unbuilt.count == revision - published
      return Rebuild(
        key: key,
        property: try settings.map(property(settings:)),
        revision: revision,
        publishedRevision: published,
        publishedMonths: monthRange(first, last),
        change: hasEveryMark ? DirtyMonths(sumOf: unbuilt) : nil)
    }
  }

  private func marks(of keys: [String]) throws -> [String: [Mark]] {
    let rows = try connection.run(
      """
      SELECT key, marked.* FROM unnest(\(keys)) AS key, LATERAL (
        SELECT revision, changes_settings, rate_months, room_months FROM dirty_marks
        WHERE property = key \(lookingUp(keys))
      ) AS marked
      """)
    var marks: [String: [Mark]] = [:]
    for row in rows {
      let mark = try Mark(
        revision: row.value(1),
        changesSettings: row.value(2),
        rateMonths: row.value(3),
        roomMonths: row.value(4))
      marks[try row.value(0), default: []].append(mark)
    }
    return marks
  }
}
