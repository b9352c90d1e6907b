import VacancyDomain
import VacancyStore

/// The next call on an outgoing route, worked out from the stored data and not from the events.
struct PlannedUpdate: Sendable {
  private static let secondsBetweenReviews = 3600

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
    let snapshot = try database.liveGrids(of: turn.lease.property) { property in
      WantedValues.months(property.clock(at: rulesNow))
    }
    let property = snapshot.property
    let clock = property.clock(at: rulesNow)
    let wanted =
      route.path == .availability
      ? WantedValues(availabilityOf: settings.rooms, in: snapshot.grids, clock: clock)
      : WantedValues(restrictionsOf: settings, in: snapshot.grids, clock: clock)
    warnings = wanted.warnings

    let offPeak = OffPeak.window(for: settings.propertyID, in: property.zone, on: clock.today)
    if let lastFullSync = route.fullSyncAt {
      isFullSync = offPeak.contains(rulesNow) && turn.now - lastFullSync >= .seconds(86_400)
    } else {
      isFullSync = true
    }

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
    let midnight = property.zone.instant(of: LocalTime(minutes: 24 * 60), on: clock.today)
    let coming = [offPeak.lowerBound, lastCallForToday, midnight].filter { $0 > rulesNow }
    let waits = coming.map { instant in max(1, instant.seconds - rulesNow.seconds) }
    reviewAt = turn.now.adding(seconds: waits.reduce(Self.secondsBetweenReviews, min))
  }
}
