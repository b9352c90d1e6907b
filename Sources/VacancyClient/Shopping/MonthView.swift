/// Months of prices and availability for one party, from one revision.
public struct MonthView: Hashable, Sendable, Decodable {
  /// One month's days.
  public struct Page: Hashable, Sendable, Decodable {
    /// Which month it is.
    public let month: Month
    /// Its days, in order.
    public let days: [CalendarDay]
  }

  /// The ISO 4217 code of every amount.
  public let currency: String
  /// The state of the property's data that this was worked out from.
  public let revision: Int
  /// A change has been waiting for over 5 seconds to show here.
  public let stale: Bool
  /// The date at the property.
  public let today: Day
  /// The earliest check-in.
  public let firstDay: Day
  /// The latest check-out.
  public let lastDay: Day
  /// The months that were asked for, in order.
  public let months: [Page]
}

/// A day of the month view.
public struct CalendarDay: Hashable, Sendable, Decodable {
  /// The state of the night that starts on the day.
  public enum Status {}

  /// A stay from the day that can really be booked, with the lowest price a night.
  public struct LowestPrice: Hashable, Sendable, Decodable {
    /// The room type's code.
    public let room: String
    /// The rate plan's code.
    public let plan: String
    /// The length of the stay.
    public let nights: Int
    /// The whole price, with fees and taxes.
    public let total: Amount
    /// The total divided by the nights, rounded.
    public let nightly: Amount
  }

  /// Which day it is.
  public let date: Day
  /// The state of its night.
  public let status: Code<Status>
  /// On an open night, the free rooms of the types that the party can have.
  public let roomsLeft: Int
  /// The property's note on the day, such as a festival's name.
  public let label: String?
  /// Some stay can start on it.
  public let checkIn: Bool
  /// Some stay can end on it.
  public let checkOut: Bool
  /// The lengths that can be booked from it.
  public let nights: [Int]
  /// The lowest price of a stay that starts on it, if any can.
  public let from: LowestPrice?
}

extension Code<CalendarDay.Status> {
  /// It is too late to book the night.
  public static let past = Self(rawValue: "past")
  /// Nothing is on sale to this party on the night.
  public static let closed = Self(rawValue: "closed")
  /// Every room that the party could have is taken.
  public static let soldOut = Self(rawValue: "sold_out")
  /// The night is on sale.
  public static let open = Self(rawValue: "open")
}

extension PropertyClient {
  /// `months` months from `month`, or from the property's own month.
  ///
  /// `nights` counts only stays of that length.
  public func calendar(
    month: Month? = nil, months: Int = 1, nights: Int? = nil,
    options: ShoppingOptions = ShoppingOptions()
  ) async throws -> MonthView {
    let query = [
      "month": month?.description, "months": String(months), "nights": nights?.description,
    ]
    return try await api.send("GET", path("calendar"), query: options.query + query)
  }
}
