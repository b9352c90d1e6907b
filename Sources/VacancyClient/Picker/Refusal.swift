/// Why a day cannot be picked.
public struct Refusal: Hashable, Sendable {
  /// What kind it is. The web picker's strings have the same names.
  public let code: Code<Refusal>
  /// The nights of `minStay`, `maxStay` and `tooMany`.
  public let limit: Int?
  /// The lengths of `stayLength`.
  public let allowed: [Int]

  init(_ code: Code<Refusal>, limit: Int? = nil, allowed: [Int] = []) {
    self.code = code
    self.limit = limit
    self.allowed = allowed
  }

  /// The reason in English. Word your own from `code` for another language.
  public var message: String {
    let nights = "\(limit ?? 0) night\(limit == 1 ? "" : "s")"
    return switch code {
    case .loading: "Loading prices…"
    case .past: "Too late to book"
    case .closed: "Closed"
    case .soldOut: "Sold out"
    case .checkOutOnly: "Check-out only"
    case .closedToArrival: "No check-in on this day"
    case .closedToDeparture: "No check-out on this day"
    case .nightSoldOut: "A night of this stay is sold out"
    case .nightClosed: "A night of this stay is not on sale"
    case .minStay: "Stay at least \(nights)"
    case .maxStay: "Stay at most \(nights)"
    case .stayLength: "Stay \(lengths) nights"
    case .tooMany: "Choose \(limit == 1 ? "only" : "at most") \(nights)"
    default: "This stay is not available"
    }
  }

  /// "2, 5 or 7"
  private var lengths: String {
    let words = allowed.map(String.init)
    guard words.count > 1, let last = words.last else { return words.joined() }
    return words.dropLast().joined(separator: ", ") + " or " + last
  }
}

extension Code<Refusal> {
  /// The day's month has not come yet.
  public static let loading = Self(rawValue: "loading")
  /// It is too late to book the day.
  public static let past = Self(rawValue: "past")
  /// The day's night is not on sale.
  public static let closed = Self(rawValue: "closed")
  /// The day's night is sold out.
  public static let soldOut = Self(rawValue: "sold_out")
  /// A stay can end on the day, but none can start.
  public static let checkOutOnly = Self(rawValue: "check_out_only")
  /// No stay can start on the day.
  public static let closedToArrival = Self(rawValue: "closed_to_arrival")
  /// No stay can end on the day.
  public static let closedToDeparture = Self(rawValue: "closed_to_departure")
  /// Some night of the stay is sold out.
  public static let nightSoldOut = Self(rawValue: "night_sold_out")
  /// Some night of the stay is not on sale.
  public static let nightClosed = Self(rawValue: "night_closed")
  /// The stay must have at least `limit` nights.
  public static let minStay = Self(rawValue: "min_stay")
  /// The stay may have at most `limit` nights.
  public static let maxStay = Self(rawValue: "max_stay")
  /// The stay must have one of the `allowed` lengths.
  public static let stayLength = Self(rawValue: "stay_length")
  /// At most `limit` separate nights may be picked.
  public static let tooMany = Self(rawValue: "too_many")
  /// The stay cannot be booked, for some other reason.
  public static let unavailable = Self(rawValue: "unavailable")
}
