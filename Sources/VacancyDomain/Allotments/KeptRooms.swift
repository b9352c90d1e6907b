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
  /// By room type and then by day, the rooms that are free and kept for nobody. A booking works
  /// this out anew, so it is empty for each room type of which nothing is kept.
  let general: [[Int]]
  let holders: [Holder]

  init(_ allotments: AllotmentGrid, in grid: RoomGrid, at property: Property, on today: Day) {
    self.today = today
    self.property = property

    var general = [[Int]](repeating: [], count: grid.roomCount)
    holders = allotments.rows.map { row in
      let room = property.products[row.product].room
      let left = allotments.left(of: row, at: property, on: today)
      for bed in property.beds(of: room) {
        if general[bed.room].isEmpty { general[bed.room] = grid.freeInAll(room: bed.room) }
        for day in left.indices {
          general[bed.room][day] = max(0, general[bed.room][day] - left[day] * bed.count)
        }
      }
      // Where allotments have been forced beyond the rooms, the first to book gets the last.
      let free = left.indices.map { day in min(left[day], grid.freeInAll(room: room, day: day)) }
      return Holder(product: row.product, nights: row.nights, free: free)
    }

    for whole in general.indices {
      for part in property.parts(of: whole) where !general[part.room].isEmpty {
        if general[whole].isEmpty { general[whole] = grid.freeInAll(room: whole) }
        for day in 0..<Month.maxDays {
          general[whole][day] = min(general[whole][day], general[part.room][day] / part.count)
        }
      }
    }
    self.general = general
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
    guard let kept, !kept.general[room].isEmpty else { return grid.freeInAll(room: room, day: day) }
    return kept.general[room][day]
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
    guard let kept, !kept.general[room].isEmpty else {
      return grid.days(among: days, withAtLeast: wanted, of: room)
    }
    let free = kept.general[room]
    var found = DayMask()
    for day in days where free[day] >= wanted { found.insert(day) }
    return found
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
