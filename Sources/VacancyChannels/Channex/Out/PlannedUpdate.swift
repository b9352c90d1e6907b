import VacancyDomain
import VacancyStore

/// The next call on an outgoing route, worked out from the stored data and not from the events.
struct PlannedUpdate: Sendable {
  let wanted: WantedValues
  let body: UpdateBody
  /// How many ranges differ, including those that do not fit in the body.
  let rangeCount: Int
  /// What Channex is known to hold while the call is under way.
  let accepted: DayTable
  let isFullSync: Bool
  /// The ids that have been sent values and have since left the mapping. The call closes them.
  let unmappedIDs: [String]
  /// When to look again if nothing is written.
  let reviewAt: Instant

  /// `mayMissBookings` is for counts that go out though the feed could not be read.
  init(
    for route: ChannexRoute, mayMissBookings: Bool, settings: ChannexSettings, turn: Turn,
    database: Database
  )
    throws
  {
    let rulesNow = turn.tools.clock.now
    var wanted = try WantedValues(
      on: route.path, settings: settings, at: rulesNow, turn: turn, database: database)
    let schedule = wanted.property.map {
      Schedule(of: $0, channexID: settings.propertyID, at: rulesNow)
    }
    reviewAt = turn.now.adding(
      seconds: schedule?.secondsUntilReview ?? Schedule.maxSecondsBetweenReviews)
    if let lastFullSync = route.fullSyncAt, !route.wantsFullSync {
      let isRepeatDue = schedule?.isOffPeak == true && turn.now - lastFullSync >= .seconds(86_400)
      isFullSync = isRepeatDue && !mayMissBookings
    } else {
      isFullSync = !mayMissBookings
    }

    let nothing = DayTable(firstDay: wanted.table.firstDay)
    let packed = try database.session { try $0.acceptedValues(on: route.path, under: turn.lease) }
    let stored =
      packed.flatMap { try? DayTable(packed: $0) }?.starting(on: nothing.firstDay) ?? nothing
    unmappedIDs = stored.columns.keys.filter { wanted.table.columns[$0] == nil }
    for id in unmappedIDs { wanted.close(id, on: route.path) }

    // A full sync is simply the difference from nothing.
    var known = isFullSync ? nothing : stored.keepingFields(of: wanted)
    wanted.fillGaps(unknownIn: known)
    if mayMissBookings {
      wanted.closeFallenCounts(since: known, hasSynced: route.fullSyncAt != nil)
    }
    let ranges = wanted.table.differences(from: known)
    rangeCount = ranges.count
    body = UpdateBody(ranges, propertyID: settings.propertyID, currency: wanted.property?.currency)
    known.forget(body.ranges)
    accepted = known
    self.wanted = wanted
  }
}

/// What the passing of time alone brings: the nightly full sync, another last day, and the advance
/// bounds.
private struct Schedule {
  static let maxSecondsBetweenReviews = 3600

  let isOffPeak: Bool
  let secondsUntilReview: Int

  init(of property: Property, channexID: String, at now: Instant) {
    let today = property.zone.day(at: now)
    let offPeak = OffPeak.window(for: channexID, in: property.zone, on: today)
    isOffPeak = offPeak.contains(now)
    let lastCallForToday = property.zone.instant(of: property.policy.sameDayUntil, on: today)
    let midnight = property.zone.instant(of: LocalTime(minutes: 24 * 60), on: today)
    let coming = [offPeak.lowerBound, lastCallForToday, midnight].filter { $0 > now }
    let waits = coming.map { instant in max(1, instant.seconds - now.seconds) }
    secondsUntilReview = waits.reduce(Self.maxSecondsBetweenReviews, min)
  }
}

extension DayTable {
  /// A field that is no longer sent may change at Channex, as `rate` does once `rates` is sent in
  /// its place.
  fileprivate func keepingFields(of wanted: WantedValues) -> DayTable {
    var kept = self
    for (id, fields) in columns {
      kept.columns[id] = fields.filter { field, _ in
        wanted.table.columns[id]?[field] != nil || wanted.fillers[id]?[field] != nil
      }
    }
    return kept
  }
}
