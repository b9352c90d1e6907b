/// The forecast of some nights.
package struct ForecastTable: Sendable {
  package struct Request: Sendable {
    package let nights: ClosedRange<Day>
    package var room: Code?
    /// `nil` for now.
    package var asOf: Day?

    package init(_ nights: ClosedRange<Day>) { self.nights = nights }
  }

  package struct Row: Sendable {
    package let night: Day
    package let capacity: Int
    package let sold: Int
    package let estimate: Forecast.Estimate?
  }

  /// The most nights in one table.
  package static let maxNights = 731

  package let request: Request
  package let asOf: Day
  package let rows: [Row]
  /// How many more past nights the first row that has no estimate needs. 0 if all have one.
  package let nightsMissing: Int
  /// Whether it has history enough for any night from `asOf` on. The rows before it need none,
  /// since they only repeat what is sold.
  let canLookAhead: Bool

  package init(_ request: Request, from record: DemandRecord, today: Day) {
    let day = request.asOf ?? today
    let books = record.books
    var forecast = Forecast(from: books, asOf: day, capacity: record.capacity)
    rows = request.nights.map { night in
      // When a calendar blocked a night is not kept, so a look back leaves blocks out.
      let blocked = day < today ? 0 : record.blocked(on: night)
      return Row(
        night: night, capacity: record.capacity(on: night), sold: books.sold(on: night, asOf: day),
        estimate: forecast.estimate(for: night, blocked: blocked))
    }
    let firstUnknown = rows.first { $0.estimate == nil }
    nightsMissing = firstUnknown.map { forecast.nightsMissing(for: $0.night) } ?? 0
    canLookAhead = forecast.nightsMissing(for: day + 1) == 0
    asOf = day
    self.request = request
  }
}
