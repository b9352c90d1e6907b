import Postgres
import VacancyDomain

package struct UnknownBooking: Error {}

/// Makes and changes the bookings of one property, each under its lock and on the counts stored at that moment.
package struct BookingDesk {
  /// The longest that a guest waits behind another writer, such as a large import.
  private static let patience = Duration.seconds(8)

  private let database: Database
  private let clock: RulesClock
  private let key: String
  /// Spares reading the rates again, if the lock shows that they have not changed. Each call leaves a newer one.
  package private(set) var snapshot: Snapshot?

  package init(at key: String, in database: Database, clock: RulesClock, known: Snapshot? = nil) {
    self.key = key
    self.database = database
    self.clock = clock
    snapshot = known
  }

  /// Makes a booking, or finds the one that the same attempt has made.
  package mutating func book(_ order: Order, attempt: Attempt) throws -> (booking: Booking, token: String, isNew: Bool)
  {
    do {
      return try bookOnce(order, attempt: attempt)
    } catch let error as PostgresError where error.isUniqueViolation {
      // The random reference was taken.
      return try bookOnce(order, attempt: attempt)
    }
  }

  private mutating func bookOnce(_ order: Order, attempt: Attempt) throws -> (Booking, String, Bool) {
    let (months, salt) = (Array(order.stay.days.months), Bytea(Secrets.random(count: 16)))
    let token = attempt.token(salt: salt)
    return try database.write { session in
      let locked = lock(in: session)
      let (earlier, inventory) = (session.outcome(of: attempt, at: key), session.inventory(of: key, in: months))
      var state = try locked.get()
      if let (id, token) = try earlier.get() {
        guard var booking = try session.booking(id, of: key).get() else { throw IdempotencyKeyReused() }
        booking.lapse(at: state.now)
        return (booking, token, false)
      }

      try session.build(months, into: &state, inventory: inventory.get())
      snapshot = state.snapshot
      let booking = try Booking(
        order, id: Booking.newID(at: state.now), reference: Booking.newReference(), in: state.snapshot.grids,
        at: Moment(rules: clock.now, real: state.now))
      if case .anonymous = attempt.sender {
        let taken = try session.anonymousRoomNights(at: state.snapshot.property, besides: attempt, now: state.now)
        try state.snapshot.property.admitAnonymous(order, own: taken.own, all: taken.all)
      }
      session.remember(attempt, made: booking.id, roomNights: order.roomNights, salt: salt, at: key)
      return (write(booking, over: nil, token: token, state, in: session), token, true)
    }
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
  package mutating func step(_ id: String, _ take: (inout Booking, Property, Moment) throws -> Void) throws -> Booking {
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
  package func releaseLapsedHolds(patience: Duration) throws -> Int {
    try database.write { session in
      let state = try lock(in: session, patience: patience).get()
      if !state.lapsedHolds.isEmpty { finish(SalesTally(), state, in: session) }
      return state.lapsedHolds.count
    }
  }

  private mutating func modify(_ id: String, _ edit: (inout Booking, inout LiveState, Moment, Session) throws -> Void)
    throws -> Booking
  {
    try database.write { session in
      let (locked, stored) = (lock(in: session), session.booking(id, of: key))
      var state = try locked.get()
      guard var old = try stored.get() else { throw UnknownBooking() }
      old.lapse(at: state.now)
      var booking = old
      try edit(&booking, &state, Moment(rules: clock.now, real: state.now), session)
      snapshot = state.snapshot
      return booking == old ? old : write(booking, over: old, state, in: session)
    }
  }

  private func lock(in session: Session, patience: Duration = Self.patience) -> Deferred<LiveState> {
    session.limitLockWaits(to: patience)
    session.lock([key])
    return session.liveState(of: key, known: snapshot)
  }

  private func write(
    _ booking: Booking, over old: Booking?, token: String? = nil, _ state: LiveState, in session: Session
  )
    -> Booking
  {
    var (booking, tally) = (booking, SalesTally())
    booking.revision = state.snapshot.revision + 1
    session.save(booking, of: key, tokenHash: token.map(Session.hash))
    tally.replace(old, with: booking)
    finish(tally, state, in: session)
    return booking
  }

  /// Every write also releases the lapsed holds, whose rooms it may just have sold.
  private func finish(_ tally: SalesTally, _ state: LiveState, in session: Session) {
    var (tally, change) = (tally, Change())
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
