/// Nights in a row that lie in one month, and in one season if seasons change any price.
struct Stretch {
  let rates: RateGrid
  let rooms: RoomGrid
  let firstOfMonth: Day
  /// By their indices in the month.
  let days: Range<Int>
  let season: Int?
}

extension Grids {
  /// These nights, cut wherever the month or, `bySeason`, the season changes.
  func stretches(of nights: Range<Day>, bySeason: Bool = true) -> [Stretch] {
    var stretches: [Stretch] = []
    guard !nights.isEmpty else { return stretches }
    stretches.reserveCapacity(4)
    var month = nights.lowerBound.month
    var firstOfMonth = month.firstDay
    var start = nights.lowerBound
    while start < nights.upperBound {
      let firstOfNext = (month + 1).firstDay
      var end = min(firstOfNext, nights.upperBound)
      var season: Int?
      if bySeason, property.hasSeasonalPrices {
        season = property.season(of: start)
        let nextSeasonStart = (start..<end).first { property.season(of: $0) != season }
        end = nextSeasonStart ?? end
      }
      let grid = self[month]
      let days = (start - firstOfMonth)..<(end - firstOfMonth)
      stretches.append(
        Stretch(
          rates: grid.rates, rooms: grid.rooms, firstOfMonth: firstOfMonth, days: days,
          season: season))
      start = end
      guard end == firstOfNext else { continue }
      month = month + 1
      firstOfMonth = firstOfNext
    }
    return stretches
  }
}
