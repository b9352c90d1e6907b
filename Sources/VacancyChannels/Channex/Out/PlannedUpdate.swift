import VacancyDomain
import VacancyStore

/// The next call on an outgoing route, worked out from the stored data and not from the events.
struct PlannedUpdate: Sendable {
  private static let secondsBetweenReviews = 3600
  /// Channex asks that a repeated full sync be made off-peak. These are hours of the property's own clock.
  private static let fullSyncHours = 2..<6

  let body: UpdateBody
  /// How many ranges differ, including those that do not fit in the body.
  let rangeCount: Int
  /// What Channex is known to hold while the call is under way.
  let accepted: DayTable
  let isFullSync: Bool
  let warnings: [String]
  /// When to look again if nothing is written: the passing of time alone moves the 500 days and the advance bounds.
  let reviewAt: Instant

  init(for route: ChannexRoute, settings: ChannexSettings, turn: Turn, database: Database) throws {
    let rulesNow = turn.tools.clock.now
    let snapshot = try database.liveGrids(of: turn.lease.property) { WantedValues.months($0.clock(at: rulesNow)) }
    let property = snapshot.property
    let clock = property.clock(at: rulesNow)
    let wanted =
      route.path == .availability
      ? WantedValues(availabilityOf: settings.rooms, in: snapshot.grids, clock: clock)
      : WantedValues(restrictionsOf: settings, in: snapshot.grids, clock: clock)
    warnings = wanted.warnings

    let hour = { (hour: Int) in property.zone.instant(of: LocalTime(minutes: 60 * hour), on: clock.today) }
    let isOffPeak = hour(Self.fullSyncHours.lowerBound) <= rulesNow && rulesNow < hour(Self.fullSyncHours.upperBound)
    isFullSync = route.fullSyncAt.map { isOffPeak && turn.now - $0 >= .seconds(86_400) } ?? true

    // A full sync is simply the difference from nothing.
    var known = DayTable(firstDay: clock.today)
    if !isFullSync, let packed = try database.session({ try $0.acceptedValues(on: route.path, under: turn.lease) }),
      let stored = try? DayTable(packed: packed)
    {
      known = stored.starting(on: clock.today)
    }
    let ranges = wanted.table.differences(from: known)
    rangeCount = ranges.count
    body = UpdateBody(ranges, propertyID: settings.propertyID, currency: property.currency)
    known.forget(body.ranges)
    accepted = known

    let lastCallForToday = property.zone.instant(of: property.policy.sameDayUntil, on: clock.today)
    let waits = [hour(24), lastCallForToday].filter { $0 > rulesNow }.map { $0.seconds - rulesNow.seconds }
    reviewAt = turn.now.adding(seconds: waits.reduce(Self.secondsBetweenReviews, min))
  }
}
