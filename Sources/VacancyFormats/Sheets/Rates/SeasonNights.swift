import VacancyDomain

extension Intake {
  /// The runs of nights that a season's values are set on. It warns if there are none.
  func nights(ofSeason season: Int, at settings: Property) -> [ClosedRange<Day>] {
    let clock = settings.clock(at: now)
    let end = clock.lastDay + 1
    let runs = settings.nightsToLoad(ofSeason: season, by: clock)
    if runs.isEmpty {
      let code = settings.seasons[season].code

      warn(
        "empty_season",
        "The season \(code) has no night from \(clock.today) to \(end + 365), so nothing is set.")
    }
    return runs
  }
}
