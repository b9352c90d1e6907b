import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyDomain
import VacancyStore

/// Tells the grid cache of new grids and of waiting changes, and knows whether the database can be
/// reached.
package final class Watcher: Sendable {
  private let isDown = Atomic(false)

  /// Watches for as long as the process lasts. When the database has been restored or replaced, so
  /// that what was read before may be wrong, it empties the cache and calls `onNewEpoch`.
  package init(_ database: Database, cache: GridCache, onNewEpoch: @escaping @Sendable () -> Void) {
    let thread = Thread { [self] in
      var poller = Poller(database, cache: cache, onNewEpoch: onNewEpoch)
      while true {
        poller.waitAndPoll()
        isDown.store(poller.isDatabaseDown, ordering: .relaxed)
      }
    }
    thread.name = "watcher"
    thread.start()
  }

  package var isDatabaseDown: Bool { isDown.load(ordering: .relaxed) }
}

/// The watcher's thread, and what it remembers from one poll to the next.
private struct Poller {
  /// Notices only shorten this wait.
  private static let pollInterval = Duration.milliseconds(400)
  private static let retryInterval = Duration.milliseconds(100)
  private static let keysPerQuery = 2000
  /// Each poll also asks about this many watched properties in turn, in case it has missed news of
  /// one.
  private static let rechecksPerPoll = 100

  private let database: Database
  private let cache: GridCache
  private let onNewEpoch: @Sendable () -> Void
  private let listener: Listener
  private var outages = OutageLog("database")
  private var failures = OutageLog("watcher")
  private var epoch: DatabaseEpoch?
  /// By the database's clock.
  private var lastPolledAt: Instant?
  private var nextPoll = ContinuousClock.now

  init(_ database: Database, cache: GridCache, onNewEpoch: @escaping @Sendable () -> Void) {
    self.database = database
    self.cache = cache
    self.onNewEpoch = onNewEpoch
    listener = Listener(database.pool.settings, channel: NotifyTopic.grids)
  }

  var isDatabaseDown: Bool { outages.isOngoing }

  mutating func waitAndPoll() {
    let notices = listener.wait(upTo: max(.zero, nextPoll - .now))
    // A notice lists the properties that have new grids. An empty one names none.
    let noticesSayAll = !notices.isEmpty && !notices.contains("")
    let isPollDue = !noticesSayAll || isDatabaseDown || .now >= nextPoll
    let named = notices.flatMap { $0.split(separator: ",") }.map(String.init)
    let namedKeys = cache.watchedKeys(among: Set(named))
    guard isPollDue || !namedKeys.isEmpty else { return }

    var hasAnswered = !isPollDue
    do {
      if isPollDue {
        try checkEpoch()
        hasAnswered = true
        try poll(including: namedKeys)
      } else {
        try refreshStatuses(of: namedKeys)
      }
      outages.clear()
      failures.clear()
    } catch  where !error.isOutage || hasAnswered && database.answers() {
      // A statement that waits too long for a lock looks like a server that has fallen silent, but
      // one that reads no table still gets through. Month views will say that they are stale.
      // Quotes and bookings carry on.
      outages.clear()
      failures.note(error)
    } catch {
      outages.note(error)
    }
    if isPollDue { nextPoll = .now + (isDatabaseDown ? Self.retryInterval : Self.pollInterval) }
  }

  private mutating func checkEpoch() throws {
    let latest = try database.epoch()
    if let epoch, epoch != latest {
      cache.removeAll()
      onNewEpoch()
      lastPolledAt = nil
    }
    epoch = latest
  }

  private mutating func poll(including namedKeys: Set<String>) throws {
    let startedAt = Uptime.now
    let changes = try database.recentChanges(since: lastPolledAt)
    let changedKeys = cache.watchedKeys(among: changes.keys)
    // The first poll has no earlier one to go back to, so it asks about every property.
    let rechecked = cache.nextWatchedKeys(upTo: lastPolledAt == nil ? .max : Self.rechecksPerPoll)
    try refreshStatuses(of: changedKeys.union(namedKeys).union(rechecked))
    lastPolledAt = changes.asOf
    cache.confirmStatuses(asOf: startedAt)
  }

  private func refreshStatuses(of keys: Set<String>) throws {
    let keys = Array(keys)
    for start in stride(from: 0, to: keys.count, by: Self.keysPerQuery) {
      let batch = Array(keys[start...].prefix(Self.keysPerQuery))
      cache.note(try database.gridStatus(of: batch), of: batch)
    }
  }
}
