/// A page of the hotels and lets that choose to be listed, whatever the dates.
public struct ListingPage: Hashable, Sendable, Decodable {
  /// A hotel or a let.
  public struct Listing: Hashable, Sendable, Decodable {
    /// The property's code.
    public let property: String
    /// The code of a room type that the party fits.
    public let room: String
    /// Whether its `name` and `image` are the property's or the room type's.
    public let kind: Code<SearchFilter.Subject>
    /// Its name for guests.
    public let name: String
    /// The property's name.
    public let propertyName: String
    /// The room type's name.
    public let roomName: String
    /// The ISO 4217 code of its prices.
    public let currency: String
    /// Where it is. A let's is given to two decimals.
    public let location: Location?
    /// The address of its first picture.
    public let image: String?
    /// How many bedrooms it has, if that is stated.
    public let bedrooms: Int?
    /// For a room type: the most guests that it takes.
    public let maxGuests: Int?
    /// For a property: its town.
    public let city: String?
  }

  /// Those on this page.
  public let results: [Listing]
  /// The `cursor` of the next page, if there is one.
  public let next: String?
  /// The currencies of all that are listed.
  public let currencies: [String]
  /// The amenities of all that are listed.
  public let amenities: [String]
  /// The most bedrooms among all that are listed.
  public let maxBedrooms: Int
}

extension APIClient {
  /// What there is for a party, to show before dates are chosen.
  public func listings(
    party: Party = Party(), amenities: [String] = [], minBedrooms: Int? = nil, limit: Int? = nil,
    cursor: String? = nil
  ) async throws -> ListingPage {
    let filter = SearchFilter(amenities: amenities, minBedrooms: minBedrooms)
    let paging = ["limit": limit?.description, "cursor": cursor]
    return try await send("GET", ["listings"], query: party.query + filter.query + paging)
  }
}
