/// How one night has filled, beside the same weekday a year before.
public struct Pace: Hashable, Sendable, Decodable {
  /// The rooms that were sold some days before the night.
  public struct Point: Hashable, Sendable, Decodable {
    /// How many days before.
    public let daysAhead: Int
    /// Nil for a day that has not come.
    public let sold: Int?
    /// The same for last year's night.
    public let soldLastYear: Int?
  }

  /// The night.
  public let date: Day
  /// The night that it is compared with.
  public let dateLastYear: Day
  /// The rooms that can be sold.
  public let capacity: Int
  /// The rooms sold in the end. Nil with too little history.
  public let forecast: Double?
  /// With `high`, it holds the outcome four times in five.
  public let low: Int?
  /// With `low`, it holds the outcome four times in five.
  public let high: Int?
  /// They go back 180 days.
  public let points: [Point]
}

extension PropertyClient {
  /// How a night is filling.
  public func pace(_ night: Day, room: String? = nil) async throws -> Pace {
    let query = ["date": night.description, "room": room]
    return try await api.withoutLanguage.send("GET", path("forecast", "pace"), query: query)
  }
}
