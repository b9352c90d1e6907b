/// The rooms free on each night of a month. It stands apart from the rates, so that a booking rebuilds no prices.
package final class RoomGrid: Sendable {
  let roomCount: Int
  /// Night by night, the rooms free of each type.
  let counts: [Int32]
  /// Laid out alike: each type's own balance, which is below zero where it is oversold and ignores a whole's parts.
  /// A sale reads these. Wherever they equal `counts`, the two share their memory.
  private let balances: [Int32]
  /// By the index of each extra that has a stock, what is left of it on each night. Published grids have none, since
  /// calendars and searches have no extras.
  private let extras: [Int: [Int32]]

  /// For published counts.
  init(roomCount: Int, counts: [Int32]) {
    self.roomCount = roomCount
    self.counts = counts
    balances = counts
    extras = [:]
  }

  private init(balances: [Int32], extras: [Int: [Int32]], at property: Property) {
    let roomCount = property.rooms.count
    var counts = balances
    for room in 0..<roomCount {
      let parts = property.parts(of: room)
      for start in stride(from: 0, to: balances.count, by: roomCount) {
        let free = RoomStock.free(of: room, madeOf: parts) { Int(balances[start + $0]) }
        if free != counts[start + room] { counts[start + room] = Int32(free) }
      }
    }
    self.roomCount = roomCount
    self.counts = counts
    self.balances = balances
    self.extras = extras
  }

  package convenience init(_ month: Month, of property: Property, from records: StoredMonths) {
    let stock = records.stock(of: property, in: month)
    var balances = [Int32](repeating: 0, count: Month.maxDays * stock.count)
    for (room, nights) in stock.enumerated() {
      for (day, night) in nights.enumerated() { balances[day * stock.count + room] = Int32(clamping: night.balance) }
    }
    var extras: [Int: [Int32]] = [:]
    for index in property.extras {
      guard let stock = property.charges[index].extra?.stock else { continue }
      extras[index] = records.taken(ofExtra: property.charges[index].code, in: month).map {
        Int32(clamping: stock - $0)
      }
    }
    self.init(balances: balances, extras: extras, at: property)
  }

  func free(room: Int, day: Int) -> Int { Int(counts[day * roomCount + room]) }

  /// How many of an extra, given by its index among the charges, can still be had. `Int.max` if it has no stock.
  func stockLeft(extra: Int, day: Int) -> Int { max(0, balance(of: .extra(extra), day: day)) }

  func balance(of item: Demand.Item, day: Int) -> Int {
    switch item {
    case .room(let room): Int(balances[day * roomCount + room])
    case .extra(let extra): extras[extra].map { Int($0[day]) } ?? .max
    }
  }

  /// With the part of a demand that falls in its month taken off.
  func taking(_ demand: Demand, in month: Month, at property: Property) -> RoomGrid {
    var balances = balances
    var extras = extras
    for (slot, count) in demand.counts where month.days.contains(slot.night) {
      let day = slot.night - month.firstDay
      switch slot.item {
      case .room(let room): balances[day * roomCount + room] &-= Int32(clamping: count)
      case .extra(let extra): extras[extra]?[day] &-= Int32(clamping: count)
      }
    }
    return RoomGrid(balances: balances, extras: extras, at: property)
  }

  /// About how many bytes it takes in memory.
  package var footprint: Int { 96 + 4 * (balances == counts ? 1 : 2) * counts.count + 200 * extras.count }
}
