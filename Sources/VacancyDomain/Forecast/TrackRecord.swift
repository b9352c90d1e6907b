/// How right the forecast would have been of the nights of the last half year.
package struct TrackRecord: Sendable {
  package struct Row: Sendable {
    package let daysAhead: Int
    package fileprivate(set) var nights = 0
    fileprivate var errors = 0.0
    package fileprivate(set) var nightsInBand = 0

    /// The mean absolute error, in rooms.
    package var error: Double? { nights > 0 ? errors / Double(nights) : nil }
  }

  private static let days = 182
  /// Each trial learns afresh, which is dear. A step that is not a week meets every weekday.
  private static let daysBetweenTrials = 5
  private static let horizons = [7, 14, 28, 56]

  package let rows: [Row]

  package static func nightsRead(today: Day) -> Range<Day> {
    Forecast.nightsRead(for: today...today, asOf: today - days - (horizons.max() ?? 0))
  }

  package init(from record: DemandRecord, today: Day) {
    let books = record.books
    let judged = today - Self.days..<today
    var rows = Self.horizons.map { Row(daysAhead: $0) }
    let firstTrial = judged.lowerBound - (Self.horizons.max() ?? 0)
    for day in stride(from: firstTrial, to: today, by: Self.daysBetweenTrials) {
      var forecast = Forecast(from: books, asOf: day, capacity: record.capacity)
      for index in rows.indices {
        let night = day + rows[index].daysAhead
        guard judged.contains(night), let estimate = forecast.estimate(for: night) else { continue }
        let outcome = Double(books.sold(on: night, asOf: today))
        rows[index].nights += 1
        rows[index].errors += abs(estimate.rooms - outcome)
        if estimate.low <= outcome, outcome <= estimate.high { rows[index].nightsInBand += 1 }
      }
    }
    self.rows = rows
  }
}
