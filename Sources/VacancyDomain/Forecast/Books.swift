/// What was on the books for each night, on any day before it.
package struct Books: Sendable {
  /// Rooms that were sold for a run of nights, and the days on which that sale stood.
  package struct Sale: Sendable {
    let nights: Range<Day>
    let rooms: Int
    let standing: Range<Day>

    package init(nights: Range<Day>, rooms: Int, from first: Day, until end: Day?) {
      self.nights = nights
      self.rooms = rooms
      standing = first..<max(first, end ?? Books.never)
    }

    func times(_ size: Int) -> Sale {
      Sale(
        nights: nights, rooms: rooms * size, from: standing.lowerBound, until: standing.upperBound)
    }
  }

  /// One night, as it stood at the end of one day.
  struct Tally {
    /// Rooms whose guests have arrived, and so can hardly cancel.
    var inHouse = 0
    /// The other rooms, by their `StayKind`.
    var expected = StayKind.Counts.zero
    /// Those of them that were lost later, as far as is known.
    var lost = StayKind.Counts.zero
    /// Rooms that were sold in the last `paceDays`, other than to groups.
    var recent = 0

    var sold: Int { inHouse + Int(expected.wrappedSum()) }
  }

  private struct Entry {
    let arrival: Day
    let standing: Range<Day>
    let rooms: Int32
    let kind: StayKind
  }

  static let paceDays = 14
  private static let never = Day(number: .max)

  let nights: Range<Day>
  private var entries: [[Entry]]

  /// Keeps what the sales hold of some nights.
  package init(of nights: Range<Day>, sales: [Sale]) {
    self.nights = nights
    entries = Array(repeating: [], count: nights.count)
    for (sale, kind) in zip(sales, StayKind.kinds(of: sales)) where !sale.standing.isEmpty {
      let entry = Entry(
        arrival: sale.nights.lowerBound, standing: sale.standing,
        rooms: Int32(clamping: sale.rooms), kind: kind)
      for night in sale.nights.clamped(to: nights) {
        entries[night - nights.lowerBound].append(entry)
      }
    }
  }

  /// The rooms that were sold for a night at the end of a day.
  package func sold(on night: Day, asOf day: Day) -> Int {
    entries(on: night).reduce(0) { $0 + ($1.standing.contains(day) ? Int($1.rooms) : 0) }
  }

  /// `hindsight` is the last day whose cancellations are known.
  func tally(of night: Day, asOf day: Day, hindsight: Day) -> Tally {
    var tally = Tally()
    for entry in entries(on: night) where entry.standing.contains(day) {
      let isRecent = day - entry.standing.lowerBound < Self.paceDays
      if isRecent, !entry.kind.isGroup { tally.recent += Int(entry.rooms) }
      if entry.arrival <= day {
        tally.inHouse += Int(entry.rooms)
        continue
      }
      tally.expected[entry.kind.index] &+= entry.rooms
      if entry.standing.upperBound <= hindsight { tally.lost[entry.kind.index] &+= entry.rooms }
    }
    return tally
  }

  /// The first day on which any of these nights had a sale, up to `day`.
  func firstSale(for nights: [Day], asOf day: Day) -> Day? {
    let days = nights.compactMap { entries(on: $0).lazy.map(\.standing.lowerBound).min() }
    return days.filter { $0 <= day }.min()
  }

  private func entries(on night: Day) -> [Entry] {
    nights.contains(night) ? entries[night - nights.lowerBound] : []
  }
}
