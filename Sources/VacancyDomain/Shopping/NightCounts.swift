/// How many there are left of one room type, or of one extra, on each of a run of nights.
struct NightCounts {
  private let nights: Range<Day>
  private var counts: [Int] = []

  /// The rooms that a product can sell.
  init(for product: Product, over nights: Range<Day>, in grids: Grids, today: Day) {
    self.init(over: nights, in: grids, today: today) { $0.free(for: product, day: $1) }
  }

  /// The rooms that are free for general sale.
  init(room: Int, over nights: Range<Day>, in grids: Grids, today: Day) {
    self.init(over: nights, in: grids, today: today) { $0.free(room: room, day: $1) }
  }

  /// 1 on each night on which a product has an allotment.
  init(allotmentsOf product: Product, over nights: Range<Day>, in grids: Grids, today: Day) {
    self.init(over: nights, in: grids, today: today) { rooms, day in
      rooms.allotted(to: product.index, day: day) == nil ? 0 : 1
    }
  }

  /// The rooms that are free, kept for an allotment or not.
  init(inAllOf room: Int, over nights: Range<Day>, in grids: Grids) {
    self.init(over: nights, of: { grids[$0].rooms }, count: { $0.freeInAll(room: room, day: $1) })
  }

  init(extra: Int, over nights: Range<Day>, in grids: Grids) {
    self.init(over: nights, of: { grids[$0].rooms }, count: { $0.stockLeft(extra: extra, day: $1) })
  }

  @inline(__always)
  private init(
    over nights: Range<Day>, in grids: Grids, today: Day, count: (RoomsOnSale, _ day: Int) -> Int
  ) {
    self.init(over: nights, of: { grids.roomsOnSale(in: $0, on: today) }, count: count)
  }

  @inline(__always)
  private init<Table>(
    over nights: Range<Day>, of table: (Month) -> Table, count: (Table, _ day: Int) -> Int
  ) {
    self.nights = nights
    counts.reserveCapacity(nights.count)
    for month in nights.months {
      let table = table(month)
      let first = month.firstDay
      for night in month.days.clamped(to: nights) { counts.append(count(table, night - first)) }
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
