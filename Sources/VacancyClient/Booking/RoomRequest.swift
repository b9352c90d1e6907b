/// A room to book, and its guests.
public struct RoomRequest: Hashable, Sendable, Encodable {
  let room: String
  let plan: String
  let adults: Int
  let childAges: [Int]
  /// Nil rather than empty, so that a request without extras is one that any server takes.
  let extras: [ChosenExtra]?

  /// In a change: the `id` of the booking's room that this is. Without it, the most alike.
  public var id: Booking.Room.ID?
  /// For the front desk: each night's price, in place of loaded prices and promotions.
  public var price: Amount?
  /// For the front desk: the price of each night in turn, instead of `price`.
  public var prices: [Amount]?
  /// For the front desk: this room's arrival, if it is later than the booking's.
  public var checkIn: Day?
  /// For the front desk: this room's departure, if it is earlier than the booking's.
  public var checkOut: Day?

  /// One room of a room type and a rate plan, by their codes.
  public init(room: String, plan: String, party: Party = Party()) {
    self.init(room: room, plan: plan, party: party, extras: [])
  }

  /// One room with some of the extras that its offer lists.
  public init(room: String, plan: String, party: Party = Party(), extras: [ChosenExtra]) {
    self.room = room
    self.plan = plan
    self.adults = party.adults
    self.childAges = party.childAges
    self.extras = extras.isEmpty ? nil : extras
  }
}

/// So many of one extra, such as two parking places.
public struct ChosenExtra: Hashable, Sendable, Codable {
  /// The extra's code.
  public let code: String
  /// How many, up to the extra's `maxCount`.
  public let count: Int

  /// Chooses `count` of the extra that has this code.
  public init(_ code: String, count: Int = 1) {
    self.code = code
    self.count = count
  }
}
