/// Why a product cannot be booked for a stay.
public struct Reason: Hashable, Sendable, Decodable {
  /// What kind of reason it is.
  public let code: Code<Reason>
  /// A sentence for the guest, in the client's language if the server has it, and else in English.
  public let message: String?
  /// The nights or days of a minimum or maximum.
  public let limit: Int?
  /// The nights at fault.
  public let dates: [Day]?
  /// With `stayLength`: the lengths allowed.
  public let allowed: [Int]?
  /// With `extraUnavailable`: the extra's code.
  public let extra: String?
}

extension Code<Reason> {
  /// It is too late to book that arrival, or to change a night that was slept.
  public static let past = Self(rawValue: "past")
  /// The stay ends after the last day that is on sale.
  public static let beyondHorizon = Self(rawValue: "beyond_horizon")
  /// It must be booked at least `limit` days ahead.
  public static let minAdvance = Self(rawValue: "min_advance")
  /// It can be booked at most `limit` days ahead.
  public static let maxAdvance = Self(rawValue: "max_advance")
  /// The room type does not take this party.
  public static let partyTooLarge = Self(rawValue: "party_too_large")
  /// Too few rooms are free on `dates`.
  public static let soldOut = Self(rawValue: "sold_out")
  /// There is no price for this party on `dates`.
  public static let noPrice = Self(rawValue: "no_price")
  /// It is not on sale on `dates`.
  public static let stopSell = Self(rawValue: "stop_sell")
  /// No stay may start on that day.
  public static let closedToArrival = Self(rawValue: "closed_to_arrival")
  /// No stay may end on that day.
  public static let closedToDeparture = Self(rawValue: "closed_to_departure")
  /// The stay must have at least `limit` nights.
  public static let minStay = Self(rawValue: "min_stay")
  /// The stay may have at most `limit` nights.
  public static let maxStay = Self(rawValue: "max_stay")
  /// The stay must have one of the `allowed` lengths.
  public static let stayLength = Self(rawValue: "stay_length")
  /// A chosen extra is not for this room type, or has too few left on some night.
  public static let extraUnavailable = Self(rawValue: "extra_unavailable")
  /// The stay has over 30 nights. It is only ever forced, which allows up to 366.
  public static let stayTooLong = Self(rawValue: "stay_too_long")
}
