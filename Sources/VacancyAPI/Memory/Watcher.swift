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

  /// Watches for as long as the process lasts. `onNewHistory` is called when what was read before may be wrong.
  func start(_ database: Database, catalog: GridCache, onNewHistory: @escaping @Sendable () -> Void) {
    let thread = Thread { [self] in
      let listener = Listener(database.pool.settings, channel: NotifyTopic.grids)
      var (trouble, nextPoll) = (OutageLog("database"), ContinuousClock.now)
      var history: DatabaseEpoch?
      while true {
        let notices = listener.wait(upTo: max(.zero, nextPoll - .now))
        let isForAll = trouble.isOngoing || notices.isEmpty || notices.contains("") || .now >= nextPoll
        let keys = catalog.watchedKeys(
          among: isForAll ? nil : Set(notices.flatMap { $0.split(separator: ",").map(String.init) }))
        guard isForAll || !keys.isEmpty else { continue }
        do {
          if isForAll {
            let latest = try database.history()
            if latest != history ?? latest { onNewHistory() }
            history = latest
          }
          for start in stride(from: 0, to: keys.count, by: Self.keysPerQuery) {
            let some = Array(keys.dropFirst(start).prefix(Self.keysPerQuery))
            catalog.note(try database.gridStatus(of: some), of: some)
          }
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
