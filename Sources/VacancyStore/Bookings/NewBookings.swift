import Postgres
import VacancyDomain

/// What a request to make or change a booking has led to.
package struct Receipt: Sendable {
  package let booking: Booking
  /// The settings that it was decided under.
  package let property: Property
  package let takesCards: Bool
  /// Given only to whoever made the booking.
  package var token: String?
  /// Whether this very request has made it, or made the entry that it asks for.
  package var isNew = false
}

extension BookingDesk {
  /// Decides requests in order, under one lock and with one commit. Each gets a receipt or its own
  /// refusal, and all fail together if the database does. No two may share an idempotency key.
  package mutating func book(_ requests: [IdempotentOrder]) throws -> [Result<Receipt, any Error>] {
    do {
      return try bookOnce(requests)
    } catch let error as PostgresError where error.isUniqueViolation {
      // A random reference was taken.
      return try bookOnce(requests)
    }
  }

  private mutating func bookOnce(_ orders: [IdempotentOrder]) throws -> [Result<Receipt, any Error>]
  {
    let key = key
    // What a sale reads depends on the settings, and those that count are the ones found under the
    // lock.
    let expected = InventoryRead(for: orders, in: snapshot)
    let ask = { (session: Session) in
      let inventory = session.inventory(
        of: key, in: expected.months, withLeaving: expected.hasLeaving,
        withAllotments: expected.hasAllotments)
      return (outcomes: orders.map { session.outcome(of: $0, at: key) }, inventory: inventory)
    }
    return try sit(asking: ask) { desk, asked in
      let needed = InventoryRead(for: orders, in: desk.state.snapshot)
      let fetched = needed == expected ? try asked.inventory.get() : nil
      var grids = try desk.grids(of: needed.months, fetched: fetched)
      return try orders.enumerated().map { position, order in
        do {
          if let earlier = try asked.outcomes[position].get() {
            return .success(try desk.receipt(for: earlier.booking, token: earlier.token))
          }
          let receipt = try desk.make(order, position: position, on: grids)
          grids.take(receipt.booking.claims)
          return .success(receipt)
        } catch  where !(error is PostgresError) {
          return .failure(error)
        }
      }
    }
  }
}

/// The part of the inventory that some orders are decided on.
private struct InventoryRead: Equatable {
  let months: [Month]
  let hasLeaving: Bool
  let hasAllotments: Bool

  init(for orders: [IdempotentOrder], in snapshot: Snapshot?) {
    let property = snapshot?.property
    let days = orders.map(\.order.stay.days).map { property?.daysRead(around: $0) ?? $0 }
    months = Set(days.flatMap(\.months)).sorted()
    hasAllotments = snapshot?.allotments?.covers(months) != true
    hasLeaving = property?.rooms.contains { $0.turnoverNights > 0 } ?? false
  }
}

extension OpenDesk {
  /// The receipt for a booking that the same order made before.
  fileprivate func receipt(for id: String, token: String) throws -> Receipt {
    guard var booking = try session.booking(id, of: key).get() else { throw IdempotencyKeyReused() }
    booking.lapse(at: clocks.real)
    return Receipt(booking: booking, property: property, takesCards: takesCards, token: token)
  }

  /// Writes nothing unless it succeeds.
  fileprivate func make(_ request: IdempotentOrder, position: Int, on grids: Grids) throws
    -> Receipt
  {
    // A microsecond apart, so that the ids keep the order of the requests.
    let id = Booking.newID(at: Instant(microseconds: clocks.real.microseconds + position))
    if let reference = request.order.desk.reference { try requireFree(reference) }
    var booking = try Booking(
      request.order, id: id, reference: Booking.newReference(), in: grids, at: clocks,
      takesCards: takesCards)
    if case .anonymous = request.sender {
      let taken = try session.anonymousRoomNights(at: property, besides: request, now: clocks.real)
      try property.admitAnonymous(booking, own: taken.own, all: taken.all)
    }
    guard !isDryRun else { return receipt(for: booking) }
    let salt = Bytea(Secrets.random(count: 16))
    let token = request.token(salt: salt)
    let roomNights = property.roomNights(of: booking)
    remember(Attempt(request: request, booking: id, salt: salt, roomNights: roomNights))
    let clerk = request.order.clerk
    save(&booking, was: nil, by: clerk.origin, tokenHash: Session.hash(ofSecret: token))
    post(about: &booking, was: nil, by: clerk, notifies: request.order.desk.notifies)
    return Receipt(
      booking: booking, property: property, takesCards: takesCards, token: token, isNew: true)
  }
}
