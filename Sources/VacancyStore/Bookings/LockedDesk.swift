import Postgres
import VacancyDomain

/// One turn at a property's desk: the property as it is under the lock, and the bookings that are saved meanwhile.
struct LockedDesk {
  let key: String
  let clocks: BookingClocks
  private(set) var state: LiveState
  private let write: PropertyWrite
  private let unsent = UnsentRows()
  private var tally = SalesTally()
  private var hasReleasedHolds = false

  init(_ write: PropertyWrite, at key: String, state: LiveState, clock: RulesClock) {
    self.write = write
    self.key = key
    self.state = state
    clocks = BookingClocks(rules: clock.now, real: state.now)
  }

  /// Whatever is read through it shows the bookings that have been saved.
  var session: Session {
    unsent.send(in: write.session, at: key)
    return write.session
  }

  var property: Property { state.snapshot.property }

  /// Grids of these months, with the rooms that are sold at this moment. `fetched` spares asking for their inventory.
  mutating func grids(of months: some Sequence<Month>, fetched: StoredMonths? = nil) throws -> Grids {
    let months = Array(months)
    let inventory = try fetched ?? session.inventory(of: key, in: months).get()
    try session.build(months, into: &state, inventory: inventory)
    return state.snapshot.grids
  }

  func requireFree(_ reference: String) throws {
    let rows = try session.connection.run("SELECT FROM bookings WHERE property = \(key) AND reference = \(reference)")
    guard rows.isEmpty else { throw ReferenceTaken() }
  }

  /// Stores a booking in place of what it was, and gives it the revision of this write.
  mutating func save(_ booking: inout Booking, was old: Booking?, by clerk: Clerk, tokenHash: Bytea? = nil) {
    releaseLapsedHolds()
    for index in booking.history.indices.dropFirst(old?.history.count ?? 0) { booking.history[index].by = clerk.name }
    booking.revision = state.snapshot.revision + 1
    unsent.add(booking, tokenHash: tokenHash)
    tally.replace(old, with: booking)
    write.noteBooking(was: old, is: booking, at: key)
    write.noteFreedNights(was: old, is: booking, at: property, now: clocks.rules)
  }

  func remember(_ attempt: Attempt) { unsent.add(attempt) }

  /// Every write does this first, since it may be about to sell the rooms of those holds.
  mutating func releaseLapsedHolds() {
    guard !hasReleasedHolds else { return }
    hasReleasedHolds = true
    for hold in state.lapsedHolds {
      var expired = hold
      expired.lapse(at: state.now)
      save(&expired, was: hold, by: Clerk())
    }
    if let earliest = state.lapsedHolds.compactMap(\.expiresAt).min() { write.noteDelay(since: earliest, at: key) }
  }

  /// Sends all that was saved, and adds it to the rooms sold.
  func close() {
    unsent.send(in: write.session, at: key)
    write.add(tally, to: key)
  }
}
