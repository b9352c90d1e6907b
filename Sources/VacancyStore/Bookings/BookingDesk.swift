import Postgres
import VacancyDomain

package struct UnknownBooking: WordedError {
  package let message: Message = "There is no such booking."
}

/// Somebody else has changed a booking since the caller read it.
package struct BookingModified: WordedError {
  package let message: Message =
    "The booking has been changed since it was read. Read it again, then repeat the change."
}

package struct ReferenceTaken: WordedError {
  package let message: Message =
    "Another booking has this reference. Choose another, or leave it out."
}

/// Which booking to change, and on whose behalf.
package struct BookingTarget: Sendable {
  let id: String
  let clerk: Clerk
  /// If given, the change is refused unless the booking is still at one of these.
  let revisions: [Int]?

  package init(_ id: String, by clerk: Clerk, ifAt revisions: [Int]? = nil) {
    self.id = id
    self.clerk = clerk
    self.revisions = revisions
  }

  func requireRevision(of booking: Booking) throws(BookingModified) {
    if let revisions, !revisions.contains(booking.revision) { throw BookingModified() }
  }
}

/// Makes and changes the bookings of one property, each under its lock and on the counts stored at
/// that moment.
package struct BookingDesk {
  /// The longest that a guest waits behind another writer, such as a large import.
  package static let timeout = Duration.seconds(8)

  let database: Database
  let clock: RulesClock
  let key: String
  /// How long one call waits for the lock. It then throws an error that `isLockTimeout`, and has
  /// changed nothing.
  package var lockWait = Self.timeout
  /// Each call then gives the booking as it would be, or throws its refusal. It locks and writes
  /// nothing.
  package var isDryRun = false
  /// Spares reading the rates again, if the lock shows that they have not changed. Each call leaves
  /// a newer one.
  package internal(set) var snapshot: Snapshot?

  package init(at key: String, in database: Database, clock: RulesClock, known: Snapshot? = nil) {
    self.key = key
    self.database = database
    self.clock = clock
    snapshot = known
  }

  /// A booking as it stands. With a token, only if that opens it.
  package func read(_ id: String, token: String?) throws -> Booking {
    try database.session { session in
      let stored = session.bookingWithPlacements(id, of: key, token: token)
      let now = try session.now()
      guard var booking = try stored.get() else { throw UnknownBooking() }
      booking.lapse(at: now)
      return booking
    }
  }

  /// A change that alters nothing writes nothing.
  package mutating func apply(_ change: BookingChange, to target: BookingTarget) throws -> Receipt {
    try sit(at: target.id) { desk, stored in
      try target.requireRevision(of: stored)
      return desk.receipt(for: try desk.apply(change, to: stored, by: target.clerk))
    }
  }

  /// Marks lapsed holds as expired, so that the grids follow. Returns how many there were.
  package func releaseLapsedHolds(timeout: Duration) throws -> Int {
    var briefDesk = self
    briefDesk.lockWait = timeout
    return try briefDesk.sit { desk in
      desk.releaseLapsedHolds()
      return desk.state.lapsedHolds.count
    }
  }

  /// Runs `body` under the lock, with a booking as it is stored.
  mutating func sit<Value>(at id: String, _ body: (OpenDesk, Booking) throws -> Value) throws
    -> Value
  {
    let askForBooking = { [key] (session: Session) in session.bookingWithPlacements(id, of: key) }
    return try sit(asking: askForBooking) { desk, asked in
      guard let stored = try asked.get() else { throw UnknownBooking() }
      return try body(desk, stored)
    }
  }

  /// Runs `body` under the lock.
  mutating func sit<Value>(_ body: (OpenDesk) throws -> Value) throws -> Value {
    try sit(asking: { _ in }, { desk, _ in try body(desk) })
  }

  /// Runs `body` under the lock. What `ask` asks for travels with the lock, and so costs no round
  /// trip of its own.
  mutating func sit<Asked, Value>(
    asking ask: (Session) -> Asked, _ body: (OpenDesk, Asked) throws -> Value
  ) throws -> Value {
    var latest = snapshot
    defer { snapshot = latest }
    let (key, clock) = (key, clock)
    func sitting(_ session: Session, _ write: PropertyWrite?) throws -> Value {
      let state = session.liveState(of: key, known: latest)
      let asked = ask(session)
      let desk = OpenDesk(
        in: session, writing: write, at: key, state: try state.get(), clock: clock)
      defer { latest = desk.state.snapshot }
      let value = try body(desk, asked)
      desk.sendAttempts()
      return value
    }
    if isDryRun { return try database.read { try sitting($0, nil) } }
    return try database.write(to: key, timeout: lockWait) { try sitting($0.session, $0) }
  }
}

extension Session {
  /// The properties that have holds to release.
  package func propertiesWithLapsedHolds() throws -> [String] {
    try connection.run(
      "SELECT DISTINCT property FROM bookings WHERE status = 'held' AND expires_at <= now()"
    ).values()
  }
}
