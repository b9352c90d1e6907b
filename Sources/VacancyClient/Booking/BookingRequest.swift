/// A room to book, and its guests.
public struct RoomRequest: Hashable, Sendable, Encodable {
  let room: String
  let plan: String
  let adults: Int
  let childAges: [Int]

  public init(room: String, plan: String, party: Party = Party()) {
    self.room = room
    self.plan = plan
    self.adults = party.adults
    self.childAges = party.childAges
  }
}

/// What to book: all its rooms, or none.
public struct BookingRequest: Hashable, Sendable, Encodable {
  let checkIn: Day
  let checkOut: Day
  let rooms: [RoomRequest]
  let guest: Guest?
  let promoCode: String?
  let expectedTotal: Amount?
  let hold: Bool

  /// With `expectedTotal`, another price is refused as `priceChanged`. A caller without a key may only `hold`.
  public init(
    stay: Stay, rooms: [RoomRequest], guest: Guest? = nil, promoCode: String? = nil, expectedTotal: Amount? = nil,
    hold: Bool = false
  ) {
    self.checkIn = stay.checkIn
    self.checkOut = stay.checkOut
    self.rooms = rooms
    self.guest = guest
    self.promoCode = promoCode
    self.expectedTotal = expectedTotal
    self.hold = hold
  }
}

/// What to change in a booking. Whatever is nil stays as it is.
public struct BookingChange: Hashable, Sendable, Encodable {
  let checkIn: Day?
  let checkOut: Day?
  let rooms: [RoomRequest]?
  let guest: Guest?
  let reprice: Bool
  let expectedTotal: Amount?

  /// Nights that stay keep their price, unless `reprice` is set.
  public init(
    stay: Stay? = nil, rooms: [RoomRequest]? = nil, guest: Guest? = nil, reprice: Bool = false,
    expectedTotal: Amount? = nil
  ) {
    self.checkIn = stay?.checkIn
    self.checkOut = stay?.checkOut
    self.rooms = rooms
    self.guest = guest
    self.reprice = reprice
    self.expectedTotal = expectedTotal
  }
}
