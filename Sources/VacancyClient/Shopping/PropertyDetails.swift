/// What a property tells the public about itself.
public struct PropertyDetails: Hashable, Sendable, Decodable {
  /// A room type.
  public struct Room: Hashable, Sendable, Decodable {
    public let code: String
    public let name: String
    public let description: String?
    public let imageUrl: String?
    public let maxGuests: Int
    public let maxAdults: Int
  }

  /// A rate plan, and the room types that it sells.
  public struct Plan: Hashable, Sendable, Decodable {
    public let code: String
    public let name: String
    public let description: String?
    public let rooms: [String]
  }

  /// How far a caller without a key may go.
  public enum PublicBooking {}

  /// Its code.
  public let property: String
  public let name: String
  public let currency: String
  public let timeZone: String
  public let today: Day
  /// The earliest check-in.
  public let firstDay: Day
  /// The latest check-out.
  public let lastDay: Day
  /// `HH:MM`, local.
  public let checkInTime: String
  public let infantMaxAge: Int?
  public let publicBooking: Code<PublicBooking>
  public let checkoutUrl: String?
  public let rooms: [Room]
  public let plans: [Plan]
}

extension Code<PropertyDetails.PublicBooking> {
  /// Only callers with a key may book. It is not `none`, which an optional would take for nil.
  public static let keyOnly = Self(rawValue: "none")
  public static let hold = Self(rawValue: "hold")
  public static let confirm = Self(rawValue: "confirm")
}

extension PropertyClient {
  /// The property's names, rooms, plans and dates.
  public func details() async throws -> PropertyDetails {
    try await api.send("GET", path())
  }
}
