import Postgres
import VacancyDomain

/// How the mails of a booking are read along with it.
enum MailColumns {
  static let list = "kinds, states, times"

  /// A table of one row with `list`.
  static func ofBooking(_ id: String, at key: String) -> Query {
    """
    (
      SELECT array_agg(kind) AS kinds, array_agg(state) AS states, array_agg(queued_at) AS times
      FROM mails WHERE property = \(key) AND booking = \(id)
    ) AS mailed
    """
  }

  /// Oldest first. `start` is the index of the first column of `list`.
  static func read(_ row: Row, from start: Int) throws -> [GuestMail] {
    guard let kinds: [String] = try row.value(start) else { return [] }
    let states: [String] = try row.value(start + 1)
    let times: [Instant] = try row.value(start + 2)
    let mails = try zip(kinds, zip(states, times)).map { kind, rest in
      guard let state = GuestMail.State(rawValue: rest.0) else { throw CorruptData() }
      return GuestMail(kind: kind, state: state, at: rest.1)
    }
    return mails.sorted { $0.at < $1.at }
  }
}

extension Session {
  /// The most mails in a day to one address that callers without a key can cause at one property.
  private static let unvouchedMailsInDay = 10

  /// Gives each of some bookings its mails.
  func readMails(into bookings: inout [Booking], at key: String) throws {
    guard !bookings.isEmpty else { return }
    let rows = try connection.run(
      """
      SELECT booking, array_agg(kind), array_agg(state), array_agg(queued_at) FROM mails
      WHERE property = \(key) AND booking = ANY (\(bookings.map(\.id))) GROUP BY booking
      """)
    var mails: [String: [GuestMail]] = [:]
    for row in rows { mails[try row.value(0)] = try MailColumns.read(row, from: 1) }
    for index in bookings.indices { bookings[index].mails = mails[bookings[index].id] ?? [] }
  }

  /// The booking that a mail is about, unless that has gone, or the mail has been dealt with.
  package func booking(awaiting mail: BookingMail, at key: String) throws -> Booking? {
    let stored = booking(mail.bookingID, of: key)
    let ended = try connection.run(
      "SELECT 1 FROM mails WHERE \(row(of: mail, at: key)) AND state <> 'waiting'")
    return ended.isEmpty ? try stored.get() : nil
  }

  /// Whether a booking that was read earlier still has the guest's e-mail address that it had.
  package func hasSameAddress(as earlier: Booking, at key: String) throws -> Bool {
    try booking(earlier.id, of: key).get()?.guest?.email == earlier.guest?.email
  }

  package func note(_ state: GuestMail.State, of mail: BookingMail, at key: String) throws {
    try connection.run(
      """
      UPDATE mails SET state = \(state.rawValue)
      WHERE \(row(of: mail, at: key)) AND state = 'waiting'
      """)
  }

  /// Counts a mail towards its address's limit, and says whether it is within that. It needs the
  /// property's lock, so that mails which go at once take turns.
  package func admit(_ mail: BookingMail, toAddress hash: [UInt8], at key: String) throws -> Bool {
    let others: Int = try connection.run(
      """
      SELECT count(*) FROM mails
      WHERE property = \(key) AND address_hash = \(Bytea(hash)) AND id <> \(mail.id)
        AND queued_at > now() - interval '1 day'
      """
    ).value()
    guard others < Self.unvouchedMailsInDay else { return false }
    connection.send(
      "UPDATE mails SET address_hash = \(Bytea(hash)) WHERE \(row(of: mail, at: key))")
    return true
  }

  package func forgetMailedAddresses() throws {
    try connection.run(
      """
      UPDATE mails SET address_hash = NULL
      WHERE address_hash IS NOT NULL AND queued_at < now() - interval '1 day'
      """)
  }

  /// For erasure. The outbox has nothing to erase.
  func eraseTracesOfMail(of ids: [String], at key: String) {
    let ofBookings: Query = "property = \(key) AND booking = ANY (\(ids))"
    connection.send("DELETE FROM booking_links WHERE \(ofBookings)")
    connection.send(
      "UPDATE mails SET address_hash = NULL WHERE \(ofBookings) AND address_hash IS NOT NULL")
  }

  private func row(of mail: BookingMail, at key: String) -> Query {
    "property = \(key) AND booking = \(mail.bookingID) AND id = \(mail.id)"
  }
}
