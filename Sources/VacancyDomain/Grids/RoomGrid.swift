/// The rooms free on each night of a month. It stands apart from the rates, so that a booking
/// rebuilds no prices.
package final class RoomGrid: Sendable {
  let roomCount: Int
  /// By room type and then by night, the rooms free, with those that are kept for an allotment.
  let counts: PackedNumbers
  /// Laid out alike: each type's own balance, which is below zero where it is oversold and ignores
  /// a whole's parts. A sale reads these. It is `nil` where they all equal `counts`.
  private let balances: [Int64]?
  /// By the index of each extra that has a stock, what is left of it on each night. Published grids
  /// have none, since calendars and searches have no extras.
  private let extras: [Int: [Int32]]
  let allotments: AllotmentGrid?

  /// For published counts.
  init(roomCount: Int, counts: PackedNumbers, allotments: AllotmentGrid?) {
    self.roomCount = roomCount
    self.counts = counts
    self.allotments = allotments
    balances = nil
    extras = [:]
  }

  private init(
    balances: [Int64], extras: [Int: [Int32]], allotments: AllotmentGrid?, at property: Property
  ) {
    let counts = Self.free(from: balances, at: property)
    roomCount = property.rooms.count
    self.counts = PackedNumbers(counts)
    self.balances = balances == counts ? nil : balances
    self.extras = extras
    self.allotments = allotments
  }

  /// The rooms free that some balances make, in the same layout.
  private static func free(from balances: [Int64], at property: Property) -> [Int64] {
    var counts = balances
    for room in property.rooms.indices {
      let parts = property.parts(of: room)
      for day in 0..<Month.maxDays {
        let free = RoomStock.free(of: room, madeOf: parts) { part in
          Int(balances[index(room: part, day: day)])
        }
        counts[index(room: room, day: day)] = Int64(free)
      }
    }
    return counts
  }

  package convenience init(_ month: Month, of property: Property, from records: StoredMonths) {
    let stock = records.stock(of: property, in: month)
    var balances = [Int64](repeating: 0, count: Month.maxDays * stock.count)
    for (room, nights) in stock.enumerated() {
      for (day, night) in nights.enumerated() {
        balances[Self.index(room: room, day: day)] = Int64(Int32(clamping: night.balance))
      }
    }
    var extras: [Int: [Int32]] = [:]
    for index in property.extras {
      guard let stock = property.charges[index].extra?.stock else { continue }
      let taken = records.taken(ofExtra: property.charges[index].code, in: month)
      extras[index] = taken.map { Int32(clamping: stock - $0) }
    }
    let allotments = AllotmentGrid(records.allotments(at: property, in: month), in: month)
    self.init(balances: balances, extras: extras, allotments: allotments, at: property)
  }

  @inline(__always)
  private static func index(room: Int, day: Int) -> Int { room &* Month.maxDays &+ day }

  /// With the rooms that are kept for an allotment. `RoomsOnSale` has what can be sold.
  @inline(__always)
  func freeInAll(room: Int, day: Int) -> Int { Int(counts[Self.index(room: room, day: day)]) }

  /// The same, for each day.
  func freeInAll(room: Int) -> [Int] { (0..<Month.maxDays).map { freeInAll(room: room, day: $0) } }

  /// Those of some days on which `freeInAll` is at least so many.
  @inline(__always)
  func days(among days: Range<Int>, withAtLeast wanted: Int, of room: Int) -> DayMask {
    var bits: UInt32 = 0
    var day = UInt32(truncatingIfNeeded: days.lowerBound)
    counts.forEach(in: days.inRow(room)) { free in
      bits |= (free >= wanted ? 1 : 0) &<< day
      day &+= 1
    }
    return DayMask(bits: bits)
  }

  /// How many of an extra, given by its index among the charges, can still be had. `Int.max` if it
  /// has no stock.
  func stockLeft(extra: Int, day: Int) -> Int { max(0, balance(of: .extra(extra), day: day)) }

  func balance(of item: Demand.Item, day: Int) -> Int {
    switch item {
    case .room(let room):
      balances.map { Int($0[Self.index(room: room, day: day)]) } ?? freeInAll(room: room, day: day)
    case .extra(let extra): extras[extra].map { Int($0[day]) } ?? .max
    }
  }

  /// With the part of a demand that falls in its month taken off.
  func taking(_ demand: Demand, in month: Month, at property: Property) -> RoomGrid {
    var balances = balances ?? (0..<roomCount * Month.maxDays).map { counts[$0] }
    var extras = extras
    for (slot, count) in demand.counts where month.days.contains(slot.night) {
      let day = slot.night - month.firstDay
      switch slot.item {
      case .room(let room): balances[Self.index(room: room, day: day)] -= Int64(count)
      case .extra(let extra): extras[extra]?[day] &-= Int32(clamping: count)
      }
    }
    let allotments = allotments?.taking(demand, at: property)
    return RoomGrid(balances: balances, extras: extras, allotments: allotments, at: property)
  }

  /// About how many bytes it takes in memory.
  package var footprint: Int {
    let ofRooms = counts.footprint + (balances?.footprint ?? 0)
    let ofAllotments = allotments?.footprint(roomCount: roomCount) ?? 0
    return 80 + ofRooms + ofAllotments + 200 * extras.count
  }
}

extension RoomGrid: Equatable {
  package static func == (left: RoomGrid, right: RoomGrid) -> Bool {
    if left === right { return true }
    return left.roomCount == right.roomCount && left.counts == right.counts
      && left.balances == right.balances
      && left.extras == right.extras
      && left.allotments == right.allotments
  }
}
