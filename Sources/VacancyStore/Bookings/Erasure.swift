import Postgres
import VacancyDomain
import VacancyJSON

extension BookingDesk {
  /// The lock is given up after each so many, so that no guest waits long for it.
  fileprivate static let erasedAtOnce = 500

  /// Removes the guests of stays that ended before a day, and returns how many. A stay that is still to come or under
  /// way has not ended, whatever the day.
  package mutating func eraseGuests(before day: Day, by clerk: Clerk) throws -> Int {
    var erasure = BookingChange()
    erasure.erasesGuest = true
    var count = 0
    var lastID = ""
    while true {
      let askNothing = { (_: Session) in }
      let erased = try sit(asking: askNothing) { desk, _ in
        let today = desk.property.zone.day(at: desk.clocks.rules)
        let bookings = try desk.session.bookingsToErase(at: desk.key, before: day, today: today, after: lastID)
        for booking in bookings { _ = try desk.apply(erasure, to: booking, by: clerk) }
        try desk.eraseCopies(of: bookings, by: erasure, orEndedBefore: min(day, today))
        return bookings
      }
      count += erased.count
      guard erased.count == Self.erasedAtOnce, let last = erased.last else { return count }
      lastID = last.id
    }
  }
}

extension Session {
  /// Holds for a row with more of a guest than the country, which erasure leaves.
  fileprivate static let namesGuest: Query = "guest IS NOT NULL AND guest::jsonb - 'country' <> '{}'"

  fileprivate func bookingsToErase(at key: String, before day: Day, today: Day, after lastID: String) throws
    -> [Booking]
  {
    try connection.run(
      """
      SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND id > \(lastID) AND coalesce(left_on, check_out) < \(day) AND \(Self.namesGuest)
        AND (check_out < \(today) OR status IN ('checked_out', 'cancelled', 'expired', 'no_show'))
      ORDER BY id LIMIT \(BookingDesk.erasedAtOnce)
      """
    ).map(BookingColumns.read)
  }
}

extension OpenDesk {
  /// What an import replaced is kept for its undo, guest and all, and so is a revision that could not be placed.
  fileprivate func eraseCopies(of bookings: [Booking], by erasure: BookingChange, orEndedBefore day: Day) throws {
    let connection = session.connection
    let ids = bookings.map(\.id)
    connection.send("DELETE FROM idempotency_keys WHERE property = \(key) AND booking = ANY (\(ids))")
    session.eraseGuestsOfRevisions(at: key, before: day)

    // A copy of a booking that is still there is erased with that, and only then.
    let isOrphan: Query = "NOT EXISTS (SELECT FROM bookings WHERE property = \(key) AND bookings.id = copy.id)"
    let isLastBatch = bookings.count < BookingDesk.erasedAtOnce
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list), import FROM undo_bookings AS copy
      WHERE property = \(key) AND record IS NOT NULL
        AND (id = ANY (\(ids)) OR \(isLastBatch) AND check_out < \(day) AND \(Session.namesGuest) AND \(isOrphan))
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
