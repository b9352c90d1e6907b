/// The guests of one room.
public struct Party: Hashable, Sendable {
  /// From 1 to 20.
  public var adults: Int
  /// The age of each child, from 0 to 17.
  public var childAges: [Int]

  /// Two adults, unless told otherwise.
  public init(adults: Int = 2, childAges: [Int] = []) {
    self.adults = adults
    self.childAges = childAges
  }

  func query(rooms: Int) -> Query { query + ["rooms": String(rooms)] }

  var query: Query {
    [
      "adults": String(adults),
      "child_ages": childAges.isEmpty ? nil : childAges.map(String.init).joined(separator: ","),
    ]
  }

  /// `2-4-9` is two adults with children of 4 and 9.
  fileprivate var shorthand: String {
    ([adults] + childAges).map(String.init).joined(separator: "-")
  }
}

/// Who is shopping, and for what.
public struct ShoppingOptions: Hashable, Sendable {
  /// The guests of each room, when all rooms are alike.
  public var party: Party
  /// How many rooms must be free.
  public var rooms: Int
  /// A party for each of 2 to 5 rooms, in place of `party` and `rooms`.
  ///
  /// Ask for `combinations` then, not a quote.
  public var parties: [Party] = []
  /// Only this room type.
  public var room: String?
  /// Only this rate plan.
  public var plan: String?
  /// A code that opens a promotion or a private plan.
  public var promoCode: String?

  /// Options for one room, or for several that have the same party.
  public init(
    party: Party = Party(), rooms: Int = 1, room: String? = nil, plan: String? = nil,
    promoCode: String? = nil
  ) {
    self.party = party
    self.rooms = rooms
    self.room = room
    self.plan = plan
    self.promoCode = promoCode
  }

  /// Options for 2 to 5 rooms, each with a party of its own.
  ///
  /// Totals are then those of all the rooms.
  public init(parties: [Party], room: String? = nil, plan: String? = nil, promoCode: String? = nil)
  {
    self.init(room: room, plan: plan, promoCode: promoCode)
    self.parties = parties
  }

  var query: Query {
    let filters: Query = ["room": room, "plan": plan, "promo_code": promoCode]
    if parties.isEmpty { return party.query(rooms: rooms) + filters }
    return ["parties": parties.map(\.shorthand).joined(separator: ",")] + filters
  }
}
