import Sheets
import VacancyDomain

/// What a VEVENT, or one observance of a time zone, says about when it is. The rest may name a
/// guest, and is not kept.
struct CalendarEvent {
  let line: Int
  private(set) var uid: String?
  /// Airbnb's number for the reservation, from the link to it.
  private(set) var number: String?
  private(set) var title: EventTitle?
  private(set) var start: CalendarTime?
  private var end: CalendarTime?
  /// In seconds.
  private var duration: Int?

  private(set) var rules: [RepeatRule] = []
  private(set) var addedDates: [(start: CalendarTime, end: CalendarTime?)] = []
  private(set) var exceptions: [CalendarTime] = []
  /// The occurrence of a repeating event that this one stands in for.
  private(set) var replaces: CalendarTime?

  /// An observance's offsets from UTC, in seconds.
  private(set) var offsetBefore: Int?
  private(set) var offsetAfter: Int?

  private(set) var isCancelled = false
  /// The first thing in it that cannot be read. It matters only if the event blocks anything.
  private(set) var fault: Fault?

  init(line: Int) { self.line = line }

  var repeats: Bool { !rules.isEmpty || !addedDates.isEmpty }

  /// Whether the channel says that it has sold these nights itself.
  var isReservation: Bool { number != nil || title?.marksReservation == true }

  /// An event on a date lasts that day, if it has no end or ends on the same date. One at a time
  /// may last no time.
  func end(from start: CalendarTime) -> CalendarTime {
    let stated = end ?? start.adding(seconds: duration ?? 0)
    let isOneDate = start.second == nil && stated.second == nil && stated.day == start.day
    return isOneDate ? start.adding(days: 1) : stated
  }

  mutating func take(_ line: ContentLine) {
    do {
      try read(line)
    } catch {
      fault = fault ?? error
    }
  }

  private mutating func read(_ line: ContentLine) throws(Fault) {
    switch line.name {
    case "UID": uid = String(line.value)
    case "SUMMARY": title = EventTitle(line.unescapedValue)
    case "DESCRIPTION": number = Self.reservationNumber(in: line.value)
    case "STATUS": isCancelled = line.value.uppercased() == "CANCELLED"
    case "DTSTART": try Self.setOnce(&start, to: line.time, from: line)
    case "DTEND": try Self.setOnce(&end, to: line.time, from: line)
    case "DURATION":
      try Self.setOnce(&duration, to: CalendarTime.seconds(inDuration: line.value), from: line)
    case "TZOFFSETFROM": try Self.setOnce(&offsetBefore, to: Self.offset(line.value), from: line)
    case "TZOFFSETTO": try Self.setOnce(&offsetAfter, to: Self.offset(line.value), from: line)
    case "RRULE" where !line.value.isEmpty: rules.append(try RepeatRule(line))
    case "RDATE":
      guard let periods = line.periods else { throw line.unreadable }
      addedDates += periods
    case "EXDATE":
      guard let periods = line.periods else { throw line.unreadable }
      exceptions += periods.map(\.start)
    case "EXRULE":
      throw Fault("A rule of exceptions is not read. List them with EXDATE.", column: line.name)
    case "RECURRENCE-ID":
      guard line.parameter("RANGE") == nil else {
        throw Fault(
          "A change to all later occurrences is not read. Split the series in two.",
          column: line.name)
      }
      try Self.setOnce(&replaces, to: line.time, from: line)
    default: break
    }
  }

  private static func reservationNumber(in description: Substring) -> String? {
    for lead in ["/reservations/details/", "/reservation/itinerary?code="] {
      guard let found = description.utf8.firstRange(of: lead.utf8) else { continue }
      let afterLead = description[found.upperBound...]
      let number = afterLead.prefix { $0.isASCII && ($0.isUppercase || $0.isNumber) }
      if (6...20).contains(number.count) { return String(number) }
    }
    return nil
  }

  private static func setOnce<Value>(
    _ property: inout Value?, to value: Value?, from line: ContentLine
  ) throws(Fault) {
    guard property == nil, let value else { throw line.unreadable }
    property = value
  }

  /// Reads `+0100` or `-043000`.
  private static func offset(_ text: Substring) -> Int? {
    let hasSign = text.first == "+" || text.first == "-"
    guard hasSign, text.count == 5 || text.count == 7 else { return nil }
    guard let hours = UInt8(text.dropFirst().prefix(2)), hours < 24 else { return nil }
    guard let minutes = UInt8(text.dropFirst(3).prefix(2)) else { return nil }
    let seconds = 3600 * Int(hours) + 60 * Int(minutes)
    return text.first == "-" ? -seconds : seconds
  }
}
