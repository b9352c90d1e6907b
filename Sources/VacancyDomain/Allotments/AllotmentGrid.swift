import Synchronization

/// The allotments of one month of a `RoomGrid`. It knows nothing of the clock, so a grid needs no
/// rebuilding when a day of release comes.
final class AllotmentGrid: Sendable {
  /// One product's month.
  struct Row: Equatable, Sendable {
    let product: Int
    /// The nights on which it has an allotment.
    var nights = DayMask()
    /// By day, what is left before any release. Below zero where too many have been picked up.
    var balances = [Int](repeating: 0, count: Month.maxDays)
  }

  let firstDay: Day
  /// In product order. There is at least one.
  let rows: [Row]
  /// All that is read on one day comes to the same, so it is worked out once.
  private let latest = Mutex<KeptRooms?>(nil)

  init?(rows: [Row], firstDay: Day) {
    guard !rows.isEmpty else { return nil }
    self.rows = rows
    self.firstDay = firstDay
  }

  convenience init?(_ allotments: [ProductAllotments], in month: Month) {
    let firstDay = month.firstDay
    let rows = allotments.map { held in
      var row = Row(product: held.product.index)
      for allotment in held.nights {
        row.nights.insert(allotment.night - firstDay)
        row.balances[allotment.night - firstDay] = allotment.balance
      }
      return row
    }
    self.init(rows: rows, firstDay: firstDay)
  }

  /// Takes the grid that it belongs to.
  func kept(in grid: RoomGrid, at property: Property, on today: Day) -> KeptRooms {
    let known = latest.withLock { $0 }
    if let known, known.today == today, known.property === property { return known }
    let kept = KeptRooms(self, in: grid, at: property, on: today)
    latest.withLock { $0 = kept }
    return kept
  }

  func isReleased(_ row: Row, day: Int, at property: Property, on today: Day) -> Bool {
    let plan = property.products[row.product].plan
    guard let releaseDay = property.plans[plan].releaseDay(of: firstDay + day) else { return false }
    return releaseDay <= today
  }

  /// By day, what is still kept for a row's product.
  func left(of row: Row, at property: Property, on today: Day) -> [Int] {
    var left = row.balances.map { max(0, $0) }
    // No night is released before an earlier one.
    for day in left.indices {
      guard isReleased(row, day: day, at: property, on: today) else { break }
      left[day] = 0
    }
    return left
  }

  /// With what a demand picks up taken off.
  func taking(_ demand: Demand, at property: Property) -> AllotmentGrid? {
    var rows = rows
    let days = firstDay..<firstDay + Month.maxDays
    for index in rows.indices {
      let product = property.products[rows[index].product]
      for (nights, count) in demand.pickUp(of: product, at: property) {
        for night in nights.clamped(to: days) where rows[index].nights.contains(night - firstDay) {
          rows[index].balances[night - firstDay] -= count
        }
      }
    }
    return AllotmentGrid(rows: rows, firstDay: firstDay)
  }

  /// About how many bytes it takes in memory, with what is worked out for a day.
  func footprint(roomCount: Int) -> Int { 400 + 100 * roomCount + 700 * rows.count }
}

extension AllotmentGrid: Equatable {
  static func == (left: AllotmentGrid, right: AllotmentGrid) -> Bool {
    left.firstDay == right.firstDay && left.rows == right.rows
  }
}

// Published grids are only shopped from, so they have no balance below zero.
extension AllotmentGrid {
  static func pack(_ grid: AllotmentGrid?, into packer: inout Packer) {
    packer.put(grid?.rows ?? []) { packer, row in
      packer.put(row.product)
      packer.put(row.nights.bits)
      packer.put(days: row.balances.map { max(0, $0) })
    }
    if let grid { packer.put(grid.firstDay.month.number) }
  }

  static func unpack(from unpacker: inout Unpacker, of property: Property) throws -> AllotmentGrid?
  {
    let rows = try unpacker.list { unpacker in
      let product: Int = try unpacker.number()
      let nights = DayMask(bits: try unpacker.number())
      let balances: [Int32] = try unpacker.days()
      guard property.products.indices.contains(product), balances.count == Month.maxDays else {
        throw CorruptData()
      }
      return Row(product: product, nights: nights, balances: balances.map(Int.init))
    }
    guard !rows.isEmpty else { return nil }
    let monthNumber: Int32 = try unpacker.number()
    return AllotmentGrid(rows: rows, firstDay: Month(number: Int(monthNumber)).firstDay)
  }
}
