import Postgres
import VacancyDomain

/// One sitting at a property's desk: the property as it is under the lock, and the bookings that
/// are saved meanwhile. A dry run has a snapshot in place of the lock, and saves nothing.
final class OpenDesk {
  let key: String
  let clocks: BookingClocks
  private(set) var state: LiveState
  private let reader: Session
  /// `nil` in a dry run.
  let write: PropertyWrite?
  /// One statement for all of them costs PostgreSQL much less than one for each.
  private var unsentAttempts: [Attempt] = []
  private var hasReleasedHolds = false

  init(
    in session: Session, writing write: PropertyWrite?, at key: String, state: LiveState,
    clock: RulesClock
  ) {
    reader = session
    self.write = write
    self.key = key
    self.state = state
    clocks = BookingClocks(rules: clock.now, real: state.now)
  }

  /// Whatever is read through it shows the bookings that have been saved.
  var session: Session {
    write?.sendBookings()
    sendAttempts()
    return reader
  }

  var property: Property { state.snapshot.property }
  var takesCards: Bool { state.connectionKinds.contains(cardConnectionKind) }
  var isDryRun: Bool { write == nil }

  func occasion(for clerk: Clerk) -> Occasion {
    var occasion = Occasion(by: clerk, at: property, clocks)
    occasion.takesCards = takesCards
    return occasion
  }

  func receipt(for booking: Booking) -> Receipt {
    Receipt(booking: booking, property: property, takesCards: takesCards)
  }

  /// Grids of these months, with the rooms that were sold when the desk opened. `fetched` spares
  /// asking for their inventory.
  func grids(of months: some Sequence<Month>, fetched: StoredMonths? = nil) throws -> Grids {
    let months = Array(months)
    let inventory = try fetched ?? reader.inventory(of: key, in: months).get()
    try reader.build(months, into: &state, inventory: inventory)
    return state.snapshot.grids
  }

  func requireFree(_ reference: String) throws {
    let rows = try session.connection.run(
      "SELECT FROM bookings WHERE property = \(key) AND reference = \(reference)")
    guard rows.isEmpty else { throw ReferenceTaken() }
  }

  /// Applies a change to a stored booking, and saves it if that alters anything.
  func apply(_ change: BookingChange, to stored: Booking, by clerk: Clerk) throws -> Booking {
    var old = stored
    old.lapse(at: clocks.real)
    if let reference = change.desk.reference, reference != old.reference {
      try requireFree(reference)
    }
    var booking = old
    try applyWithUnits(change, to: &booking, on: occasion(for: clerk))
    guard booking != old else { return booking }
    save(&booking, was: old, by: clerk.origin)
    post(about: &booking, was: old, by: clerk, notifies: change.desk.notifies)
    return booking
  }

  /// Stores a booking in place of what it was, and gives it the revision of this write.
  func save(_ booking: inout Booking, was old: Booking?, by origin: Origin, tokenHash: Bytea? = nil)
  {
    guard let write else { return }
    releaseLapsedHolds()
    booking.revision = state.snapshot.revision + 1
    var bookingWrite = BookingWrite(from: old, to: booking, by: origin, at: property)
    bookingWrite.tokenHash = tokenHash
    write.save(bookingWrite, at: key)
    write.noteHolders(state.snapshot.allotments?.holders, at: key)
    write.noteFreedNights(was: old, is: booking, at: property, now: clocks.rules)
  }

  func remember(_ attempt: Attempt) { unsentAttempts.append(attempt) }

  /// Every write does this first, since it may be about to sell the rooms of those holds.
  func releaseLapsedHolds() {
    guard !hasReleasedHolds else { return }
    hasReleasedHolds = true
    for hold in state.lapsedHolds {
      var expired = hold
      expired.lapse(at: state.now)
      save(&expired, was: hold, by: expired.history.last?.origin ?? .guest)
    }
    if let earliest = state.lapsedHolds.compactMap(\.expiresAt).min() {
      write?.noteDelay(since: earliest, at: key)
    }
  }

  func sendAttempts() {
    if !unsentAttempts.isEmpty { reader.remember(unsentAttempts, at: key) }
    unsentAttempts = []
  }
}
