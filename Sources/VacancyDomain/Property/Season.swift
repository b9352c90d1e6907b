/// A named part of the year, for which plans and rate sheets can give other values.
package struct Season: Hashable, Sendable, Named {
  /// Both ends are included.
  package enum Dates: Hashable, Sendable {
    case once(ClosedRange<Day>)
    /// It runs over the new year where `to` comes before `from`.
    case yearly(from: DayOfYear, to: DayOfYear)

    fileprivate func contains(_ night: Day, _ date: DayOfYear) -> Bool {
      switch self {
      case .once(let nights): nights.contains(night)
      case .yearly(let from, let to) where from <= to: from <= date && date <= to
      case .yearly(let from, let to): from <= date || date <= to
      }
    }
  }

  package let code: Code
  package var name: String
  package var translatedNames = Translations()
  package var ranges: [Dates]

  package init(code: Code, ranges: [Dates]) {
    self.code = code
    name = code.text
    self.ranges = ranges
  }

  /// Whether its own dates have a night. An earlier season may have it too.
  func contains(_ night: Day) -> Bool {
    let date = DayOfYear(night)
    return ranges.contains { $0.contains(night, date) }
  }
}

extension Property {
  /// The index of the first season that has a night, if any does.
  package func season(of night: Day) -> Int? { seasons.firstIndex { $0.contains(night) } }

  /// The season with this code or, failing that, the only one with this name in any language.
  /// Letter case is ignored.
  package func seasonIndex(named text: String) -> Int? {
    let wanted = text.lowercased()
    if let coded = seasons.firstIndex(where: { $0.code.key == wanted }) { return coded }
    let named = seasons.indices.filter { index in
      seasons[index].allNames.contains { $0.lowercased() == wanted }
    }
    return named.count == 1 ? named[0] : nil
  }

  /// The runs of these nights that are in a season, and in none that is listed before it.
  package func nights(ofSeason index: Int, among nights: Range<Day>) -> [ClosedRange<Day>] {
    nights.filter { season(of: $0) == index }.runs
  }

  /// The runs of a season's nights that are on sale: those from today to the last day. A season
  /// that has none yet takes those of the year after, or its prices would be lost.
  package func nightsToLoad(ofSeason index: Int, by clock: PropertyClock) -> [ClosedRange<Day>] {
    let end = clock.lastDay + 1
    let onSale = nights(ofSeason: index, among: clock.today..<end)
    return onSale.isEmpty ? nights(ofSeason: index, among: end..<end + 366) : onSale
  }
}
