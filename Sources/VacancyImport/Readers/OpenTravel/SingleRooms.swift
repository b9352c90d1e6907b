import VacancyDomain

/// Counts that are given room by room, and are summed for each room type once all are in.
struct SingleRooms {
  private struct Entry {
    let dates: Dates
    let left: Int64
    let outOfOrder: Int64?
  }

  private static let maxEntries = 1_000_000

  private var types: [String: (target: RoomTarget, units: [String: [Entry]])] = [:]
  private var entryCount = 0

  mutating func add(_ unit: String, of target: RoomTarget, left: Int64, outOfOrder: Int64?, on dates: Dates) throws {
    guard max(left, outOfOrder ?? 0) <= Limits.count else { throw Intake.largeCount }
    guard unit.utf8.count <= 64 else { throw Fault("An InvCode is over the limit of 64 bytes.", value: unit) }
    entryCount += 1
    guard entryCount <= Self.maxEntries else {
      throw Fault.final("The file is over the limit of a million messages about single rooms. Split it.")
    }
    types["\(target.property.code.key) \(target.rooms)", default: (target, [:])].units[unit, default: []]
      .append(Entry(dates: dates, left: left, outOfOrder: outOfOrder))
  }

  mutating func finish(into intake: Intake) throws {
    defer { types = [:] }
    for (target, units) in types.values {
      for (dates, sum) in try Dates.runs(of: Self.sums(units.values, \.left)) {
        try intake.addition { try intake.setRoomsLeft(sum, of: target, on: dates) }
      }
      for (dates, sum) in try Dates.runs(of: Self.sums(units.values, \.outOfOrder)) {
        try intake.addition { try intake.set(.outOfOrder, to: sum, of: target, on: dates) }
      }
    }
  }

  /// For one room, a later message wins over an earlier.
  private static func sums(_ units: some Sequence<[Entry]>, _ count: (Entry) -> Int64?) -> [Day: Int64] {
    var sums: [Day: Int64] = [:]
    for entries in units {
      var own: [Day: Int64] = [:]
      for entry in entries {
        guard let count = count(entry) else { continue }
        let dates = entry.dates
        for day in dates.first...dates.last where dates.weekdays.pattern(from: day) & 1 == 1 { own[day] = count }
      }
      sums.merge(own, uniquingKeysWith: +)
    }
    return sums
  }
}

extension Dates {
  /// Days with equal counts, folded into runs that are within the limits.
  static func runs(of counts: [Day: Int64]) throws -> [(dates: Dates, count: Int64)] {
    var runs: [(dates: Dates, count: Int64)] = []
    for (day, count) in counts.sorted(by: { $0.key < $1.key }) {
      let last = runs.last
      let goesOn = last?.count == count && last?.dates.last == day - 1 && last?.dates.count != ImportLimits.daysInRow
      runs.append((try Dates(from: goesOn ? runs.removeLast().dates.first : day, to: day), count))
    }
    return runs
  }
}
