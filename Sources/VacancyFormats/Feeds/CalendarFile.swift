import Foundation
import Sheets
import VacancyDomain

/// The events and time zones of an iCalendar file.
///
/// It is not given to libical whole. That takes many times the file's size in memory, and passes
/// over a missing end, which here would free every night after the cut.
struct CalendarFile {
  private static let maxDepth = 8
  /// Events, observances, rules and listed dates together.
  private static let maxEntries = 500_000

  private(set) var events: [CalendarEvent] = []
  /// The observances of each VTIMEZONE, by its TZID.
  private(set) var zones: [String: [CalendarEvent]] = [:]

  /// The components that have begun and not ended, outermost first.
  private var open: [String] = []
  private var event: CalendarEvent?
  private var zone: (name: String?, observances: [CalendarEvent]) = (nil, [])
  private var entries = 0

  init(_ bytes: [UInt8]) throws {
    var hasCalendar = false
    for line in CalendarLines(bytes) {
      switch line.name {
      case "BEGIN": try begin(line)
      case "END": try end(line)
      default: try take(line)
      }
      hasCalendar = hasCalendar || !open.isEmpty
    }
    guard hasCalendar, open.isEmpty else {
      throw Fault("The feed is cut short, before END:VCALENDAR. Fetch it again.")
    }
  }

  private mutating func begin(_ line: ContentLine) throws {
    let component = line.value.uppercased()
    let isAtItsLevel = component == "VCALENDAR" ? open.isEmpty : !open.isEmpty
    guard isAtItsLevel, open.count < Self.maxDepth else {
      throw Self.misplaced(line)
    }
    if Self.hasTimes(component) {
      guard event == nil else { throw Self.misplaced(line) }
      event = CalendarEvent(line: line.number)
      try count(1)
    }
    if component == "VTIMEZONE" { zone = (nil, []) }
    open.append(component)
  }

  private mutating func end(_ line: ContentLine) throws {
    let component = line.value.uppercased()
    guard open.popLast() == component else { throw Self.misplaced(line) }
    if component == "VTIMEZONE", let name = zone.name { zones[name] = zone.observances }
    guard Self.hasTimes(component), let finished = event.take() else { return }
    if component == "VEVENT" { events.append(finished) } else { zone.observances.append(finished) }
  }

  private mutating func take(_ line: ContentLine) throws {
    guard let component = open.last else { return }
    if component == "VTIMEZONE", line.name == "TZID" { zone.name = line.unescapedValue }
    guard Self.hasTimes(component) else { return }
    // A list is counted before it is read, so that one vast line is refused too.
    if ["RRULE", "RDATE", "EXDATE"].contains(line.name) {
      let commas = line.value.utf8.count { $0 == UInt8(ascii: ",") }
      try count(1 + commas)
    }
    event?.take(line)
  }

  private mutating func count(_ more: Int) throws {
    entries += more
    guard entries <= Self.maxEntries else {
      throw Fault.final("The feed is over the limit of 500,000 events and listed dates.")
    }
  }

  private static func hasTimes(_ component: String) -> Bool {
    component == "VEVENT" || component == "STANDARD" || component == "DAYLIGHT"
  }

  private static func misplaced(_ line: ContentLine) -> Fault {
    Fault("BEGIN and END do not pair up here. Fetch the feed again.", line: line.number)
  }
}
