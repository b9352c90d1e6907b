import CICal
import Sheets
import VacancyDomain

/// An RRULE. Nights are all that matter here, so it is expanded into days, and may give at most one
/// occurrence on each.
struct RepeatRule {
  /// The parts that libical expands. It is not given the rule's end, which may be on another clock
  /// than the start.
  private let pattern: String
  private let isDailyOrWeekly: Bool
  private let count: Int?
  let until: CalendarTime?
  private let unreadable: Fault

  init(_ line: ContentLine) throws(Fault) {
    let refusal = { (message: Message) in
      Fault(message, value: String(line.value), column: line.name)
    }
    let unreadable = refusal(
      "The rule cannot be read, or gives no date. List the dates with RDATE.")
    self.unreadable = unreadable
    guard line.value.utf8.count <= 2000 else { throw unreadable }
    var parts: [String: String] = [:]
    for part in line.value.uppercased().split(separator: ";") {
      let pair = part.split(separator: "=", maxSplits: 1).map(String.init)
      guard pair.count == 2, parts.updateValue(pair[1], forKey: pair[0]) == nil else {
        throw unreadable
      }
    }

    let frequency = parts["FREQ"] ?? ""
    let timesOfDay = ["BYHOUR", "BYMINUTE", "BYSECOND"].compactMap { parts.removeValue(forKey: $0) }
    guard !["HOURLY", "MINUTELY", "SECONDLY"].contains(frequency),
      !timesOfDay.joined().contains(",")
    else {
      throw refusal(
        "An event that repeats within a day is not read. Make it daily, or leave it out.")
    }
    isDailyOrWeekly = frequency == "DAILY" || frequency == "WEEKLY"
    // libical passes over these, or expands them wrongly.
    var unsupported = ["RSCALE", "BYWEEKNO"] + (isDailyOrWeekly ? ["BYSETPOS"] : [])
    if isDailyOrWeekly, parts["BYMONTHDAY"]?.contains("-") == true {
      unsupported.append("BYMONTHDAY")
    }
    if let name = unsupported.first(where: parts.keys.contains) {
      throw refusal("\(name) is not read in such a rule. List the dates with RDATE.")
    }

    let countText = parts.removeValue(forKey: "COUNT")
    let untilText = parts.removeValue(forKey: "UNTIL")
    count = countText.flatMap { Int($0) }
    until = untilText.flatMap { CalendarTime($0, zone: nil) }
    let hasValidCount = countText == nil || (count ?? 0) > 0
    let hasValidUntil = untilText == nil || until != nil
    let interval = Int(parts["INTERVAL"] ?? "1") ?? 0
    guard hasValidCount, hasValidUntil, (1...10_000).contains(interval) else {
      throw unreadable
    }
    pattern = parts.map { "\($0.key)=\($0.value)" }.sorted().joined(separator: ";")
  }

  /// The days of its occurrences after the first, up to `limit`. They may run a day past `until`,
  /// which the caller applies exactly.
  func days(after first: Day, through limit: Day, budget: inout RepeatBudget) throws -> [Day] {
    let last = min(limit, until.map { $0.day + 1 } ?? limit)
    guard first < last else { return [] }
    var rule = icalrecurrencetype_from_string(pattern)
    rule.until = Self.date(last)
    guard rule.freq != ICAL_NO_RECURRENCE,
      let iterator = icalrecur_iterator_new(rule, Self.date(first))
    else {
      throw unreadable
    }
    defer { icalrecur_iterator_free(iterator) }

    var days: [Day] = []
    var reached = last
    // The first occurrence counts, whether or not it fits the rule.
    while days.count + 1 < count ?? .max {
      let next = icalrecur_iterator_next(iterator)
      guard let day = Day(year: Int(next.year), month: Int(next.month), day: Int(next.day)),
        day <= last
      else { break }
      if day > first { days.append(day) }
    }
    if days.count + 1 == count { reached = days.last ?? first }
    // A daily rule looks at every day that it passes, and a monthly or yearly one only at those
    // that it gives.
    let daysPassed = reached - first
    try budget.spend(isDailyOrWeekly ? daysPassed : days.count + daysPassed / 30)
    return days
  }

  private static func date(_ day: Day) -> icaltimetype {
    // A null date has the hour -1, which would take a day off each step.
    var date = icaltime_null_time()
    date.is_date = 1
    date.year = Int32(day.parts.year)
    date.month = Int32(day.parts.month)
    date.day = Int32(day.parts.day)
    return date
  }
}
