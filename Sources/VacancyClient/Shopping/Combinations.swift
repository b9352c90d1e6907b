/// What a property can offer to several parties, each in a room of its own.
public struct Combinations: Hashable, Sendable, Decodable {
  /// What one party could book alone.
  public struct Choices: Hashable, Sendable, Decodable {
    /// Its offers, cheapest first.
    public let offers: [Offer]
    /// The products that it cannot have.
    public let unavailable: [Quote.Unavailable]
  }

  /// A product for each party, with no room type used more often than it has rooms free.
  public struct Combination: Hashable, Sendable, Decodable {
    /// The sum of the rooms' totals.
    public let total: Amount
    /// Each party's product, in the order of the parties.
    public let rooms: [CheckOut.Cheapest]
  }

  /// The ISO 4217 code of every amount.
  public let currency: String
  /// The state of the property's data that this was worked out from.
  public let revision: Int
  /// Each party's choices, in the order of the parties.
  public let rooms: [Choices]
  /// The cheapest way to house them all, or nil if there is none.
  public let cheapest: Combination?
}

extension PropertyClient {
  /// The offers for each of the options' `parties`, and their cheapest combination.
  public func combinations(_ stay: Stay, options: ShoppingOptions) async throws -> Combinations {
    try await api.send("GET", path("combinations"), query: options.query + stay.query)
  }
}
