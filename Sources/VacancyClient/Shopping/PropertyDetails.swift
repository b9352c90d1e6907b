/// What a property tells the public about itself.
public struct PropertyDetails: Hashable, Sendable, Decodable {
  /// A room type.
  public struct Room: Hashable, Sendable, Decodable {
    /// The room type's code.
    public let code: String
    /// Its name for guests.
    public let name: String
    /// More about it, if the property has said any.
    public let description: String?
    /// The address of a photograph.
    public let imageUrl: String?
    /// The addresses of its pictures, for `APIClient.url(ofImage:)`.
    public let images: [String]?
    /// What it has beside the property's, such as `sea_view`.
    public let amenities: [String]?
    /// How many bedrooms it has, if that is stated.
    public let bedrooms: Int?
    /// Its size in square metres, if that is stated.
    public let sizeM2: Double?
    /// Whether it is a house or a flat with a place of its own.
    public let `let`: Bool?
    /// A let's own place, to two decimals.
    public let location: Location?
    /// The most guests that it takes.
    public let maxGuests: Int
    /// The most adults that it takes.
    public let maxAdults: Int
    /// The most infants that it takes, if it has such a limit.
    public let maxInfants: Int?
  }

  /// A rate plan, and the room types that it sells.
  public struct Plan: Hashable, Sendable, Decodable {
    /// The rate plan's code.
    public let code: String
    /// Its name for guests.
    public let name: String
    /// More about it, if the property has said any.
    public let description: String?
    /// The codes of the room types that it sells.
    public let rooms: [String]
  }

  /// How far a caller without a key may go.
  public enum PublicBooking {}

  /// Its code.
  public let property: String
  /// Its name for guests.
  public let name: String
  /// The ISO 4217 code of its prices.
  public let currency: String
  /// Its IANA time zone, such as `Europe/Lisbon`.
  public let timeZone: String
  /// The tags of the languages that its names and descriptions come in.
  public let languages: [String]?
  /// The date at the property.
  public let today: Day
  /// The earliest check-in.
  public let firstDay: Day
  /// The latest check-out.
  public let lastDay: Day
  /// The local time of check-in, as `HH:MM`.
  public let checkInTime: String
  /// The age up to which a child is an infant, if it has such a rule.
  public let infantMaxAge: Int?
  /// How far a caller without a key may go.
  public let publicBooking: Code<PublicBooking>
  /// Where its booking page sends a guest to pay.
  public let checkoutUrl: String?
  /// More about it, if it has said any.
  public let description: String?
  /// How to reach it.
  public let contact: Contact?
  /// Where it is.
  public let location: Location?
  /// The local time of check-out, as `HH:MM`.
  public let checkOutTime: String?
  /// The address of its terms.
  public let termsUrl: String?
  /// The address of its privacy notice.
  public let privacyUrl: String?
  /// Who runs it, as plain text.
  public let imprint: String?
  /// How to pay, as plain text.
  public let paymentInstructions: String?
  /// The address of its logo, for `APIClient.url(ofImage:)`.
  public let logo: String?
  /// Its colour, such as `#1f6f8b`.
  public let accentColor: String?
  /// The addresses of its pictures, for `APIClient.url(ofImage:)`.
  public let images: [String]?
  /// What it has, such as `wifi`.
  public let amenities: [String]?
  /// Whether it chooses to be listed on the server's search page.
  public let listed: Bool?
  /// Its room types.
  public let rooms: [Room]
  /// Its rate plans.
  public let plans: [Plan]
}

extension Code<PropertyDetails.PublicBooking> {
  /// Only callers with a key may book. It is not `none`, which an optional would take for nil.
  public static let keyOnly = Self(rawValue: "none")
  /// Anyone may make a hold, and only a key may confirm it.
  public static let hold = Self(rawValue: "hold")
  /// Anyone may make a hold, and confirm it with its token.
  public static let confirm = Self(rawValue: "confirm")
}

extension PropertyClient {
  /// The property's names, rooms, plans and dates.
  public func details() async throws -> PropertyDetails {
    try await api.send("GET", path())
  }

  /// The details, with the private plans that `promoCode` opens among the `plans`.
  public func details(promoCode: String?) async throws -> PropertyDetails {
    try await api.send("GET", path(), query: ["promo_code": promoCode])
  }
}
