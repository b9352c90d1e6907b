/// Why a product cannot be booked for a stay.
public struct Reason: Hashable, Sendable, Decodable {
  public let code: Code<Reason>
  /// A sentence for the guest, in English.
  public let message: String?
  /// The nights or days of a minimum or maximum.
  public let limit: Int?
  /// The nights at fault.
  public let dates: [Day]?
  /// With `stayLength`: the lengths allowed.
  public let allowed: [Int]?
}

extension Code<Reason> {
  public static let past = Self(rawValue: "past")
  public static let beyondHorizon = Self(rawValue: "beyond_horizon")
  public static let minAdvance = Self(rawValue: "min_advance")
  public static let maxAdvance = Self(rawValue: "max_advance")
  public static let partyTooLarge = Self(rawValue: "party_too_large")
  public static let soldOut = Self(rawValue: "sold_out")
  public static let noPrice = Self(rawValue: "no_price")
  public static let stopSell = Self(rawValue: "stop_sell")
  public static let closedToArrival = Self(rawValue: "closed_to_arrival")
  public static let closedToDeparture = Self(rawValue: "closed_to_departure")
  public static let minStay = Self(rawValue: "min_stay")
  public static let maxStay = Self(rawValue: "max_stay")
  public static let stayLength = Self(rawValue: "stay_length")
}
