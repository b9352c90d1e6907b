/// How full some nights will be, going by the property's own bookings.
public struct Forecast: Hashable, Sendable, Decodable {
  /// One night.
  public struct Night: Hashable, Sendable, Decodable {
    /// The night.
    public let date: Day
    /// The rooms that can be sold.
    public let capacity: Int
    /// The rooms sold so far.
    public let sold: Int
    /// The rooms sold in the end. Nil with too little history.
    public let forecast: Double?
    /// With `high`, it holds the outcome four times in five.
    public let low: Int?
    /// With `low`, it holds the outcome four times in five.
    public let high: Int?
  }

  /// How far off the forecasts for some days ahead have been.
  public struct Accuracy: Hashable, Sendable, Decodable {
    /// How many days before the night they were made.
    public let daysAhead: Int
    /// How many nights were tried.
    public let nights: Int
    /// The mean absolute error, in rooms.
    public let error: Double?
    /// How many nights came out between `low` and `high`.
    public let nightsInBand: Int
  }

  /// It is made from what was known at the end of this day.
  public let asOf: Day
  /// The code of the room type that was asked for, if any.
  public let room: String?
  /// The past nights that a forecast needs.
  public let nightsNeeded: Int
  /// How many of those the first row without a forecast lacks.
  public let nightsMissing: Int
  /// A row for each night.
  public let rows: [Night]
}

extension PropertyClient {
  /// The forecast for `nights`, by default as of today.
  public func forecast(_ nights: ClosedRange<Day>, room: String? = nil, asOf: Day? = nil)
    async throws -> Forecast
  {
    let query = nights.query + ["room": room, "as_of": asOf?.description]
    return try await api.withoutLanguage.send("GET", path("forecast"), query: query)
  }

  /// How far off the forecast has been in the last half year.
  public func forecastAccuracy(room: String? = nil) async throws -> [Forecast.Accuracy] {
    let table: AccuracyTable = try await api.withoutLanguage.send(
      "GET", path("forecast", "accuracy"), query: ["room": room])
    return table.rows
  }
}

private struct AccuracyTable: Decodable {
  let rows: [Forecast.Accuracy]
}
