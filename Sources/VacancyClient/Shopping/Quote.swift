/// All that a property can offer for a stay.
public struct Quote: Hashable, Sendable, Decodable {
  /// A product that cannot be booked.
  public struct Unavailable: Hashable, Sendable, Decodable {
    public let room: String
    public let plan: String
    public let reasons: [Reason]
  }

  /// A stay near the one asked for, with its cheapest offer.
  public struct Alternative: Hashable, Sendable, Decodable {
    public let checkIn: Day
    public let checkOut: Day
    public let nights: Int
    public let room: String
    public let plan: String
    public let total: Amount
  }

  public let currency: String
  public let checkIn: Day
  public let checkOut: Day
  public let revision: Int
  /// Cheapest first.
  public let offers: [Offer]
  public let unavailable: [Unavailable]
  /// Empty unless there is no offer.
  public let alternatives: [Alternative]
}

extension PropertyClient {
  /// The offers for a stay, as of this moment.
  public func quote(_ stay: Stay, options: ShoppingOptions = ShoppingOptions()) async throws -> Quote {
    try await api.send("GET", path("quote"), query: options.query + stay.query)
  }
}
