import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// Keeps the catalog told of new grids and waiting changes, and knows whether the database can be reached.
final class Watcher: Sendable {
  /// Notices only shorten this wait.
  private static let pollInterval = Duration.milliseconds(400)
  private static let retryInterval = Duration.milliseconds(100)
  private static let keysPerQuery = 2000

  private let outage = Atomic(false)

  var isDatabaseDown: Bool { outage.load(ordering: .relaxed) }

  /// Watches for as long as the process lasts. `afterOutage` is called before the database counts as up again.
  func start(_ database: Database, catalog: Catalog, afterOutage: @escaping @Sendable () -> Void) {
    let thread = Thread { [self] in
      let listener = Listener(database.pool.settings, channel: Channel.grids)
      var (trouble, nextPoll) = (Trouble("database"), ContinuousClock.now)
      while true {
        let notices = listener.wait(upTo: max(.zero, nextPoll - .now))
        let isForAll = notices.isEmpty || notices.contains("") || .now >= nextPoll
        let keys = catalog.watchedKeys(
          among: isForAll ? nil : Set(notices.flatMap { $0.split(separator: ",").map(String.init) }))
        guard isForAll || !keys.isEmpty else { continue }
        do {
          // With no keys it still asks once, to learn whether the database answers.
          for start in stride(from: 0, to: max(1, keys.count), by: Self.keysPerQuery) {
            let some = Array(keys.dropFirst(start).prefix(Self.keysPerQuery))
            catalog.note(try database.gridStatus(of: some), of: some)
          }
          if trouble.isOngoing { afterOutage() }
          trouble.clear()
        } catch {
          trouble.note(error)
        }
        outage.store(trouble.isOngoing, ordering: .relaxed)
        if isForAll { nextPoll = .now + (trouble.isOngoing ? Self.retryInterval : Self.pollInterval) }
      }
    }
    thread.name = "watcher"
    thread.start()
  }
}
