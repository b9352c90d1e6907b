import Postgres
import VacancyDomain

package struct UnknownBooking: Error {}

/// Makes and changes the bookings of one property, each under its lock and on the counts stored at that moment.
package struct BookingDesk {
  /// The longest that a guest waits behind another writer, such as a large import.
  package static let timeout = Duration.seconds(8)

  let database: Database
  let clock: RulesClock
  let key: String
  /// How long one call waits for the lock. It then throws an error that `isLockTimeout`, and has changed nothing.
  package var lockWait = Self.timeout
  /// Spares reading the rates again, if the lock shows that they have not changed. Each call leaves a newer one.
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
      let stored = session.booking(id, of: key, token: token)
      let now = try session.now()
      guard var booking = try stored.get() else { throw UnknownBooking() }
      booking.lapse(at: now)
      return booking
    }
  }

  /// Takes a step in a booking's life. One that changes nothing writes nothing.
  package mutating func step(_ id: String, _ take: (inout Booking, Property, BookingClocks) throws -> Void) throws
    -> Booking
  {
    try modify(id) { booking, desk in try take(&booking, desk.property, desk.clocks) }
  }

  package mutating func amend(_ id: String, _ amendment: Amendment) throws -> Booking {
    try modify(id) { booking, desk in
      let months = try booking.stay(after: amendment).map { Array($0.days.months) } ?? []
      try booking.amend(amendment, in: desk.grids(of: months), at: desk.clocks)
    }
  }

  /// Marks lapsed holds as expired, so that the grids follow. Returns how many there were.
  package func releaseLapsedHolds(timeout: Duration) throws -> Int {
    var impatient = self
    impatient.lockWait = timeout
    let askNothing = { (_: Session) in }
    return try impatient.takeTurn(asking: askNothing) { desk, _ in
      desk.releaseLapsedHolds()
      return desk.state.lapsedHolds.count
    }
  }

  private mutating func modify(_ id: String, _ edit: (inout Booking, inout LockedDesk) throws -> Void) throws -> Booking
  {
    let askForBooking = { [key] (session: Session) in session.booking(id, of: key) }
    return try takeTurn(asking: askForBooking) { desk, stored in
      guard var old = try stored.get() else { throw UnknownBooking() }
      old.lapse(at: desk.clocks.real)
      var booking = old
      try edit(&booking, &desk)
      if booking != old { desk.save(&booking, was: old) }
      return booking
    }
  }

  /// Runs `body` under the lock. What `ask` asks for travels with the lock, and so costs no round trip of its own.
  mutating func takeTurn<Asked, Value>(
    asking ask: (Session) -> Asked, _ body: (inout LockedDesk, Asked) throws -> Value
  ) throws -> Value {
    try database.write(to: key, timeout: lockWait) { write in
      let state = write.session.liveState(of: key, known: snapshot)
      let asked = ask(write.session)
      var desk = LockedDesk(write, at: key, state: try state.get(), clock: clock)
      defer { snapshot = desk.state.snapshot }
      let value = try body(&desk, asked)
      desk.close()
      return value
    }
  }
}

extension Session {
  /// The properties that have holds to release.
  package func propertiesWithLapsedHolds() throws -> [String] {
    try connection.run("SELECT DISTINCT property FROM bookings WHERE status = 'held' AND expires_at <= now()")
      .map { try $0.value(0) }
  }
}
