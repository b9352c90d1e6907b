import Postgres
import VacancyDomain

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

  /// Whether it replaces every grid that the property has.
  fileprivate var isWhole: Bool {
    let monthCount = months?.count ?? 0
    return rates.count == monthCount && rooms.count == monthCount
  }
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
          let claimed = try session.claimRebuilds(of: keys, skippingBusy: skippingBusy)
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
  fileprivate func publish(_ publications: [Publication]) throws {
    let keys = publications.map(\.key)
    deleteGrids(replacedBy: publications)
    try insertGrids(of: publications)
    record(publications)
    // The snapshot shows exactly the marks that were claimed. One that has been committed since is
    // left for next time.
    connection.send("DELETE FROM dirty_marks WHERE property = ANY (\(keys))")
    // A notice holds at most 8,000 bytes.
    let payload = keys.count <= 100 ? keys.joined(separator: ",") : ""
    connection.notifyAfterCommit(NotifyTopic.grids, payload: payload)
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
    let columns = ["property", "format", "month", "part", "data"]
    try connection.copy(into: "grids", columns: columns) { writer in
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
    let made: ArrayTable = [
      "key": keys,
      "first": publications.map { $0.months?.first },
      "last": publications.map { $0.months?.last },
      "is_whole": publications.map(\.isWhole),
    ]
    // Settings that have not changed are kept, which spares storing them again. `now()` is in the
    // FROM clause because Citus refuses it within a CASE.
    connection.send(
      """
      UPDATE publications AS built SET
        published_at = statement_timestamp(),
        (revision, rates_revision, settings) = (
          SELECT revision, rates_revision,
            CASE WHEN rates_revision = built.rates_revision THEN built.settings ELSE settings END
          FROM properties WHERE property = built.property AND \(inShards(of: keys))),
        first_month = first,
        last_month = last,
        recomputed_at = CASE WHEN is_whole THEN started ELSE recomputed_at END,
        failure = NULL, failed_revision = NULL, failed_at = NULL
      FROM now() AS started, \(made, as: "made")
      WHERE property = key AND format = \(GridFormat.version) AND \(inShards(of: keys))
      """)
  }
}
