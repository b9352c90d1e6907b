import VacancyDomain

extension Intake {
  /// The runs of a season's nights that are on sale: those from today to the last day. A season
  /// that has none yet takes those of the year after, or its prices would be lost.
  func nights(ofSeason season: Int, at settings: Property) -> [ClosedRange<Day>] {
    let clock = settings.clock(at: now)
    let end = clock.lastDay + 1
    let onSale = settings.nights(ofSeason: season, among: clock.today..<end)
    let runs = onSale.isEmpty ? settings.nights(ofSeason: season, among: end..<end + 366) : onSale
    if runs.isEmpty {
      let code = settings.seasons[season].code

      warn(
        "empty_season",
        "The season \(code) has no night from \(clock.today) to \(end + 365), so nothing is set.")
    }
    return runs
  }
}
