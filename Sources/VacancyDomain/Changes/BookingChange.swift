/// What is to differ in a booking. The desk, a sheet and a channel each make one of these, and
/// `Booking.apply` is the only way in. What is `nil` stays as it is.
package struct BookingChange: Sendable {
  /// A step in a booking's life. The raw values are the last words of their routes.
  package enum Step: String, CaseIterable, Sendable {
    case confirm
    case checkIn = "check-in"
    case checkOut = "check-out"
    case noShow = "no-show"
    case cancel, reinstate
  }

  package var step: Step?

  package var checkIn: Day?
  package var checkOut: Day?
  package var rooms: [RoomOrder]?
  /// The night from which `rooms` apply.
  package var from: Day?
  /// Whether the nights that stay are also priced afresh.
  package var reprice = false
  /// Whether loaded prices stay when the room type or plan changes.
  package var keepsPrices = false

  /// Each detail is given or not on its own, and empty text clears one.
  package var guest: Guest?
  /// `.some(nil)` clears it.
  package var language: Language??
  package var acceptsTerms = false
  package var desk = DeskOptions()
  /// In place of the penalty of a booking that is called off, or of the least that another owes.
  package var penalty: ExactDecimal?
  /// Lets a guest who checks out early off the nights given up.
  package var waives = false
  package var expectedTotal: ExactDecimal?
  /// The most that the caller has agreed to pay for cancelling.
  package var expectedFee: ExactDecimal?
  /// Removes all that tells who the guest was.
  package var erasesGuest = false
  package var account: AccountChange?
  package var unit: UnitChoice?
  /// Where the room plan has a guest who checks in.
  package var arrivesIn: [PlannedStay] = []

  /// What another system has done. It is a fact, so no rule of sale is tested.
  var news: News?

  package init(_ step: Step? = nil) { self.step = step }

  /// The name of one thing that it asks for, and that needs the desk.
  package var privilege: String? {
    if keepsPrices { return "keep_prices" }
    if penalty != nil { return "penalty" }
    if waives { return "waive" }
    if language != nil { return "lang" }
    if unit != nil { return "unit" }
    return account?.privilege ?? desk.privilege(with: rooms ?? [])
  }
}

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

/// Gives grids that hold some days, with the rooms that are sold at this moment.
package typealias GridSource = (_ days: Range<Day>) throws -> Grids

/// Who makes a change, where and when.
package struct Occasion: Sendable {
  package let clerk: Clerk
  package let property: Property
  package let clocks: BookingClocks
  package let today: Day
  /// Whether the property has a connection to Stripe.
  package var takesCards = false

  package init(by clerk: Clerk, at property: Property, _ clocks: BookingClocks) {
    self.clerk = clerk
    self.property = property
    self.clocks = clocks
    today = property.zone.day(at: clocks.rules)
  }
}
