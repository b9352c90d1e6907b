import Sheets
import VacancyDomain

/// The `BookingLimit`s that a notification gives plan by plan. The plans of a room type share its
/// rooms here, so they must agree.
struct PlanLimits {
  private struct Entry {
    let plan: String
    let limit: Int64
    let dates: Dates
    let line: Int
  }

  private static let maxEntries = 1_000_000

  /// By property and room type, in the order of the messages.
  private var entries: [String: [Entry]] = [:]
  private var entryCount = 0

  mutating func add(_ limit: Int64, plan: String, of target: RoomTarget, on dates: Dates, line: Int)
    throws
  {
    entryCount += target.rooms.count
    guard entryCount <= Self.maxEntries else {
      throw Fault.final(
        "The file is over the limit of a million booking limits for single plans. Split it.")
    }
    let entry = Entry(plan: plan.excerpt, limit: limit, dates: dates, line: line)
    for room in target.rooms {
      let name = "\(target.property.code) \(target.property.settings.rooms[room].code)"
      entries[name, default: []].append(entry)
    }
  }

  mutating func finish(into intake: Intake) throws {
    defer { entries = [:] }
    for (room, given) in entries.sorted(by: { $0.key < $1.key }) {
      if let fault = Self.disagreement(among: given, of: room) { try intake.refuse(fault) }
    }
  }

  /// For one plan, a later message wins over an earlier.
  private static func disagreement(among given: [Entry], of room: String) -> Fault? {
    let byPlan = Dictionary(grouping: given) { $0.plan.lowercased() }
    guard byPlan.count > 1 else { return nil }
    var agreed: [Day: Entry] = [:]
    let inOrder = byPlan.values.sorted { ($0[0].line, $0[0].plan) < ($1[0].line, $1[0].plan) }
    for entries in inOrder {
      var own: [Day: Entry] = [:]
      for entry in entries {
        for day in entry.dates.eachDay { own[day] = entry }
      }
      let disputed = own.filter { day, entry in
        agreed[day] != nil && agreed[day]?.limit != entry.limit
      }
      if let (day, entry) = disputed.min(by: { $0.key < $1.key }), let other = agreed[day] {
        return Fault(
          """
          On \(day), \(room) has \(other.limit) left on \(other.plan) and \(entry.limit) on \
          \(entry.plan). Its plans share their rooms, so send one BookingLimit, and close a \
          plan with RestrictionStatus.
          """,
          line: entry.line, column: "AvailStatusMessage/@BookingLimit")
      }
      agreed.merge(own) { earlier, _ in earlier }
    }
    return nil
  }
}
