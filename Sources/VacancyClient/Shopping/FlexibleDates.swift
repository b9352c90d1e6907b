/// The stays that a guest would take, of which a search finds each property's cheapest.
public enum FlexibleDates: Hashable, Sendable {
  /// A stay of this one's length, up to `days` earlier or later. `days` is at most 7.
  case around(Stay, days: Int)
  /// A stay of `nights` that starts in the month, on one of `arrivalDays` if any are given.
  case inMonth(Month, nights: Int, arrivalDays: Set<Weekday> = [])

  var query: Query {
    switch self {
    case .around(let stay, let days):
      return stay.query + ["flex": String(days)]
    case .inMonth(let month, let nights, let arrivalDays):
      let names = Weekday.allCases.filter(arrivalDays.contains).map { weekday in
        weekday.rawValue.prefix(3)
      }
      let list = names.isEmpty ? nil : names.joined(separator: ",")
      return ["month": month.description, "nights": String(nights), "arrival_days": list]
    }
  }
}
