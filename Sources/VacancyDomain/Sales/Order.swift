/// One room that is asked for.
package struct RoomOrder: Hashable, Sendable {
  /// Prices that the desk has agreed, in place of the loaded ones.
  package enum AgreedPrices: Hashable, Sendable {
    case everyNight(ExactDecimal)
    case inTurn([ExactDecimal])
  }

  /// Which of a booking's rooms is meant, in a change.
  package var id: Int?
  package var room: Code
  /// Only another system can sell a room under no plan.
  package var plan: Code?
  package var party: Party
  package var extras: [ChosenExtra] = []
  package var agreedPrices: AgreedPrices?
  /// The room's own dates, where they are not the booking's.
  package var checkIn: Day?
  package var checkOut: Day?

  package init(room: Code, plan: Code?, party: Party) {
    self.room = room
    self.plan = plan
    self.party = party
  }

  /// The room's nights, which must lie inside the booking's.
  func nights(within booked: Range<Day>) throws -> Range<Day> {
    let start = checkIn ?? booked.lowerBound
    let end = checkOut ?? booked.upperBound
    guard start >= booked.lowerBound, end <= booked.upperBound else {
      throw InvalidOrder(
        "A room's own dates must lie within \(booked.lowerBound) and \(booked.upperBound).")
    }
    guard start < end else { throw Refusal.stayTooShort }
    return start..<end
  }

  /// The agreed price of each of these nights, if prices were agreed.
  func agreedPrices(for nights: Range<Day>, in currency: Currency) throws(InvalidOrder) -> [Price]?
  {
    let amounts: [ExactDecimal]
    switch agreedPrices {
    case nil: return nil
    case .everyNight(let amount): amounts = Array(repeating: amount, count: nights.count)
    case .inTurn(let each): amounts = each
    }
    guard amounts.count == nights.count else {
      throw InvalidOrder(
        """
        prices has \(amounts.count), \
        and must have one for each of \(count: nights.count, "night").
        """
      )
    }
    return try amounts.map { amount throws(InvalidOrder) in
      try currency.price(amount, called: "A price")
    }
  }
}

/// What only the desk may add to an order or a change.
package struct DeskOptions: Hashable, Sendable {
  package var force: Overrules?
  package var reference: String?
  package var source: String?
  /// Empty text clears it.
  package var staffNote: String?
  /// Whether the guest is written to about it.
  package var notifies = true

  package init() {}

  /// The name of one thing that is asked for here or in these rooms, and that needs the desk.
  package func privilege(with rooms: [RoomOrder]) -> String? {
    if force != nil { return "force" }
    if reference != nil { return "reference" }
    if source != nil { return "source" }
    if staffNote != nil { return "staff_note" }
    if !notifies { return "notify" }
    if rooms.contains(where: { $0.agreedPrices != nil }) { return "A room's price" }
    if rooms.contains(where: { $0.checkIn != nil || $0.checkOut != nil }) {
      return "A room's own date"
    }
    return nil
  }
}

/// A request for a new booking.
package struct Order: Hashable, Sendable {
  package let stay: Stay
  package let rooms: [RoomOrder]
  package let desk: DeskOptions
  package var guest: Guest?
  package var promoCode: String?
  package var expectedTotal: ExactDecimal?
  package var isHold = false
  package var acceptsTerms = false
  package var language: Language?
  package var clerk = Clerk(.guest)

  package init(checkIn: Day, checkOut: Day, rooms: [RoomOrder], desk: DeskOptions = DeskOptions())
    throws(Refusal)
  {
    stay = try Stay(
      checkIn: checkIn, checkOut: checkOut, upTo: (desk.force ?? Overrules()).maxNights)
    self.rooms = rooms
    self.desk = desk
  }
}

/// A request whose parts do not fit each other, or the booking that it is for.
package struct InvalidOrder: WordedError {
  package let message: Message

  init(_ message: Message) { self.message = message }
}
