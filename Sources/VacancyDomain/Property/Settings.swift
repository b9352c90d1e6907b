extension Property {
  package enum PublicBooking: String, CaseIterable, Sendable { case none, hold, confirm }

  /// The settings that hold for the whole property.
  package struct Policy: Hashable, Sendable {
    package var checkInTime = LocalTime(minutes: 15 * 60)
    package var sameDayUntil = LocalTime(minutes: 24 * 60)
    package var horizonDays = 730
    package var minNights = 1
    package var maxNights = Stay.maxNights
    package var infantMaxAge: Int?
    package var holdSeconds = 900
    package var publicBooking = PublicBooking.none
    package var checkoutURL: String?
    /// Without it, guests' details are kept until somebody erases them.
    package var eraseGuestsAfterMonths: Int?
    /// That of every text that is given only once.
    package var language = Language.english
    package var face = Face()
    package var yield = Yield()

    package init() {}
  }

  /// The lists of a property file, before they are known to agree with each other.
  package struct Lists: Sendable {
    package var seasons: [Season] = []
    package var rooms: [RoomType] = []
    package var plans: [RatePlan] = []
    package var promotions: [Promotion] = []
    package var charges: [Charge] = []

    package init() {}
  }
}
