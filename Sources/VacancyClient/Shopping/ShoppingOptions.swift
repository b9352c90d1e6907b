/// The guests of one room.
public struct Party: Hashable, Sendable {
  public var adults: Int
  public var childAges: [Int]

  public init(adults: Int = 2, childAges: [Int] = []) {
    self.adults = adults
    self.childAges = childAges
  }

  func query(rooms: Int) -> [String: String?] {
    [
      "adults": String(adults),
      "child_ages": childAges.isEmpty ? nil : childAges.map(String.init).joined(separator: ","),
      "rooms": String(rooms),
    ]
  }
}

/// Who is shopping, and for what.
public struct ShoppingOptions: Hashable, Sendable {
  public var party: Party
  /// How many rooms must be free.
  public var rooms: Int
  /// Only this room type.
  public var room: String?
  /// Only this rate plan.
  public var plan: String?
  public var promoCode: String?

  public init(
    party: Party = Party(), rooms: Int = 1, room: String? = nil, plan: String? = nil, promoCode: String? = nil
  ) {
    self.party = party
    self.rooms = rooms
    self.room = room
    self.plan = plan
    self.promoCode = promoCode
  }

  var query: [String: String?] {
    party.query(rooms: rooms) + ["room": room, "plan": plan, "promo_code": promoCode]
  }
}

extension Stay {
  var query: [String: String?] { ["check_in": checkIn.description, "check_out": checkOut.description] }
}

func + (left: [String: String?], right: [String: String?]) -> [String: String?] {
  left.merging(right) { $1 }
}
