/// The two clocks that a booking is judged by.
package struct BookingClocks: Sendable {
  /// The clock of the rules, which a replay may freeze.
  package let rules: Instant
  /// Real time, which holds and histories run on.
  package let real: Instant

  package init(rules: Instant, real: Instant) {
    self.rules = rules
    self.real = real
  }
}

extension Booking {
  /// Marks a hold as expired if its time has come.
  package mutating func lapse(at now: Instant) {
    if status == .held, let expiresAt, expiresAt <= now { move(to: .expired, at: expiresAt) }
  }

  /// Safe to repeat.
  package mutating func confirm(guest: Guest?, at clocks: BookingClocks) throws(Refusal) {
    if status == .confirmed { return }
    try require([.held], toBe: "confirmed")
    self.guest = guest ?? self.guest
    guard self.guest?.name != nil else { throw .guestNameMissing }
    expiresAt = nil
    move(to: .confirmed, at: clocks.real)
  }

  /// Safe to repeat. A guest cannot cancel once the day of arrival has gone by. The desk may name the penalty.
  package mutating func cancel(
    byGuest: Bool, penalty agreed: ExactDecimal? = nil, at property: Property, _ clocks: BookingClocks
  ) throws {
    if status != .cancelled {
      try require([.held, .confirmed], toBe: "cancelled")
      if byGuest, property.zone.day(at: clocks.rules) > checkIn {
        throw Refusal.invalidTransition("The day of arrival has passed. Ask the property to cancel this booking.")
      }
      penalty = penaltyStarted(at: clocks.rules)
      expiresAt = nil
      move(to: .cancelled, at: clocks.real)
    }
    try replacePenalty(with: agreed)
  }

  package mutating func checkIn(at property: Property, _ clocks: BookingClocks) throws(Refusal) {
    try requireArrivalDay(toBe: "checked in", today: property.zone.day(at: clocks.rules))
    move(to: .checkedIn, at: clocks.real)
  }

  package mutating func markNoShow(penalty agreed: ExactDecimal? = nil, at property: Property, _ clocks: BookingClocks)
    throws
  {
    try requireArrivalDay(toBe: "marked a no-show", today: property.zone.day(at: clocks.rules))
    penalty = noShowPenalty(in: property.zone)
    move(to: .noShow, at: clocks.real)
    try replacePenalty(with: agreed)
  }

  package mutating func checkOut(at property: Property, _ clocks: BookingClocks) throws(Refusal) {
    try require([.checkedIn], toBe: "checked out")
    let today = property.zone.day(at: clocks.rules)
    if today < checkOut { leftOn = today }
    move(to: .checkedOut, at: clocks.real)
  }

  func require(_ allowed: [Status], toBe done: String) throws(Refusal) {
    if allowed.contains(status) { return }
    if status == .expired, allowed.contains(.held) { throw .holdExpired }
    throw .invalidTransition("A booking that is \(status.rawValue) cannot be \(done).")
  }

  mutating func move(to next: Status, at now: Instant, forced: [String] = []) {
    status = next
    history.append(Event(status: next, at: now))
    history[history.count - 1].forced = forced
  }

  private func requireArrivalDay(toBe done: String, today: Day) throws(Refusal) {
    try require([.confirmed], toBe: done)
    guard today >= checkIn else { throw .invalidTransition("This booking cannot be \(done) before \(checkIn).") }
  }

  private mutating func replacePenalty(with agreed: ExactDecimal?) throws(InvalidOrder) {
    guard let agreed else { return }
    penalty = Money(try currency.price(agreed, called: "penalty"))
  }
}
