import Postgres
import Telemetry
import VacancyDomain
import VacancyStore

/// The grids that a calendar or a search reads of one property, and the time that it reads them at.
package struct GridView: Sendable {
  package let snapshot: Snapshot
  package let clock: PropertyClock
  package let isStale: Bool
}

/// Finds grids, in memory if it can. The server and the commands both shop through it. Calls block
/// unless they say not.
package final class GridLoader: Sendable {
  /// Gives the months that a query reads, by a property's clock.
  package typealias Reach = (PropertyClock) -> Range<Month>

  /// One reading of both clocks, for all the properties of a request.
  package struct Time {
    let rules: Instant
    let steady = Uptime.now
  }

  package let cache: GridCache
  package let offers: OfferCache
  package let clock: RulesClock
  let database: Database
  private let replica: Database?

  /// The capacities are in bytes.
  package init(
    _ database: Database, replica: Database? = nil, clock: RulesClock, capacity: Int = 64 << 20,
    offerCapacity: Int = 0
  ) {
    self.database = database
    self.replica = replica
    self.clock = clock
    cache = GridCache(capacity: capacity)
    offers = OfferCache(capacity: offerCapacity)
  }

  package var time: Time { Time(rules: clock.now) }

  /// Published grids that are in memory and are the latest. It never blocks.
  package func readyView(_ key: String, at time: Time, reach: Reach) -> GridView? {
    let cached = cache.property(key, lookingAt: time.steady)
    guard cached.readyRevision != nil else { return nil }
    return view(cached.published, of: cached, at: time, reach: reach)
  }

  /// The latest grids in memory, however old, which are all there is while the database is down. It
  /// never blocks.
  package func lastView(_ key: String, at time: Time, reach: Reach) -> GridView? {
    let cached = cache.property(key)
    return view(cached.published, of: cached, at: time, reach: reach)
      ?? view(cached.live, of: cached, at: time, reach: reach)
  }

  /// A property's published grids or, where those do not reach, ones built on the spot.
  package func view(of key: String, reach: Reach) throws -> GridView {
    let found = try views(of: [key], reach: reach) { error in throw error }
    guard let view = found[key] else { throw UnknownProperty(key) }
    return view
  }

  /// A view of each of these properties that exists. `onUnreadable` is given the error of one that
  /// cannot be built.
  func views(of keys: [String], reach: Reach, onUnreadable: (any Error) throws -> Void) throws
    -> [String: GridView]
  {
    let time = time
    let statuses = try database.gridStatus(of: keys)
    cache.note(statuses, of: keys)
    let inMemory = Dictionary(
      uniqueKeysWithValues: statuses.keys.map { key in (key, cache.property(key)) })
    func months(_ property: Property) -> Range<Month> { reach(property.clock(at: time.rules)) }
    let published = try publishedGrids(statuses, inMemory: inMemory, months: months)

    var views: [String: GridView] = [:]
    for (key, status) in statuses {
      var cached = inMemory[key] ?? CachedProperty()
      cached.status = (status, time.steady)
      let isLiveCurrent = cached.live?.isCurrent(revision: status.revision, at: status.now) ?? false
      do {
        if let ready = view(published[key], of: cached, at: time, reach: reach) {
          views[key] = ready
        } else if isLiveCurrent, let held = view(cached.live, of: cached, at: time, reach: reach) {
          views[key] = held
        } else {
          let built = try liveGrids(key, months: months)
          views[key] = view(built, of: cached, at: time, reach: reach)
        }
      } catch is UnknownProperty {
        continue
      } catch  where !error.isOutage {
        try onUnreadable(error)
      }
    }
    return views
  }

  /// Grids that show every write committed before the call.
  package func liveGrids(_ key: String, months: (Property) -> Range<Month>) throws -> Snapshot {
    let held = cache.property(key)
    let snapshot = try database.liveGrids(
      of: key, known: held.live, published: held.published, months: months)
    cache.keep(snapshot)
    return snapshot
  }

  /// A property's settings, with every write committed before the call.
  package func property(_ key: String) throws -> Property {
    try liveGrids(key) { _ in .none }.property
  }

  /// From memory, then the replica, then the primary: whichever first has the revision that the
  /// primary last published.
  private func publishedGrids(
    _ statuses: [String: GridStatus], inMemory: [String: CachedProperty],
    months: (Property) -> Range<Month>
  ) throws -> [String: Snapshot] {
    var found: [String: Snapshot] = [:]
    // The properties still to be found, each with the older snapshot that is held of it, if there
    // is one.
    var wanted: [String: Snapshot?] = [:]
    func takeIfLatest(_ snapshot: Snapshot, of key: String) {
      let heldRevision = inMemory[key]?.published?.revision ?? 0
      guard let status = statuses[key] else { return }
      guard snapshot.revision >= max(status.publishedRevision, heldRevision) else { return }
      let needed = months(snapshot.property)
      guard snapshot.grids.covers(needed) || !status.publishes(needed) else { return }
      found[key] = snapshot
      wanted.removeValue(forKey: key)
    }
    for (key, status) in statuses where status.publishedRevision > 0 {
      let held = inMemory[key]?.published
      wanted.updateValue(held, forKey: key)
      if let held { takeIfLatest(held, of: key) }
    }
    for source in [replica, database].compactMap(\.self) where !wanted.isEmpty {
      do {
        for (key, snapshot) in try source.publishedGrids(of: wanted, months: months) {
          cache.keep(snapshot)
          takeIfLatest(snapshot, of: key)
        }
      } catch  where source !== database || !error.isOutage {
        // The primary stands in for a replica, and the stored rates for grids that are damaged.
        continue
      }
    }
    return found
  }

  /// Gives `nil` unless there is a snapshot and it has the months that are needed.
  private func view(_ snapshot: Snapshot?, of cached: CachedProperty, at time: Time, reach: Reach)
    -> GridView?
  {
    guard let snapshot else { return nil }
    let clock = snapshot.property.clock(at: time.rules)
    guard snapshot.grids.covers(reach(clock)) else { return nil }
    let isStale = cached.isStale(snapshot, at: time.steady)
    return GridView(snapshot: snapshot, clock: clock, isStale: isStale)
  }
}
