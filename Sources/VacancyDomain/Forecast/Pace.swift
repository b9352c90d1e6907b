/// How one night has been filling, beside the same weekday a year before.
package struct Pace: Sendable {
  package struct Point: Sendable {
    package let daysAhead: Int
    /// `nil` for a day that has not come yet.
    package let sold: Int?
    package let soldLastYear: Int?
  }

  package static let longestLead = 180
  private static let year = 364

  package let night: Day
  package let capacity: Int
  package let estimate: Forecast.Estimate?
  /// From the furthest day to the night itself.
  package let points: [Point]

  package var nightLastYear: Day { night - Self.year }

  package static func nightsRead(for night: Day, today: Day) -> Range<Day> {
    Forecast.nightsRead(for: night - year...night, asOf: today)
  }

  package init(of night: Day, from record: DemandRecord, today: Day) {
    let books = record.books
    func sold(on night: Day, ahead: Int) -> Int? {
      night - ahead <= today ? books.sold(on: night, asOf: night - ahead) : nil
    }
    points = (0...Self.longestLead).reversed().map { ahead in
      Point(
        daysAhead: ahead, sold: sold(on: night, ahead: ahead),
        soldLastYear: sold(on: night - Self.year, ahead: ahead))
    }
    var forecast = Forecast(from: books, asOf: today, capacity: record.capacity)
    estimate = forecast.estimate(for: night, blocked: record.blocked(on: night))
    capacity = record.capacity(on: night)
    self.night = night
  }
}
