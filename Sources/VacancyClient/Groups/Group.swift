/// Rooms to keep for a group, at prices of its own.
public struct GroupRequest: Hashable, Sendable, Encodable {
  /// The rooms of one type.
  public struct Rooms: Hashable, Sendable, Encodable {
    let room: String
    let count: Int
    let price: Amount

    /// So many of a room type, each at `price` for a night.
    public init(_ room: String, count: Int, price: Amount) {
      self.room = room
      self.count = count
      self.price = price
    }
  }

  let name: String
  let from: Day
  let to: Day
  let rooms: [Rooms]
  let termsOf: String

  /// The code that its guests book with: by default, a random one.
  public var promoCode: String?
  /// The day on which what is left goes back on sale.
  public var releaseOn: Day?
  /// How many days before each night what is left of it goes back on sale.
  public var releaseDays: Int?

  /// A group whose terms, supplements and charges are those of the plan `termsOf`.
  public init(name: String, nights: ClosedRange<Day>, rooms: [Rooms], termsOf: String) {
    self.name = name
    self.from = nights.lowerBound
    self.to = nights.upperBound
    self.rooms = rooms
    self.termsOf = termsOf
  }
}

/// The private plan that was made for a group.
public struct MadeGroup: Hashable, Sendable, Decodable {
  /// Something that looks wrong, and did not stop it.
  public struct Warning: Hashable, Sendable, Decodable {
    /// What it is, in English.
    public let message: String
  }

  /// The plan's code.
  public let plan: String
  /// The code that its guests book with.
  public let promoCode: String
  /// The import to undo. Nil in a dry run.
  public let `import`: Int?
  /// The promotions that are open to every plan, and so may come off its prices.
  public let promotions: [String]
  /// What looks wrong.
  public let warnings: [Warning]
}

extension PropertyClient {
  /// For an admin: makes a group's plan, prices and allotments, all or none.
  ///
  /// More rooms than can be had are refused as `importRefused`, unless you `force` them.
  public func makeGroup(_ group: GroupRequest, force: Bool = false) async throws -> MadeGroup {
    let query = writeQuery + ["force": force ? "true" : nil]
    return try await api.withoutLanguage.send("POST", path("groups"), query: query, body: group)
  }
}
