import HTTPServer
import Postgres
import VacancyDomain
import VacancyStore

/// The grids that a calendar or a search reads of one property, and the time that it reads them at.
package struct GridView: Sendable {
  package let snapshot: Snapshot
  package let clock: PropertyClock
  package let isStale: Bool
}

/// Finds grids, in memory if it can. The server and the commands both shop through it. Calls block unless they say not.
package final class GridLoader: Sendable {
  /// The months that a question reads, by a property's clock.
  package typealias Reach = (PropertyClock) -> Range<Month>

  /// One reading of both clocks, for all the properties of a request.
  struct Time {
    let rules: Instant
    let steady = Uptime.now
  }

  let catalog: GridCache
  let database: Database
  let clock: RulesClock
  private let replica: Database?

  package init(_ database: Database, replica: Database? = nil, clock: RulesClock, capacity: Int = 64 << 20) {
    self.database = database
    self.replica = replica
    self.clock = clock
    catalog = GridCache(capacity: capacity)
  }

  var time: Time { Time(rules: clock.now) }

  /// Published grids that are in memory and are the latest. It never blocks.
  func readyView(_ key: String, at time: Time, reach: Reach) -> GridView? {
    let holding = catalog.holding(key, lookingAt: time.steady)
    guard holding.isWatched, let published = holding.published, let status = holding.status?.known,
      status.publishedRevision > 0, published.revision >= status.publishedRevision
    else { return nil }
    return shelf(published, of: holding, at: time, reach: reach)
  }

  /// The latest that is in memory, however old: all there is while the database is down. It never blocks.
  func lastView(_ key: String, at time: Time, reach: Reach) -> GridView? {
    let holding = catalog.holding(key)
    return holding.published.flatMap { shelf($0, of: holding, at: time, reach: reach) }
      ?? holding.live.flatMap { shelf($0, of: holding, at: time, reach: reach) }
  }

  package func shelf(_ key: String, reach: Reach) throws -> GridView {
    guard let shelf = try shelves([key], reach: reach, unreadable: { throw $0 })[key] else {
      throw UnknownProperty(key)
    }
    return shelf
  }

  /// For those of these properties that exist: their published grids or, where those do not reach, ones built on the
  /// spot. `unreadable` is given the error of one that cannot be built.
  func shelves(_ keys: [String], reach: Reach, unreadable: (any Error) throws -> Void) throws -> [String: GridView] {
    let time = time
    let statuses = try database.gridStatus(of: keys)
    catalog.note(statuses, of: keys)
    let holdings = Dictionary(uniqueKeysWithValues: statuses.keys.map { ($0, catalog.holding($0)) })
    func months(_ property: Property) -> Range<Month> { reach(property.clock(at: time.rules)) }
    let published = try publishedGrids(statuses, holdings, months: months)

    var shelves: [String: GridView] = [:]
    for (key, status) in statuses {
      var holding = holdings[key] ?? CachedProperty()
      holding.status = (status, time.steady)
      if let shelf = published[key].flatMap({ shelf($0, of: holding, at: time, reach: reach) }) {
        shelves[key] = shelf
        continue
      }
      do {
        let held = holding.live.flatMap { $0.isCurrent(revision: status.revision, at: status.now) ? $0 : nil }
        shelves[key] =
          try held.flatMap { shelf($0, of: holding, at: time, reach: reach) }
          ?? shelf(liveGrids(key, months: months), of: holding, at: time, reach: reach)
      } catch is UnknownProperty {
        continue
      } catch  where !error.isOutage {
        try unreadable(error)
      }
    }
    return shelves
  }

  /// Grids that show every write committed before the call.
  package func liveGrids(_ key: String, months: (Property) -> Range<Month>) throws -> Snapshot {
    let snapshot = try database.liveGrids(of: key, known: catalog.holding(key).live, months: months)
    catalog.keep(snapshot)
    return snapshot
  }

  /// From memory, then the replica, then the primary: whichever first has the revision that the primary last published.
  private func publishedGrids(
    _ statuses: [String: GridStatus], _ holdings: [String: CachedProperty], months: (Property) -> Range<Month>
  )
    throws -> [String: Snapshot]
  {
    var found: [String: Snapshot] = [:]
    var wanted: [String: Snapshot?] = [:]
    func take(_ snapshot: Snapshot, of key: String) {
      guard let status = statuses[key],
        snapshot.revision >= max(status.publishedRevision, holdings[key]?.published?.revision ?? 0)
      else { return }
      let needed = months(snapshot.property)
      guard snapshot.grids.covers(needed) || !status.publishes(needed) else { return }
      found[key] = snapshot
      wanted.removeValue(forKey: key)
    }
    for (key, status) in statuses where status.publishedRevision > 0 {
      wanted.updateValue(holdings[key]?.published, forKey: key)
      if let held = holdings[key]?.published { take(held, of: key) }
    }
    for source in [replica, database].compactMap(\.self) where !wanted.isEmpty {
      do {
        for (key, snapshot) in try source.publishedGrids(of: wanted, months: months) {
          catalog.keep(snapshot)
          take(snapshot, of: key)
        }
      } catch  where source !== database || !error.isOutage {
        // The primary stands in for a replica, and the stored rates for grids that are damaged.
        continue
      }
    }
    return found
  }

  private func shelf(_ snapshot: Snapshot, of holding: CachedProperty, at time: Time, reach: Reach) -> GridView? {
    let clock = snapshot.property.clock(at: time.rules)
    guard snapshot.grids.covers(reach(clock)) else { return nil }
    return GridView(snapshot: snapshot, clock: clock, isStale: holding.isStale(snapshot, at: time.steady))
  }
}
