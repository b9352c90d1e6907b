import VacancyDomain

/// A value, or a change of prices, that a file gives for a whole season.
package struct SeasonStep {
  /// As in a `ValueRun`.
  package let value: Int64
  package let field: Int
  package let slot: Int
  /// Its index in the settings.
  package let season: Int
  package let weekdays: Weekdays
}

extension Dates {
  /// These dates as one run of a season's nights. Only its first run is marked, so that what is
  /// given for the season is noted once.
  func inSeason(_ season: Int?, among runs: [ClosedRange<Day>]) -> Dates {
    var dates = self
    dates.season = first == runs.first?.lowerBound ? season.flatMap(UInt8.init(exactly:)) : nil
    return dates
  }
}
