/// Occupancy and revenue over a range of nights.
public struct Report: Hashable, Sendable, Decodable {
  /// What a report has a row for.
  public enum Grouping {}

  /// The figures of one row, or of the whole range.
  public struct Figures: Hashable, Sendable, Decodable {
    /// The day, month, room type, plan or source. Nil for the `total`, and for bookings that have no plan.
    public let key: String?
    /// The room-nights that could be sold.
    public let capacity: Int
    /// The room-nights of bookings that are confirmed, checked in or checked out.
    public let sold: Int
    /// The room-nights that blocks take.
    public let blocked: Int
    /// The prices of the sold nights, after discounts.
    public let revenue: Amount
    /// The percent of the capacity that is sold. Nil without capacity.
    public let occupancy: Double?
    /// The revenue for each sold room-night. Nil if none is sold.
    public let adr: Amount?
    /// The revenue for each room-night of capacity. Nil without capacity.
    public let revpar: Amount?
  }

  /// The ISO 4217 code of every amount.
  public let currency: String
  /// A row for each day, month, room type, plan or source.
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
}

extension PropertyClient {
  /// The figures for `nights`. With `bookedSince`, only bookings made since then count, which is the pick-up.
  public func report(
    _ nights: ClosedRange<Day>, by grouping: Code<Report.Grouping> = .day, bookedSince: Day? = nil
  ) async throws -> Report {
    let query = [
      "from": nights.lowerBound.description,
      "to": nights.upperBound.description,
      "by": grouping.rawValue,
      "booked_since": bookedSince?.description,
    ]
    return try await api.withoutLanguage.send("GET", path("report"), query: query)
  }
}
