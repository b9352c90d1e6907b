/// Months of prices and availability for one party, from one revision.
public struct MonthView: Hashable, Sendable, Decodable {
  /// One month's days.
  public struct Page: Hashable, Sendable, Decodable {
    public let month: Month
    public let days: [CalendarDay]
  }

  public let currency: String
  public let revision: Int
  /// A change has been waiting for over 5 seconds to show here.
  public let stale: Bool
  public let today: Day
  /// The earliest check-in.
  public let firstDay: Day
  /// The latest check-out.
  public let lastDay: Day
  public let months: [Page]
}

/// A day of the month view.
public struct CalendarDay: Hashable, Sendable, Decodable {
  /// The state of the night that starts on the day.
  public enum Status {}

  /// A stay from the day that can really be booked, with the lowest price a night.
  public struct LowestPrice: Hashable, Sendable, Decodable {
    public let room: String
    public let plan: String
    public let nights: Int
    public let total: Amount
    public let nightly: Amount
  }

  public let date: Day
  public let status: Code<Status>
  public let roomsLeft: Int
  public let label: String?
  /// Some stay can start on it.
  public let checkIn: Bool
  /// Some stay can end on it.
  public let checkOut: Bool
  /// The lengths that can be booked from it.
  public let nights: [Int]
  public let from: LowestPrice?
}

extension Code<CalendarDay.Status> {
  public static let past = Self(rawValue: "past")
  public static let closed = Self(rawValue: "closed")
  public static let soldOut = Self(rawValue: "sold_out")
  public static let open = Self(rawValue: "open")
}

extension PropertyClient {
  /// `months` months from `month`, or from the property's own month. `nights` counts only stays of that length.
  public func calendar(
    month: Month? = nil, months: Int = 1, nights: Int? = nil, options: ShoppingOptions = ShoppingOptions()
  ) async throws -> MonthView {
    let query = ["month": month?.description, "months": String(months), "nights": nights?.description]
    return try await api.send("GET", path("calendar"), query: options.query + query)
  }
}
