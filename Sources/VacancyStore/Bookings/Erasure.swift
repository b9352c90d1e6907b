import Postgres
import VacancyDomain

extension BookingDesk {
  /// The lock is given up after each so many, so that no guest waits long for it.
  private static let erasedAtOnce = 250

  /// Removes the guests of stays that have ended. One that is still to come or under way has not,
  /// whatever the scope's day.
  package mutating func eraseGuests(in scope: ErasureScope, by clerk: Clerk) throws -> Erased {
    var erasure = BookingChange()
    erasure.erasesGuest = true
    var erased = Erased()
    // Looking through a long history takes no lock. Each booking is tested again under it.
    var finder = self
    finder.isDryRun = true
    let ids = try finder.sit { desk in
      if scope.isOneGuest {
        try desk.requireOnePerson(in: scope)
        erased.unended = try desk.unendedBookings(in: scope)
      }
      return try desk.idsOfEndedBookings(in: scope)
    }
    for batch in Self.batches(of: ids) {
      erased.references += try sit { desk in
        let bookings = try desk.endedBookings(in: scope, among: batch)
        guard !desk.isDryRun else { return bookings.map(\.reference) }
        for booking in bookings { _ = try desk.apply(erasure, to: booking, by: clerk) }
        try desk.eraseTraces(of: bookings.map(\.id), by: erasure)
        return bookings.map(\.reference)
      }
    }
    guard !isDryRun else { return erased }

    let copied = try finder.sit { desk in
      try desk.idsOfOtherCopies(in: scope)
    }
    for batch in Self.batches(of: copied) {
      try sit { desk in
        try desk.eraseOtherCopies(of: batch, in: scope, by: erasure)
      }
    }
    try sit { desk in desk.eraseGuestsOfRevisions(in: scope) }
    return erased
  }

  private static func batches(of ids: [String]) -> [[String]] {
    let starts = stride(from: 0, to: ids.count, by: erasedAtOnce)
    return starts.map { start in Array(ids[start...].prefix(erasedAtOnce)) }
  }
}

extension OpenDesk {
  var today: Day { property.zone.day(at: clocks.rules) }

  private var hasEnded: Query { ErasureScope.hasEnded(today: today) }

  private func isCovered(by scope: ErasureScope) -> Query {
    "property = \(key) AND \(scope.covers(lastDay: .departure))"
  }

  fileprivate func requireOnePerson(in scope: ErasureScope) throws {
    let addresses: Int = try session.connection.run(
      "SELECT count(DISTINCT folded(guest ->> 'email')) FROM bookings WHERE \(isCovered(by: scope))"
    ).value()
    guard addresses <= 1 else { throw SharedGuestName() }
  }

  fileprivate func unendedBookings(in scope: ErasureScope) throws -> [String] {
    try session.connection.run(
      "SELECT reference FROM bookings WHERE \(isCovered(by: scope)) AND NOT \(hasEnded) ORDER BY id"
    ).values()
  }

  fileprivate func idsOfEndedBookings(in scope: ErasureScope) throws -> [String] {
    try session.connection.run(
      "SELECT id FROM bookings WHERE \(isCovered(by: scope)) AND \(hasEnded) ORDER BY id"
    ).values()
  }

  fileprivate func endedBookings(in scope: ErasureScope, among ids: [String]) throws -> [Booking] {
    session.preferIndexes()
    // The rows are found by their ids first, whatever the table's statistics say of the other
    // tests.
    return try session.connection.run(
      """
      WITH batch AS MATERIALIZED (
        SELECT * FROM bookings WHERE property = \(key) AND id = ANY (\(ids))
      )
      SELECT \(sql: BookingColumns.list) FROM batch AS bookings
      WHERE \(isCovered(by: scope)) AND \(hasEnded)
      ORDER BY id
      """
    ).map(BookingColumns.read)
  }

  /// The requests that made these bookings, and the copies that are kept for an undo.
  fileprivate func eraseTraces(of ids: [String], by erasure: BookingChange) throws {
    session.connection.send(
      "DELETE FROM idempotency_keys WHERE property = \(key) AND booking = ANY (\(ids))")
    session.eraseTracesOfMail(of: ids, at: key)
    try eraseCopies(of: ids, where: "true", by: erasure)
  }

  /// A revision that could not be placed has its guest too.
  fileprivate func eraseGuestsOfRevisions(in scope: ErasureScope) {
    session.eraseGuestsOfRevisions(at: key, in: scope, today: today)
  }
}
