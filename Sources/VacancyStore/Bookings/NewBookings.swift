import Postgres
import VacancyDomain

/// What an attempt at a booking has led to.
package struct Receipt: Sendable {
  package let booking: Booking
  package let token: String
  /// False if the same attempt had already made it.
  package let isNew: Bool
}

extension BookingDesk {
  /// Decides attempts in turn, under one lock and with one commit. Each gets a receipt or its own refusal, and all fail
  /// together if the database does. No two may share an idempotency key.
  package mutating func book(_ attempts: [IdempotentOrder]) throws -> [Result<Receipt, any Error>] {
    do {
      return try bookOnce(attempts)
    } catch let error as PostgresError where error.isUniqueViolation {
      // A random reference was taken.
      return try bookOnce(attempts)
    }
  }

  private mutating func bookOnce(_ attempts: [IdempotentOrder]) throws -> [Result<Receipt, any Error>] {
    let months = Set(attempts.flatMap(\.order.stay.days.months)).sorted()
    return try database.write { session in
      let locked = lock(in: session)
      let (earlier, inventory) = (
        attempts.map { session.outcome(of: $0, at: key) }, session.inventory(of: key, in: months)
      )
      var state = try locked.get()
      try session.build(months, into: &state, inventory: inventory.get())
      snapshot = state.snapshot

      var (grids, tally) = (state.snapshot.grids, SalesTally())
      let results = try attempts.indices.map { index -> Result<Receipt, any Error> in
        do {
          if let (id, token) = try earlier[index].get() {
            guard var booking = try session.booking(id, of: key).get() else { throw IdempotencyKeyReused() }
            booking.lapse(at: state.now)
            return .success(Receipt(booking: booking, token: token, isNew: false))
          }
          let receipt = try make(attempts[index], index: index, on: grids, state, in: session)
          grids.take(receipt.booking.claims)
          tally.replace(nil, with: receipt.booking)
          return .success(receipt)
        } catch  where !(error is PostgresError) {
          return .failure(error)
        }
      }
      if !tally.rooms.isEmpty { finish(tally, state, in: session) }
      return results
    }
  }

  /// Writes nothing unless it succeeds.
  private func make(_ attempt: IdempotentOrder, index: Int, on grids: Grids, _ state: LiveState, in session: Session)
    throws
    -> Receipt
  {
    // A microsecond apart, so that the ids keep the order of the attempts.
    let id = Booking.newID(at: Instant(microseconds: state.now.microseconds + index))
    var booking = try Booking(
      attempt.order, id: id, reference: Booking.newReference(), in: grids,
      at: BookingClocks(rules: clock.now, real: state.now)
    )
    if case .anonymous = attempt.sender {
      let taken = try session.anonymousRoomNights(at: grids.property, besides: attempt, now: state.now)
      try grids.property.admitAnonymous(attempt.order, own: taken.own, all: taken.all)
    }
    let salt = Bytea(Secrets.random(count: 16))
    let token = attempt.token(salt: salt)
    booking.revision = state.snapshot.revision + 1
    session.remember(attempt, made: id, salt: salt, at: key)
    session.save(booking, of: key, tokenHash: Session.hash(ofSecret: token))
    return Receipt(booking: booking, token: token, isNew: true)
  }
}
