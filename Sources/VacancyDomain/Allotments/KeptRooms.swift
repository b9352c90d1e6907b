/// How a month's free rooms are divided on one day, between its allotments and general sale.
final class KeptRooms: Sendable {
  /// A product that has an allotment on some nights.
  struct Holder {
    let product: Int
    let nights: DayMask
    /// By day, what it can sell on those nights.
    let free: [Int]
  }

  let today: Day
  let property: Property
  /// By room type and then by night, the rooms that are free and kept for nobody.
  let general: PackedNumbers
  let holders: [Holder]

  init(_ allotments: AllotmentGrid, in grid: RoomGrid, at property: Property, on today: Day) {
    self.today = today
    self.property = property

    var unallotted: [Int64] = []
    unallotted.reserveCapacity(grid.roomCount * Month.maxDays)
    grid.counts.forEach(in: 0..<grid.roomCount * Month.maxDays) { unallotted.append($0) }
    holders = allotments.rows.map { row in
      let room = property.products[row.product].room
      let beds = property.beds(of: room)
      var free = [Int](repeating: 0, count: Month.maxDays)
      for day in row.balances.indices where row.balances[day] > 0 {
        guard !allotments.isReleased(row, day: day, at: property, on: today) else { continue }
        let left = row.balances[day]
        // Where allotments have been forced beyond the rooms, the first to book gets the last.
        free[day] = min(left, grid.freeInAll(room: room, day: day))
        for bed in beds {
          unallotted[RoomGrid.index(room: bed.room, day: day)] -= Int64(left * bed.count)
        }
      }
      return Holder(product: row.product, nights: row.nights, free: free)
    }
    general = PackedNumbers(RoomGrid.free(from: unallotted, at: property))
  }

  func holder(_ product: Int) -> Int? { holders.indices.first { holders[$0].product == product } }
}

/// The rooms that can be sold on each night of a month, as of one day. Shopping reads no others.
struct RoomsOnSale {
  private let grid: RoomGrid
  /// `nil` in a month without allotments.
  private let kept: KeptRooms?

  @inline(__always)
  init(_ grid: RoomGrid, at property: Property, on today: Day) {
    self.grid = grid
    kept = grid.allotments?.kept(in: grid, at: property, on: today)
  }

  @inline(__always)
  var hasAllotments: Bool { kept != nil }

  /// For general sale.
  @inline(__always)
  func free(room: Int, day: Int) -> Int {
    guard let kept else { return grid.freeInAll(room: room, day: day) }
    return Int(kept.general[RoomGrid.index(room: room, day: day)])
  }

  /// What is left of a product's allotment, or `nil` if it has none on that night.
  @inline(__always)
  func allotted(to product: Int, day: Int) -> Int? {
    guard let kept, let index = kept.holder(product) else { return nil }
    return kept.holders[index].nights.contains(day) ? kept.holders[index].free[day] : nil
  }

  /// What a product can sell: its allotment where it has one, and otherwise as for general sale.
  @inline(__always)
  func free(for product: Product, day: Int) -> Int {
    allotted(to: product.index, day: day) ?? free(room: product.room, day: day)
  }

  /// Those of some days on which a room type has so many free for general sale.
  @inline(__always)
  func days(among days: Range<Int>, withAtLeast wanted: Int, of room: Int) -> DayMask {
    guard let kept else { return grid.counts.days(among: days, withAtLeast: wanted, inRow: room) }
    return kept.general.days(among: days, withAtLeast: wanted, inRow: room)
  }

  /// The same for a product, given its room type's.
  func days(
    among days: Range<Int>, withAtLeast wanted: Int, for product: Int, otherwise general: DayMask
  ) -> DayMask {
    guard let kept, let index = kept.holder(product) else { return general }
    let holder = kept.holders[index]
    var found = DayMask(bits: general.bits & ~holder.nights.bits)
    for day in days where holder.free[day] >= wanted { found.insert(day) }
    return found
  }
}

extension PackedNumbers {
  /// Of a table with a row of days for each of several things.
  @inline(__always)
  fileprivate func days(among days: Range<Int>, withAtLeast wanted: Int, inRow row: Int) -> DayMask
  {
    var bits: UInt32 = 0
    var day = UInt32(truncatingIfNeeded: days.lowerBound)
    forEach(in: days.inRow(row)) { free in
      bits |= (free >= wanted ? 1 : 0) &<< day
      day &+= 1
    }
    return DayMask(bits: bits)
  }
}

extension Grids {
  func roomsOnSale(in month: Month, on today: Day) -> RoomsOnSale {
    RoomsOnSale(self[month].rooms, at: property, on: today)
  }

  /// The rooms of a type that are free for general sale.
  package func free(room: Int, on night: Day, today: Day) -> Int {
    roomsOnSale(in: night.month, on: today).free(room: room, day: night.indexInMonth)
  }

  /// The rooms that a product can sell.
  package func free(for product: Product, on night: Day, today: Day) -> Int {
    roomsOnSale(in: night.month, on: today).free(for: product, day: night.indexInMonth)
  }

  /// What is left of a product's allotment, or `nil` if it has none on that night.
  package func allotted(to product: Product, on night: Day, today: Day) -> Int? {
    roomsOnSale(in: night.month, on: today).allotted(to: product.index, day: night.indexInMonth)
  }

  /// The products that have an allotment in any month that these days touch.
  package func holders(on days: Range<Day>) -> [Int] {
    var holders: [Int] = []
    guard !days.isEmpty else { return holders }
    for month in days.months {
      guard let allotments = self[month].rooms.allotments else { continue }
      for row in allotments.rows where !holders.contains(row.product) {
        holders.append(row.product)
      }
    }
    return holders
  }
}
