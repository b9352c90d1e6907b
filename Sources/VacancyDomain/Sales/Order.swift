/// One room that is asked for.
package struct RoomOrder: Hashable, Sendable {
  /// Prices that the desk has agreed, in place of the loaded ones.
  package enum AgreedPrices: Hashable, Sendable {
    case everyNight(ExactDecimal)
    case inTurn([ExactDecimal])
  }

  package var room: Code
  package var plan: Code
  package var party: Party
  package var extras: [ChosenExtra] = []
  package var agreedPrices: AgreedPrices?
  /// The room's own dates, where they are not the booking's.
  package var checkIn: Day?
  package var checkOut: Day?

  package init(room: Code, plan: Code, party: Party) {
    self.room = room
    self.plan = plan
    self.party = party
  }

  /// The room's nights, which must lie inside the booking's.
  func nights(within booked: Range<Day>) throws -> Range<Day> {
    let start = checkIn ?? booked.lowerBound
    let end = checkOut ?? booked.upperBound
    guard start >= booked.lowerBound, end <= booked.upperBound else {
      throw InvalidOrder("A room's own dates must lie within \(booked.lowerBound) and \(booked.upperBound).")
    }
    guard start < end else { throw Refusal.stayTooShort }
    return start..<end
  }

  /// The agreed price of each of these nights, if prices were agreed.
  func agreedPrices(for nights: Range<Day>, in currency: Currency) throws(InvalidOrder) -> [Price]? {
    let amounts: [ExactDecimal]
    switch agreedPrices {
    case nil: return nil
    case .everyNight(let amount): amounts = Array(repeating: amount, count: nights.count)
    case .inTurn(let each): amounts = each
    }
    guard amounts.count == nights.count else {
      throw InvalidOrder(
        "prices has \(amounts.count), and must have one for each of \(counted(nights.count, "night")).")
    }
    return try amounts.map { amount throws(InvalidOrder) in try currency.price(amount, called: "A price") }
  }
}

/// What only the desk may add to an order or an amendment.
package struct DeskOptions: Hashable, Sendable {
  package var force: Overrules?
  package var reference: String?
  package var source: String?

  package init() {}

  /// The name of one thing that is asked for here or in these rooms, and that needs the desk.
  package func privilege(with rooms: [RoomOrder]) -> String? {
    if force != nil { return "force" }
    if reference != nil { return "reference" }
    if source != nil { return "source" }
    if rooms.contains(where: { $0.agreedPrices != nil }) { return "A room's price" }
    if rooms.contains(where: { $0.checkIn != nil || $0.checkOut != nil }) { return "A room's own date" }
    return nil
  }
}

/// Who makes or changes a booking.
package struct Clerk: Hashable, Sendable {
  /// What the booking's history shows.
  package var name: String?
  /// Whether private plans can be booked without their codes.
  package var isDesk: Bool

  package init(name: String? = nil, isDesk: Bool = false) {
    self.name = name
    self.isDesk = isDesk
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
  package var clerk = Clerk()

  package init(checkIn: Day, checkOut: Day, rooms: [RoomOrder], desk: DeskOptions = DeskOptions()) throws(Refusal) {
    stay = try Stay(checkIn: checkIn, checkOut: checkOut, upTo: (desk.force ?? Overrules()).maxNights)
    self.rooms = rooms
    self.desk = desk
  }

  package var roomNights: Int { rooms.count * stay.length }
}

/// A request to change a booking. What is `nil` stays as it is.
package struct Amendment: Sendable {
  package var checkIn: Day?
  package var checkOut: Day?
  package var rooms: [RoomOrder]?
  /// The night from which `rooms` apply.
  package var from: Day?
  package var guest: Guest?
  /// Whether the nights that stay are also priced afresh.
  package var reprice = false
  package var expectedTotal: ExactDecimal?
  package var desk = DeskOptions()

  package init() {}
}

/// A request whose parts do not fit each other, or the booking that it is for.
package struct InvalidOrder: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}
