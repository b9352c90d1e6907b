import Postgres
import VacancyDomain

package struct UnknownBooking: Error {}

/// Makes and changes the bookings of one property, each under its lock and on the counts stored at that moment.
package struct BookingDesk {
  /// The longest that a guest waits behind another writer, such as a large import.
  static let timeout = Duration.seconds(8)

  let database: Database
  let clock: RulesClock
  let key: String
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
    try modify(id) { booking, state, moment, _ in try take(&booking, state.snapshot.property, moment) }
  }

  package mutating func amend(_ id: String, _ amendment: Amendment) throws -> Booking {
    let key = key
    return try modify(id) { booking, state, moment, session in
      let months = try booking.stay(after: amendment).map { Array($0.days.months) } ?? []
      try session.build(months, into: &state, inventory: session.inventory(of: key, in: months).get())
      try booking.amend(amendment, in: state.snapshot.grids, at: moment)
    }
  }

  /// Marks lapsed holds as expired, so that the grids follow. Returns how many there were.
  package func releaseLapsedHolds(timeout: Duration) throws -> Int {
    try database.write { session in
      let state = try lock(in: session, timeout: timeout).get()
      if !state.lapsedHolds.isEmpty { finish(SalesTally(), state, in: session) }
      return state.lapsedHolds.count
    }
  }

  private mutating func modify(
    _ id: String, _ edit: (inout Booking, inout LiveState, BookingClocks, Session) throws -> Void
  )
    throws -> Booking
  {
    try database.write { session in
      let (locked, stored) = (lock(in: session), session.booking(id, of: key))
      var state = try locked.get()
      guard var old = try stored.get() else { throw UnknownBooking() }
      old.lapse(at: state.now)
      var booking = old
      try edit(&booking, &state, BookingClocks(rules: clock.now, real: state.now), session)
      snapshot = state.snapshot
      guard booking != old else { return old }
      booking.revision = state.snapshot.revision + 1
      session.save(booking, of: key)
      var tally = SalesTally()
      tally.replace(old, with: booking)
      finish(tally, state, in: session)
      return booking
    }
  }

  func lock(in session: Session, timeout: Duration = Self.timeout) -> Deferred<LiveState> {
    session.limitLockWaits(to: timeout)
    session.lock([key])
    return session.liveState(of: key, known: snapshot)
  }

  /// Every write also releases the lapsed holds, whose rooms it may just have sold.
  func finish(_ tally: SalesTally, _ state: LiveState, in session: Session) {
    var (tally, change) = (tally, DirtyMonths())
    for var hold in state.lapsedHolds {
      tally.replace(hold, with: nil)
      hold.lapse(at: state.now)
      hold.revision = state.snapshot.revision + 1
      session.save(hold, of: key)
    }
    change.dueSince = state.lapsedHolds.compactMap(\.expiresAt).min()
    change.roomMonths = session.add(tally, to: key)
    session.record([key: change])
  }
}

extension Session {
  /// The properties that have holds to release.
  package func propertiesWithLapsedHolds() throws -> [String] {
    try connection.run("SELECT DISTINCT property FROM bookings WHERE status = 'held' AND expires_at <= now()")
      .map { try $0.value(0) }
  }
}
