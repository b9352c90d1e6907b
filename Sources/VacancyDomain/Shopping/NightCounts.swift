/// How many there are left of one room type, or of one extra, on each of a run of nights.
struct NightCounts {
  private let nights: Range<Day>
  private var counts: [Int] = []

  init(room: Int, over nights: Range<Day>, in grids: Grids) {
    self.init(over: nights, in: grids) { grid, day in grid.free(room: room, day: day) }
  }

  init(extra: Int, over nights: Range<Day>, in grids: Grids) {
    self.init(over: nights, in: grids) { grid, day in grid.stockLeft(extra: extra, day: day) }
  }

  @inline(__always)
  private init(over nights: Range<Day>, in grids: Grids, count: (RoomGrid, Int) -> Int) {
    self.nights = nights
    counts.reserveCapacity(nights.count)
    for month in nights.months {
      let grid = grids[month].rooms
      let first = month.firstDay
      for night in month.days.clamped(to: nights) { counts.append(count(grid, night - first)) }
    }
  }

  subscript(night: Day) -> Int { counts[night - nights.lowerBound] }

  /// The fewest on any of these nights.
  func least(on nights: Range<Day>) -> Int {
    let first = nights.lowerBound - self.nights.lowerBound
    return counts[first..<first + nights.count].min() ?? 0
  }

  /// For each night, how many nights in a row from it have at least this many.
  func runs(ofAtLeast wanted: Int) -> NightCounts {
    var runs = self
    var run = 0
    for index in counts.indices.reversed() {
      run = counts[index] >= wanted ? run + 1 : 0
      runs.counts[index] = run
    }
    return runs
  }
}
