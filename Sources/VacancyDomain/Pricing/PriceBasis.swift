/// What a price in a price list is for. Only a room's price for a night is stored.
package enum PriceBasis: String, CaseIterable, Sendable {
  case night = "price"
  case person = "price_per_person"
  case week = "price_per_week"
}

/// A price for any seven nights in a row.
package struct WeeklyPrice: Equatable, Sendable {
  package let total: Price

  package init(_ total: Price) { self.total = total }

  /// The minor units left over go one each to Monday, Tuesday and so on, so that any seven nights
  /// add up. Monday is weekday 0.
  package func night(onWeekday weekday: Int) -> Price {
    let (seventh, leftOver) = total.quotientAndRemainder(dividingBy: 7)
    return weekday < leftOver ? seventh + 1 : seventh
  }

  /// The weekly prices that these nightly ones, from `first` on, are spread from.
  ///
  /// Seven totals give a night the same price, and each further night rules some out. Where a run
  /// of nights is too short to leave one, it is the roundest.
  package static func all(behind prices: [Price?], from first: Day) -> [WeeklyPrice?] {
    var runs: [(totals: ClosedRange<Price>?, nights: Int)] = []
    for (index, price) in prices.enumerated() {
      let totals = price.map { Self.totals(giving: $0, onWeekday: (first + index).weekdayIndex) }
      if let totals, let last = runs.last, let known = last.totals, known.overlaps(totals) {
        runs[runs.count - 1] = (known.clamped(to: totals), last.nights + 1)
      } else {
        runs.append((totals, 1))
      }
    }
    return runs.flatMap { run in Array(repeating: run.totals.map(roundest), count: run.nights) }
  }

  private static func totals(giving night: Price, onWeekday weekday: Int) -> ClosedRange<Price> {
    let highest = 7 * night + Price(weekday)
    return (highest - 6)...highest
  }

  private static func roundest(of totals: ClosedRange<Price>) -> WeeklyPrice {
    let round = [10, 5, 7].lazy.compactMap { step in totals.first { $0.isMultiple(of: step) } }
    return WeeklyPrice(round.first ?? totals.lowerBound)
  }
}
