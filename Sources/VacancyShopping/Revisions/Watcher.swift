import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// Tells the grid cache of new grids and of waiting changes, and knows whether the database can be reached.
package final class Watcher: Sendable {
  /// Notices only shorten this wait.
  private static let pollInterval = Duration.milliseconds(400)
  private static let retryInterval = Duration.milliseconds(100)
  private static let keysPerQuery = 2000

  private let database: Database
  private let cache: GridCache
  private let onNewEpoch: @Sendable () -> Void
  private let isDown = Atomic(false)

  /// Watches for as long as the process lasts. When the database has been restored or replaced, so that what was read
  /// before may be wrong, it empties the cache and calls `onNewEpoch`.
  package init(_ database: Database, cache: GridCache, onNewEpoch: @escaping @Sendable () -> Void) {
    self.database = database
    self.cache = cache
    self.onNewEpoch = onNewEpoch
    let thread = Thread { [self] in run() }
    thread.name = "watcher"
    thread.start()
  }

  package var isDatabaseDown: Bool { isDown.load(ordering: .relaxed) }

  private func run() {
    let listener = Listener(database.pool.settings, channel: NotifyTopic.grids)
    var outages = OutageLog("database")
    var failures = OutageLog("watcher")
    var epoch: DatabaseEpoch?
    var nextPoll = ContinuousClock.now
    while true {
      let notices = listener.wait(upTo: max(.zero, nextPoll - .now))
      let isFullPoll = outages.isOngoing || notices.isEmpty || notices.contains("") || .now >= nextPoll
      let keys = isFullPoll ? cache.watchedKeys() : cache.watchedKeys(among: Self.keys(in: notices))
      guard isFullPoll || !keys.isEmpty else { continue }
      var hasAnswered = !isFullPoll
      do {
        if isFullPoll { try checkEpoch(against: &epoch) }
        hasAnswered = true
        try refreshStatuses(of: keys)
        outages.clear()
        failures.clear()
      } catch  where !error.isOutage || hasAnswered && database.answers() {
        // A statement that waits too long for a lock looks like a server that has fallen silent, but one that reads no
        // table still gets through. Month views will say that they are stale. Quotes and bookings carry on.
        outages.clear()
        failures.note(error)
      } catch {
        outages.note(error)
      }
      isDown.store(outages.isOngoing, ordering: .relaxed)
      if isFullPoll { nextPoll = .now + (outages.isOngoing ? Self.retryInterval : Self.pollInterval) }
    }
  }

  private static func keys(in notices: [String]) -> Set<String> {
    Set(notices.flatMap { $0.split(separator: ",") }.map(String.init))
  }

  private func checkEpoch(against known: inout DatabaseEpoch?) throws {
    let latest = try database.history()
    if let known, known != latest {
      cache.removeAll()
      onNewEpoch()
    }
    known = latest
  }

  private func refreshStatuses(of keys: [String]) throws {
    for start in stride(from: 0, to: keys.count, by: Self.keysPerQuery) {
      let batch = Array(keys[start...].prefix(Self.keysPerQuery))
      cache.note(try database.gridStatus(of: batch), of: batch)
    }
  }
}
