/// A page of the properties that have an offer for a stay.
public struct SearchPage: Hashable, Sendable, Decodable {
  /// The cheapest offer of a property, or of one of its room types.
  public struct Result: Hashable, Sendable, Decodable {
    /// The property's code.
    public let property: String
    /// Whether its `name` and `image` are the property's or the room type's.
    public let kind: Code<SearchFilter.Subject>
    /// Its name for guests.
    public let name: String
    /// The property's name.
    public let propertyName: String
    /// The room type's name.
    public let roomName: String
    /// Where it is. A let's is given to two decimals.
    public let location: Location?
    /// With a filter's `near`: how far away it is.
    public let distanceKm: Double?
    /// The address of its first picture.
    public let image: String?
    /// How many bedrooms it has, if that is stated.
    public let bedrooms: Int?
    /// For a room type: the most guests that it takes.
    public let maxGuests: Int?
    /// For a property: its town.
    public let city: String?
    /// The ISO 4217 code of the total.
    public let currency: String
    /// The room type's code.
    public let room: String
    /// The rate plan's code.
    public let plan: String
    /// The whole price, with fees and taxes.
    public let total: Amount
    /// In a search with `FlexibleDates`: the arrival of the cheapest stay, the earliest of equals.
    public let checkIn: Day?
    /// In a search with `FlexibleDates`: the departure of that stay.
    public let checkOut: Day?
  }

  /// The order of the results.
  public enum Order {}

  /// The properties on this page.
  public let results: [Result]
  /// The `cursor` of the next page, if there is one.
  public let next: String?
}

extension Code<SearchPage.Order> {
  /// By the properties' codes.
  public static let code = Self(rawValue: "code")
  /// Cheapest first, which needs a currency.
  public static let total = Self(rawValue: "total")
  /// Nearest first, which needs a filter with `near`.
  public static let distance = Self(rawValue: "distance")
}

extension APIClient {
  /// The cheapest offer of each property, or of each of `properties`.
  public func search(
    _ stay: Stay, party: Party = Party(), rooms: Int = 1, filter: SearchFilter = SearchFilter(),
    properties: [String]? = nil,
    currency: String? = nil,
    sort: Code<SearchPage.Order> = .code, limit: Int? = nil, cursor: String? = nil
  ) async throws -> SearchPage {
    let query = stay.query + party.query(rooms: rooms) + filter.query
    return try await search(
      query, properties: properties, currency: currency, sort: sort, limit: limit, cursor: cursor)
  }

  /// The cheapest of several stays at each property.
  ///
  /// Each result has its own `checkIn` and `checkOut`.
  public func search(
    _ dates: FlexibleDates, party: Party = Party(), rooms: Int = 1,
    filter: SearchFilter = SearchFilter(),
    properties: [String]? = nil,
    currency: String? = nil, sort: Code<SearchPage.Order> = .code, limit: Int? = nil,
    cursor: String? = nil
  ) async throws -> SearchPage {
    let query = dates.query + party.query(rooms: rooms) + filter.query
    return try await search(
      query, properties: properties, currency: currency, sort: sort, limit: limit, cursor: cursor)
  }

  private func search(
    _ query: Query, properties: [String]?, currency: String?, sort: Code<SearchPage.Order>,
    limit: Int?, cursor: String?
  ) async throws -> SearchPage {
    let listing = [
      "properties": properties?.joined(separator: ","),
      "currency": currency,
      "sort": sort.rawValue,
      "limit": limit?.description,
      "cursor": cursor,
    ]
    return try await send("GET", ["search"], query: query + listing)
  }
}
