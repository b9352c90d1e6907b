/// The rooms free on each night of a month. It stands apart from the rates, so that a booking rebuilds no prices.
package final class RoomGrid: Sendable {
  let roomCount: Int
  /// Night by night, a count for each room type.
  let counts: [Int32]

  init(roomCount: Int, counts: [Int32]) {
    self.roomCount = roomCount
    self.counts = counts
  }

  package convenience init(_ month: Month, of property: Property, from records: StoredMonths) {
    let stock = records.stock(of: property, in: month)
    var counts = [Int32](repeating: 0, count: Month.maxDays * stock.count)
    for (room, nights) in stock.enumerated() {
      for (day, night) in nights.enumerated() { counts[day * stock.count + room] = Int32(clamping: night.free) }
    }
    self.init(roomCount: stock.count, counts: counts)
  }

  func free(room: Int, day: Int) -> Int { Int(counts[day * roomCount + room]) }

  func taking(_ count: Int, of room: Int, on days: [Int]) -> RoomGrid {
    var counts = counts
    for day in days { counts[day * roomCount + room] -= Int32(count) }
    return RoomGrid(roomCount: roomCount, counts: counts)
  }

  /// About how many bytes it takes in memory.
  package var footprint: Int { 96 + 4 * counts.count }
}
