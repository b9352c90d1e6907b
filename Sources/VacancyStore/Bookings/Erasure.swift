import Postgres
import VacancyDomain
import VacancyJSON

extension BookingDesk {
  /// The lock is given up after each so many, so that no guest waits long for it.
  fileprivate static let erasedAtOnce = 500

  /// Removes the guests of stays that have ended. One that is still to come or under way has not,
  /// whatever the scope's day.
  package mutating func eraseGuests(in scope: ErasureScope, by clerk: Clerk) throws -> Erased {
    var erasure = BookingChange()
    erasure.erasesGuest = true
    var erased = Erased()
    var lastID = ""
    while true {
      let askNothing = { (_: Session) in }
      let batch = try sit(asking: askNothing) { desk, _ in
        if scope.isOneGuest, lastID.isEmpty {
          try desk.requireOnePerson(in: scope)
          erased.unended = try desk.unendedBookings(in: scope)
        }
        let bookings = try desk.endedBookings(in: scope, after: lastID)
        guard !desk.isDryRun else { return bookings }
        for booking in bookings { _ = try desk.apply(erasure, to: booking, by: clerk) }
        try desk.eraseCopies(of: bookings, by: erasure, andOthersIn: scope)
        return bookings
      }
      erased.references += batch.map(\.reference)
      guard batch.count == Self.erasedAtOnce, let last = batch.last else { return erased }
      lastID = last.id
    }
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

  fileprivate func endedBookings(in scope: ErasureScope, after lastID: String) throws -> [Booking] {
    try session.connection.run(
      """
      SELECT \(sql: BookingColumns.list) FROM \(bookings(in: scope))
        AND \(ErasureScope.hasEnded(today: today)) AND id > \(lastID)
      ORDER BY id LIMIT \(BookingDesk.erasedAtOnce)
      """
    ).map(BookingColumns.read)
  }

  /// What an import replaced is kept for its undo, guest and all, and so is a revision that could not be placed.
  fileprivate func eraseCopies(
    of bookings: [Booking], by erasure: BookingChange, andOthersIn scope: ErasureScope
  ) throws {
    let connection = session.connection
    let ids = bookings.map(\.id)
    connection.send("DELETE FROM idempotency_keys WHERE property = \(key) AND booking = ANY (\(ids))")
    session.eraseGuestsOfRevisions(at: key, in: scope, today: today)

    // A copy of a booking that is still there is erased with that, and only then, unless it names
    // the one guest, whom that booking may no longer name.
    let isOrphan: Query = "NOT EXISTS (SELECT FROM bookings WHERE property = \(key) AND bookings.id = copy.id)"
    let isOther: Query = """
      \(scope.covers(lastDay: "check_out")) AND \(ErasureScope.hasEnded(today: today))
      AND (\(scope.guest != nil) OR \(isOrphan))
      """
    let isLastBatch = bookings.count < BookingDesk.erasedAtOnce
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list), import FROM undo_bookings AS copy
      WHERE property = \(key) AND record IS NOT NULL
        AND (id = ANY (\(ids)) OR \(isLastBatch) AND \(isOther))
      """)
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
      UPDATE undo_bookings SET guest = erased.guest::json, record = erased.record
      FROM unnest(\(imports), \(copies.map(\.reference)), \(copies.map(GuestDocument.write)),
        \(copies.map { Bytea(BookingFormat.pack($0)) })) AS erased (import, reference, guest, record)
      WHERE property = \(key) AND (undo_bookings.import, undo_bookings.reference) = (erased.import, erased.reference)
      """)
  }
}
