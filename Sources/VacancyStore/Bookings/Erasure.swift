import Postgres
import VacancyDomain
import VacancyJSON

extension BookingDesk {
  /// The lock is given up after each so many, so that no guest waits long for it.
  fileprivate static let erasedAtOnce = 250

  /// Removes the guests of stays that have ended. One that is still to come or under way has not,
  /// whatever the scope's day.
  package mutating func eraseGuests(in scope: ErasureScope, by clerk: Clerk) throws -> Erased {
    var erasure = BookingChange()
    erasure.erasesGuest = true
    let askNothing = { (_: Session) in }
    var erased = Erased()
    // Looking through a long history takes no lock. Each booking is tested again under it.
    var finder = self
    finder.isDryRun = true
    let ids = try finder.sit(asking: askNothing) { desk, _ in
      if scope.isOneGuest {
        try desk.requireOnePerson(in: scope)
        erased.unended = try desk.unendedBookings(in: scope)
      }
      return try desk.idsOfEndedBookings(in: scope)
    }
    for batch in Self.batches(of: ids) {
      erased.references += try sit(asking: askNothing) { desk, _ in
        let bookings = try desk.endedBookings(in: scope, among: batch)
        guard !desk.isDryRun else { return bookings.map(\.reference) }
        for booking in bookings { _ = try desk.apply(erasure, to: booking, by: clerk) }
        try desk.eraseTraces(of: bookings.map(\.id), by: erasure)
        return bookings.map(\.reference)
      }
    }
    guard !isDryRun else { return erased }

    let copied = try finder.sit(asking: askNothing) { desk, _ in
      try desk.idsOfOtherCopies(in: scope)
    }
    for batch in Self.batches(of: copied) {
      try sit(asking: askNothing) { desk, _ in
        try desk.eraseOtherCopies(of: batch, in: scope, by: erasure)
      }
    }
    try sit(asking: askNothing) { desk, _ in desk.eraseGuestsOfRevisions(in: scope) }
    return erased
  }

  private static func batches(of ids: [String]) -> [[String]] {
    stride(from: 0, to: ids.count, by: erasedAtOnce).map { Array(ids[$0...].prefix(erasedAtOnce)) }
  }
}

extension OpenDesk {
  private var today: Day { property.zone.day(at: clocks.rules) }

  private func bookings(in scope: ErasureScope) -> Query {
    "bookings WHERE property = \(key) AND \(scope.covers(lastDay: "coalesce(left_on, check_out)"))"
  }

  fileprivate func requireOnePerson(in scope: ErasureScope) throws {
    let addresses: Int = try session.connection.run(
      "SELECT count(DISTINCT folded(guest ->> 'email')) FROM \(bookings(in: scope))"
    ).value()
    guard addresses <= 1 else { throw SharedGuestName() }
  }

  fileprivate func unendedBookings(in scope: ErasureScope) throws -> [String] {
    let hasEnded = ErasureScope.hasEnded(today: today)
    return try session.connection.run(
      "SELECT reference FROM \(bookings(in: scope)) AND NOT \(hasEnded) ORDER BY id"
    ).map { try $0.value(0) }
  }

  fileprivate func idsOfEndedBookings(in scope: ErasureScope) throws -> [String] {
    let hasEnded = ErasureScope.hasEnded(today: today)
    return try session.connection.run(
      "SELECT id FROM \(bookings(in: scope)) AND \(hasEnded) ORDER BY id"
    )
    .map { try $0.value(0) }
  }

  fileprivate func endedBookings(in scope: ErasureScope, among ids: [String]) throws -> [Booking] {
    session.preferIndexes()
    // The rows are found by their ids first, whatever the table's statistics say of the other
    // tests.
    return try session.connection.run(
      """
      WITH batch AS MATERIALIZED (SELECT * FROM bookings WHERE property = \(key) AND id = ANY (\(ids)))
      SELECT \(sql: BookingColumns.list) FROM batch AS \(bookings(in: scope)) AND \(ErasureScope.hasEnded(today: today))
      ORDER BY id
      """
    ).map(BookingColumns.read)
  }

  /// What an import replaced is kept for its undo, guest and all.
  fileprivate func eraseTraces(of ids: [String], by erasure: BookingChange) throws {
    session.connection.send(
      "DELETE FROM idempotency_keys WHERE property = \(key) AND booking = ANY (\(ids))")
    try eraseCopies(of: ids, where: "true", by: erasure)
  }

  /// A revision that could not be placed has its guest too.
  fileprivate func eraseGuestsOfRevisions(in scope: ErasureScope) {
    session.eraseGuestsOfRevisions(at: key, in: scope, today: today)
  }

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

  fileprivate func idsOfOtherCopies(in scope: ErasureScope) throws -> [String] {
    session.preferIndexes()
    return try session.connection.run(
      """
      SELECT DISTINCT id FROM undo_bookings AS copy
      WHERE property = \(key) AND record IS NOT NULL AND \(isOtherCopy(in: scope))
      """
    ).map { try $0.value(0) }
  }

  fileprivate func eraseOtherCopies(
    of ids: [String], in scope: ErasureScope, by erasure: BookingChange
  ) throws {
    session.preferIndexes()
    try eraseCopies(of: ids, where: isOtherCopy(in: scope), by: erasure)
  }

  private func eraseCopies(of ids: [String], where isWanted: Query, by erasure: BookingChange)
    throws
  {
    let connection = session.connection
    let isCopy: Query = "property = \(key) AND record IS NOT NULL AND id = ANY (\(ids))"
    let rows = try connection.run(
      "SELECT \(sql: BookingColumns.list), import FROM undo_bookings AS copy WHERE \(isCopy) AND \(isWanted)"
    )
    guard !rows.isEmpty else { return }
    let occasion = Occasion(by: Clerk(.desk), at: property, clocks)
    let copies = try rows.map { row in
      var copy = try BookingColumns.read(row)
      try copy.apply(erasure, on: occasion) { _ in Grids(property: property) }
      return copy
    }
    let imports: [Int] = try rows.map { try $0.value(BookingColumns.count) }
    connection.send(
      """
      UPDATE undo_bookings SET guest = erased.guest::json, record = erased.packed
      FROM unnest(\(imports), \(copies.map(\.reference)), \(copies.map(GuestDocument.write)),
        \(copies.map { Bytea(BookingFormat.pack($0)) })) AS erased (import, reference, guest, packed)
      WHERE \(isCopy) AND (undo_bookings.import, undo_bookings.reference) = (erased.import, erased.reference)
      """)
  }
}
