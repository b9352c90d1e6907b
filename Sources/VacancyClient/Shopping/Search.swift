/// A page of the properties that have an offer for a stay.
public struct SearchPage: Hashable, Sendable, Decodable {
  /// A property's cheapest offer.
  public struct Result: Hashable, Sendable, Decodable {
    public let property: String
    public let name: String
    public let currency: String
    public let room: String
    public let plan: String
    public let total: Amount
  }

  /// The order of the results.
  public enum Order {}

  public let results: [Result]
  /// The `cursor` of the next page, if there is one.
  public let next: String?
}

extension Code<SearchPage.Order> {
  public static let code = Self(rawValue: "code")
  /// Needs a currency.
  public static let total = Self(rawValue: "total")
}

extension APIClient {
  /// The cheapest offer of each property, or of each of `properties`.
  public func search(
    _ stay: Stay, party: Party = Party(), rooms: Int = 1, properties: [String]? = nil, currency: String? = nil,
    sort: Code<SearchPage.Order> = .code, limit: Int? = nil, cursor: String? = nil
  ) async throws -> SearchPage {
    let query = [
      "properties": properties?.joined(separator: ","), "currency": currency, "sort": sort.rawValue,
      "limit": limit?.description, "cursor": cursor,
    ]
    return try await send("GET", ["search"], query: party.query(rooms: rooms) + stay.query + query)
  }
}
