/// A request that the server refused or could not answer.
public struct Problem: Error, Hashable, Sendable, Decodable {
  /// The HTTP status.
  public let status: Int
  public let code: Code<Problem>
  /// What to change, in English.
  public let detail: String
  /// With `unavailable`: the first refused room, from 0.
  public internal(set) var roomIndex: Int?
  /// With `unavailable`: why that room was refused.
  public internal(set) var reasons: [Reason]?
  /// With `priceChanged`: the new total.
  public internal(set) var total: Amount?
  /// The seconds to wait before trying again, where the server names them.
  public internal(set) var retryAfter: Int?
}

extension Code<Problem> {
  public static let invalidParameter = Self(rawValue: "invalid_parameter")
  public static let invalidBody = Self(rawValue: "invalid_body")
  public static let unauthorized = Self(rawValue: "unauthorized")
  public static let forbidden = Self(rawValue: "forbidden")
  public static let notFound = Self(rawValue: "not_found")
  public static let unavailable = Self(rawValue: "unavailable")
  public static let priceChanged = Self(rawValue: "price_changed")
  public static let holdExpired = Self(rawValue: "hold_expired")
  public static let invalidTransition = Self(rawValue: "invalid_transition")
  public static let unknownRoom = Self(rawValue: "unknown_room")
  public static let unknownPlan = Self(rawValue: "unknown_plan")
  public static let unknownPromo = Self(rawValue: "unknown_promo_code")
  public static let idempotencyKeyReused = Self(rawValue: "idempotency_key_reused")
  public static let rateLimited = Self(rawValue: "rate_limited")
  public static let databaseUnavailable = Self(rawValue: "database_unavailable")
  public static let overloaded = Self(rawValue: "overloaded")
  /// An error that is not Vacancy's own, such as a proxy's page.
  public static let unexpectedResponse = Self(rawValue: "unexpected_response")
}
