import Sheets
import VacancyDomain

/// Turns a calendar's times into instants. A zone is the one that the file defines, or else the
/// database's of that name.
struct FeedClocks {
  /// Each costs a query, or the expansion of its rules.
  private static let maxZones = 50

  var budget = RepeatBudget()
  private let intake: Intake
  private let ownZone: ZoneRules
  private let definitions: [String: [CalendarEvent]]
  private let lastDay: Day
  private var known = [CalendarTime.utc: ZoneRules(name: CalendarTime.utc, periods: [])]

  /// A zone's rules are followed up to `lastDay`.
  init(for calendar: CalendarFile, at property: Property, through lastDay: Day, intake: Intake) {
    self.intake = intake
    self.lastDay = lastDay
    ownZone = property.zone
    definitions = calendar.zones
  }

  /// A date is taken at its start, and a time with no zone on the property's clock.
  mutating func instant(of time: CalendarTime) throws -> Instant {
    let zone = try time.zone.map { try self.zone(named: $0) } ?? ownZone
    return zone.instant(of: LocalTime(minutes: (time.second ?? 0) / 60), on: time.day)
  }

  /// The property's date at that time.
  mutating func localDay(of time: CalendarTime) throws -> Day {
    time.zone == nil ? time.day : ownZone.day(at: try instant(of: time))
  }

  private mutating func zone(named name: String) throws -> ZoneRules {
    if let zone = known[name] { return zone }
    guard known.count <= Self.maxZones else {
      throw Fault.final("The feed is over the limit of 50 time zones.")
    }
    let found = try definedZone(named: name) ?? intake.catalog.zone(named: name)
    if found == nil {
      intake.warn(
        "unknown_zone",
        "The time zone '\(name.excerpt)' is not known, so its times are read as the property's.")
    }
    known[name] = found ?? ownZone
    return found ?? ownZone
  }

  /// `nil` if the file has no VTIMEZONE of this name, or one that is incomplete.
  private mutating func definedZone(named name: String) throws -> ZoneRules? {
    var changes: [(at: Int, from: Int, to: Int)] = []
    for observance in definitions[name] ?? [] {
      guard observance.fault == nil, let start = observance.start,
        let before = observance.offsetBefore,
        let after = observance.offsetAfter
      else { return nil }
      let onsets = try onsets(of: observance, from: start, offsetBefore: before)
      changes += onsets.map { (at: $0, from: before, to: after) }
    }
    changes.sort { $0.at < $1.at }
    guard let first = changes.first else { return nil }
    let periods = changes.map { ZoneRules.Period(start: $0.at, offset: $0.to) }
    let beforeAll = ZoneRules.Period(start: .min, offset: first.from)
    return ZoneRules(name: name, periods: [beforeAll] + periods)
  }

  /// When an observance takes effect, in seconds since 1970. It gives those times on the clock that
  /// it replaces.
  private mutating func onsets(
    of observance: CalendarEvent, from start: CalendarTime, offsetBefore: Int
  ) throws -> [Int] {
    let listed = [start] + observance.addedDates.map(\.start)
    var onsets = listed.map { $0.secondsOnItsClock - offsetBefore }
    for rule in observance.rules {
      let days = try rule.days(after: start.day, through: lastDay, budget: &budget)
      let repeated = days.map {
        start.adding(days: $0 - start.day).secondsOnItsClock - offsetBefore
      }
      // Some files give the end on the local clock. Onsets are months apart, so a day's leeway is
      // safe.
      let end = rule.until?.adding(days: 1).secondsOnItsClock ?? .max
      onsets += repeated.filter { $0 <= end }
    }
    return onsets
  }
}
