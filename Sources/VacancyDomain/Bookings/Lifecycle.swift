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
  package mutating func confirm(guest: Guest?, at moment: BookingClocks) throws(Refusal) {
    if status == .confirmed { return }
    try require([.held], toBe: "confirmed")
    self.guest = guest ?? self.guest
    guard self.guest?.name != nil else { throw .guestNameMissing }
    expiresAt = nil
    move(to: .confirmed, at: moment.real)
  }

  /// Safe to repeat. A guest cannot cancel once the day of arrival has gone by.
  package mutating func cancel(byGuest: Bool, at property: Property, _ moment: BookingClocks) throws(Refusal) {
    if status == .cancelled { return }
    try require([.held, .confirmed], toBe: "cancelled")
    if byGuest, property.zone.day(at: moment.rules) > checkIn {
      throw .invalidTransition("The day of arrival has passed. Ask the property to cancel this booking.")
    }
    penalty = penaltyStarted(at: moment.rules)
    expiresAt = nil
    move(to: .cancelled, at: moment.real)
  }

  package mutating func checkIn(at property: Property, _ moment: BookingClocks) throws(Refusal) {
    try arrive(as: .checkedIn, "checked in", today: property.zone.day(at: moment.rules), at: moment.real)
  }

  package mutating func markNoShow(at property: Property, _ moment: BookingClocks) throws(Refusal) {
    try arrive(as: .noShow, "marked a no-show", today: property.zone.day(at: moment.rules), at: moment.real)
  }

  package mutating func checkOut(at property: Property, _ moment: BookingClocks) throws(Refusal) {
    try require([.checkedIn], toBe: "checked out")
    let today = property.zone.day(at: moment.rules)
    if today < checkOut { leftOn = today }
    move(to: .checkedOut, at: moment.real)
  }

  /// What cancelling would cost. A hold costs nothing.
  func penaltyStarted(at now: Instant) -> Money {
    status == .held ? 0 : max(minimumPenalty ?? 0, rooms.reduce(0) { $0 + $1.bill.penalty(at: now) })
  }

  func require(_ allowed: [Status], toBe done: String) throws(Refusal) {
    if allowed.contains(status) { return }
    if status == .expired, allowed.contains(.held) { throw .holdExpired }
    throw .invalidTransition("A booking that is \(status.rawValue) cannot be \(done).")
  }

  private mutating func arrive(as next: Status, _ done: String, today: Day, at now: Instant) throws(Refusal) {
    try require([.confirmed], toBe: done)
    guard today >= checkIn else { throw .invalidTransition("This booking cannot be \(done) before \(checkIn).") }
    move(to: next, at: now)
  }

  private mutating func move(to next: Status, at now: Instant) {
    status = next
    history.append(Event(status: next, at: now))
  }
}
