import Sheets
import VacancyDomain

/// Counts that are given room by room, and are summed for each room type once all of a notification
/// is in.
struct SingleRooms {
  private struct Entry {
    let dates: Dates
    let left: Int64
    let outOfOrder: Int64?
  }

  private struct RoomType {
    let target: RoomTarget
    /// The first that names one of its rooms, for a refusal.
    let control: Element
    var units: [String: [Entry]] = [:]
  }

  private static let maxEntries = 1_000_000

  private var types: [String: RoomType] = [:]
  private var entryCount = 0

  mutating func add(
    _ unit: String, of target: RoomTarget, left: Int64, outOfOrder: Int64?, on dates: Dates,
    control: Element
  ) throws {
    guard max(left, outOfOrder ?? 0) <= Limits.count else { throw Intake.largeCount }
    guard unit.utf8.count <= 64 else {
      throw Fault("An InvCode is over the limit of 64 bytes.", value: unit)
    }
    entryCount += 1
    guard entryCount <= Self.maxEntries else {
      throw Fault.final(
        "The file is over the limit of a million messages about single rooms. Split it.")
    }
    let key = "\(target.property.code.key) \(target.rooms)"
    let entry = Entry(dates: dates, left: left, outOfOrder: outOfOrder)
    let unseen = RoomType(target: target, control: control)
    types[key, default: unseen].units[unit, default: []].append(entry)
  }

  /// In a complete set, a room that is not named is not free. Otherwise nothing is known of it, and
  /// no sum can be made.
  mutating func finish(isCompleteSet: Bool, into intake: Intake) throws {
    defer { types = [:] }
    for (_, type) in types.sorted(by: { $0.key < $1.key }) {
      if !isCompleteSet, let fault = Self.incompleteness(of: type) {
        try intake.refuse(fault)
        continue
      }
      for (dates, sum) in try Self.runs(of: Self.sums(of: type, \.left)) {
        try intake.addition { try intake.setRoomsLeft(sum, of: type.target, on: dates) }
      }
      for (dates, sum) in try Self.runs(of: Self.sums(of: type, \.outOfOrder)) {
        try intake.addition {
          try intake.set(.outOfOrder, to: sum == 0 ? nil : sum, of: type.target, on: dates)
        }
      }
    }
  }

  private static func incompleteness(of type: RoomType) -> Fault? {
    let room = type.target.property.settings.rooms[type.target.rooms[0]]
    let named = sums(of: type) { _ in 1 }
    let incomplete = named.filter { $0.value < room.count }
    guard let (night, count) = incomplete.min(by: { $0.key < $1.key }) else { return nil }
    return type.control.fault(
      """
      On \(night) this names \(count) of the \(room.count) rooms of \(room.code), which are \
      counted together. Name every room, send a CompleteSet, or give the type's count without \
      InvCode.
      """,
      in: "InvCode")
  }

  /// For one room, a later message wins over an earlier.
  private static func sums(of type: RoomType, _ count: (Entry) -> Int64?) -> [Day: Int64] {
    var sums: [Day: Int64] = [:]
    for entries in type.units.values {
      var own: [Day: Int64] = [:]
      for entry in entries {
        guard let count = count(entry) else { continue }
        for day in entry.dates.eachDay { own[day] = count }
      }
      sums.merge(own, uniquingKeysWith: +)
    }
    return sums
  }

  /// Days with equal counts, folded into runs that are within the limit for a row.
  private static func runs(of counts: [Day: Int64]) throws -> [(dates: Dates, count: Int64)] {
    var runs: [(dates: Dates, count: Int64)] = []
    for (day, count) in counts.sorted(by: { $0.key < $1.key }) {
      var first = day
      if let last = runs.last, last.count == count, last.dates.last == day - 1,
        last.dates.count < ImportLimits.daysInRow
      {
        first = runs.removeLast().dates.first
      }
      runs.append((try Dates(from: first, to: day), count))
    }
    return runs
  }
}
