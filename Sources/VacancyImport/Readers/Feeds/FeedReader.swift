import Foundation
import VacancyDomain
import VacancyStore

/// Reads an iCalendar feed as the rooms that another channel has taken.
///
/// libical is given a line at a time: a whole calendar takes it many times its size in memory, and it passes over a
/// missing end, which here would free every night after the cut.
struct FeedReader {
  private static let longEvent = 90
  /// Each costs a query.
  private static let maxZones = 50

  private let intake: Intake
  private let property: Property
  private var zones: [String: ZoneRules] = [:]
  private var blocked: [Day: Int64] = [:]

  static func read(_ file: ImportFile, into intake: Intake) throws {
    guard let feed = intake.options.feed else {
      throw Fault("Name the feed, as in --feed airbnb, so that its next load can replace this one.")
    }
    let target = try intake.rooms(nil, of: intake.property(nil))
    let room = target.property.settings.rooms[target.rooms[0]]
    var reader = FeedReader(intake: intake, property: target.property.settings)
    try forEachEvent(in: file.text(encoding: intake.options.encoding).all()) { event in
      try intake.row(line: event.line) { try reader.add(event) }
    }
    let crowded = reader.blocked.filter { $0.value > room.count }.keys.sorted().runs
    if !crowded.isEmpty {
      let nights = listed(crowded.map { $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound) to \($0.upperBound)" })
      intake.warn(
        "feed_overlap", "Events overlap beyond the \(counted(room.count, "room")) of \(room.code): \(nights).")
    }
    let blocks = try Dates.runs(of: reader.blocked).map { ($0.dates, Int($0.count)) }
    try intake.replaceFeed(feed, room: target.rooms[0], of: target.property, with: blocks)
  }

  private static func forEachEvent(in bytes: [UInt8], _ body: (CalendarEvent) throws -> Void) throws {
    let lines = CalendarLines(bytes)
    var open: [String] = []
    var event: CalendarEvent?
    var hasCalendar = false
    while let line = lines.next()?.trimmingCharacters(in: .whitespaces) {
      let name = line.prefix(20).prefix { $0 != ":" && $0 != ";" }.uppercased()
      let component = line.dropFirst(name.count + 1).prefix(64).uppercased()
      let misplaced = Fault("BEGIN and END do not pair up here. Fetch the feed again.", line: lines.number)
      if name == "BEGIN" {
        guard open.isEmpty == (component == "VCALENDAR"), open.count < 8 else { throw misplaced }
        if component == "VEVENT" {
          guard event == nil else { throw misplaced }
          event = CalendarEvent(line: lines.number)
        }
        open.append(component)
        hasCalendar = true
      } else if name == "END" {
        guard open.popLast() == component else { throw misplaced }
        if component == "VEVENT", let event = event.take(), !event.isCancelled { try body(event) }
      } else if open.last == "VEVENT" {
        event?.take(line, named: name)
      }
    }
    guard hasCalendar, open.isEmpty else { throw Fault("The feed is cut short, before END:VCALENDAR. Fetch it again.") }
  }

  private mutating func add(_ event: CalendarEvent) throws {
    if let fault = event.fault { throw fault }
    guard let start = event.start else { throw Fault("The event has no DTSTART.") }
    // With no end, an event on a date lasts that day, and one at a time lasts no time.
    let (days, second) = ((start.second ?? 0) + (event.duration ?? (start.second == nil ? 86_400 : 0)))
      .quotientAndRemainder(dividingBy: 86_400)
    let end = event.end ?? .init(day: start.day + days, second: start.second.map { _ in second }, zone: start.zone)
    // Some channels write dates as midnights in UTC, which in the Americas would fall on the evenings before.
    let areDates = [start, end].allSatisfy { $0.second == 0 && $0.zone == CalendarEvent.utc }
    let (first, leaving) = areDates ? (start.day, end.day) : (try localDay(start), try localDay(end))
    guard leaving >= first else { throw Fault("The event ends on \(leaving), before it starts on \(first).") }
    guard leaving > first else {
      return intake.warn("empty_event", "The event on \(first) lasts no night, and blocks none.")
    }
    let nights = try Dates(from: first, to: leaving - 1).count
    try intake.count(nights: nights)
    if nights > Self.longEvent {
      intake.warn("long_event", "One event blocks \(nights) nights, from \(first) to \(leaving - 1).")
    }
    for night in first..<leaving { blocked[night, default: 0] += 1 }
  }

  private mutating func localDay(_ time: CalendarEvent.Time) throws -> Day {
    guard let second = time.second, let name = time.zone else { return time.day }
    if zones[name] == nil {
      guard zones.count < Self.maxZones else { throw Fault.final("The feed is over the limit of 50 time zones.") }
      let known = try intake.database.session { try $0.zone(named: name) }
      if known == nil {
        intake.warn(
          "unknown_zone", "The time zone '\(name.excerpt)' is not known, so its times are read as the property's.")
      }
      zones[name] = known ?? property.zone
    }
    return property.zone.day(
      at: (zones[name] ?? property.zone).instant(of: LocalTime(minutes: second / 60), on: time.day))
  }
}
