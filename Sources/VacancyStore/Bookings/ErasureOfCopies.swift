import Postgres
import VacancyDomain
import VacancyJSON

/// What an import replaced is kept in `undo_bookings` for its undo, guest and all.
extension OpenDesk {
  /// A copy of a booking that is still there is erased with that, and only then, unless it names
  /// the one guest, whom that booking may no longer name.
  private func isOtherCopy(in scope: ErasureScope) -> Query {
    let isOrphan: Query =
      "NOT EXISTS (SELECT FROM bookings WHERE property = \(key) AND bookings.id = copy.id OFFSET 0)"
    return """
      \(scope.covers(lastDay: "check_out")) AND \(ErasureScope.hasEnded(today: today))
      AND CASE WHEN \(scope.guest != nil) THEN true ELSE \(isOrphan) END
      """
  }

  func idsOfOtherCopies(in scope: ErasureScope) throws -> [String] {
    session.preferIndexes()
    return try session.connection.run(
      """
      SELECT DISTINCT id FROM undo_bookings AS copy
      WHERE property = \(key) AND record IS NOT NULL AND \(isOtherCopy(in: scope))
      """
    ).values()
  }

  func eraseOtherCopies(
    of ids: [String], in scope: ErasureScope, by erasure: BookingChange
  ) throws {
    session.preferIndexes()
    try eraseCopies(of: ids, where: isOtherCopy(in: scope), by: erasure)
  }

  func eraseCopies(of ids: [String], where isWanted: Query, by erasure: BookingChange) throws {
    let connection = session.connection
    let isCopy: Query = "property = \(key) AND record IS NOT NULL AND id = ANY (\(ids))"
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list), import FROM undo_bookings AS copy
      WHERE \(isCopy) AND \(isWanted)
      """)
    guard !rows.isEmpty else { return }
    let occasion = Occasion(by: Clerk(.desk), at: property, clocks)
    let copies = try rows.map { row in
      var copy = try BookingColumns.read(row)
      try copy.apply(erasure, on: occasion) { _ in Grids(property: property) }
      return copy
    }
    let imports: [Int] = try rows.map { try $0.value(BookingColumns.count) }
    let erased: ArrayTable = [
      "import": imports,
      "reference": copies.map(\.reference),
      "guest": copies.map(GuestDocument.write),
      "packed": copies.map(BookingColumns.record),
    ]
    connection.send(
      """
      UPDATE undo_bookings AS copy SET guest = erased.guest::json, record = erased.packed
      FROM \(erased, as: "erased")
      WHERE \(isCopy) AND (copy.import, copy.reference) = (erased.import, erased.reference)
      """)
  }
}
