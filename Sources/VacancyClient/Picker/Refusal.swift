/// Why a day cannot be picked.
public struct Refusal: Hashable, Sendable {
  /// The web picker's strings have the same names.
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

  private var lengths: String {
    let words = allowed.map(String.init)
    return [words.dropLast().joined(separator: ", "), words.last ?? ""].filter { !$0.isEmpty }.joined(separator: " or ")
  }
}

extension Code<Refusal> {
  /// The day's month has not come yet.
  public static let loading = Self(rawValue: "loading")
  public static let past = Self(rawValue: "past")
  public static let closed = Self(rawValue: "closed")
  public static let soldOut = Self(rawValue: "sold_out")
  public static let checkOutOnly = Self(rawValue: "check_out_only")
  public static let closedToArrival = Self(rawValue: "closed_to_arrival")
  public static let closedToDeparture = Self(rawValue: "closed_to_departure")
  public static let nightSoldOut = Self(rawValue: "night_sold_out")
  public static let nightClosed = Self(rawValue: "night_closed")
  public static let minStay = Self(rawValue: "min_stay")
  public static let maxStay = Self(rawValue: "max_stay")
  public static let stayLength = Self(rawValue: "stay_length")
  public static let tooMany = Self(rawValue: "too_many")
  public static let unavailable = Self(rawValue: "unavailable")
}
