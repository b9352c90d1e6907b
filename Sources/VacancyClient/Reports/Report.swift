/// Occupancy and revenue over a range of nights.
public struct Report: Hashable, Sendable, Decodable {
  /// What a report has a row for.
  public enum Grouping {}

  /// The figures of one row, or of the whole range.
  public struct Figures: Hashable, Sendable, Decodable {
    /// The day, month, room type, plan, source or country. Nil for none, and for the `total`.
    public let key: String?
    /// The room-nights that could be sold.
    public let capacity: Int
    /// The room-nights of bookings that are confirmed, checked in or checked out.
    public let sold: Int
    /// The room-nights that blocks take.
    public let blocked: Int
    /// The room-nights that are left of allotments.
    public let allotted: Int
    /// The prices of the sold nights, after discounts.
    public let revenue: Amount
    /// The percent of the capacity that is sold. Nil without capacity.
    public let occupancy: Double?
    /// The revenue for each sold room-night. Nil if none is sold.
    public let adr: Amount?
    /// The revenue for each room-night of capacity. Nil without capacity.
    public let revpar: Amount?
    /// People times nights, infants included.
    public let guestNights: Int
    /// The people who arrive, infants included.
    public let guestArrivals: Int
    /// The room-nights of bookings that were cancelled or no-shows.
    public let cancelled: Int
    /// What those owe, and what stays owed for nights given up.
    public let penalties: Amount
    /// Each tax, fee and extra by its code, included ones too.
    public let charges: [String: Amount]
    /// The revenue less the taxes that are inside it.
    public let netRevenue: Amount
    /// Payments less refunds by method, on the day of each entry.
    public let received: [String: Amount]
  }

  /// The ISO 4217 code of every amount.
  public let currency: String
  /// The code of the room type that was asked for, if any.
  public let room: String?
  /// The day whose books were asked for, if any.
  public let asOf: Day?
  /// A row for each day, month, room type, plan, source or country.
  public let rows: [Figures]
  /// The whole range.
  public let total: Figures
}

extension Code<Report.Grouping> {
  /// A row for each night.
  public static let day = Self(rawValue: "day")
  /// A row for each month.
  public static let month = Self(rawValue: "month")
  /// A row for each room type.
  public static let room = Self(rawValue: "room")
  /// A row for each rate plan.
  public static let plan = Self(rawValue: "plan")
  /// A row for each source of bookings.
  public static let source = Self(rawValue: "source")
  /// A row for each country that guests come from.
  public static let country = Self(rawValue: "country")
}

extension PropertyClient {
  /// The figures for `nights`.
  ///
  /// With `bookedSince`, only bookings made since then count, which is the pick-up. With
  /// `asOf`, what was on the books at the end of that day.
  public func report(
    _ nights: ClosedRange<Day>, by grouping: Code<Report.Grouping> = .day, room: String? = nil,
    bookedSince: Day? = nil, asOf: Day? = nil
  ) async throws -> Report {
    let query = [
      "as_of": asOf?.description,
      "by": grouping.rawValue,
      "room": room,
      "booked_since": bookedSince?.description,
    ]
    return try await api.withoutLanguage.send("GET", path("report"), query: nights.query + query)
  }
}
