/// What a search looks for, beyond a stay and a party. It must meet every condition that is set.
public struct SearchFilter: Hashable, Sendable {
  /// What gets a result of its own.
  public enum Subject {}

  /// What gets a result of its own: by default, each property.
  public var each: Code<Subject>?
  /// The place from which distances are given. What has no location is left out.
  public var near: Location?
  /// Only what lies within so many kilometres of `near`.
  public var withinKm: Double?
  /// Only what has all of these, such as `pets`.
  public var amenities: [String]
  /// Only what states at least so many bedrooms.
  public var minBedrooms: Int?
  /// Only what costs no more. The search needs a currency.
  public var maxTotal: Amount?
  /// Only properties that choose to be listed.
  public var onlyListed: Bool

  /// A filter of the conditions given. With none, everything passes.
  public init(
    each: Code<Subject>? = nil, near: Location? = nil, withinKm: Double? = nil,
    amenities: [String] = [], minBedrooms: Int? = nil, maxTotal: Amount? = nil,
    onlyListed: Bool = false
  ) {
    self.each = each
    self.near = near
    self.withinKm = withinKm
    self.amenities = amenities
    self.minBedrooms = minBedrooms
    self.maxTotal = maxTotal
    self.onlyListed = onlyListed
  }

  var query: Query {
    [
      "each": each?.rawValue,
      "near": near.map { "\($0.latitude),\($0.longitude)" },
      "within_km": withinKm?.description,
      "amenities": amenities.isEmpty ? nil : amenities.joined(separator: ","),
      "min_bedrooms": minBedrooms?.description,
      "max_total": maxTotal?.description,
      "listed": onlyListed ? "true" : nil,
    ]
  }
}

extension Code<SearchFilter.Subject> {
  /// Each property.
  public static let property = Self(rawValue: "property")
  /// Each room type.
  public static let room = Self(rawValue: "room")
  /// Each holiday let, and the rest of a property once. A result's `kind` is one of the others.
  public static let holidayLet = Self(rawValue: "let")
}
