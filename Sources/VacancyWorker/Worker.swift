import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// Keeps the grids up with the data, and releases holds that lapse. Any number may run at once.
package final class Worker: Sendable {
  /// Notices only shorten this wait.
  private static let pollInterval = Duration.milliseconds(200)
  /// Lets a stream of bookings gather, so that one rebuild serves many and the processor is left to them.
  private static let pause = Duration.milliseconds(25)
  /// How often it looks for properties that are behind and have no marks.
  private static let sweepInterval = Duration.seconds(2)
  private static let tidyInterval = Duration.seconds(600)
  /// A long backlog is taken in rounds, so that holds and signals are seen to in between.
  private static let roundSize = 600

  private let database: Database
  private let clock: RulesClock
  private let isStopping = Atomic(false)

  package init(databaseURL: String, clock: RulesClock) {
    var settings = ConnectionSettings(url: databaseURL, applicationName: "vacancy worker")
    settings.timeout = .seconds(60)
    database = Database(Pool(settings, size: Rebuilder.threads))
    self.clock = clock
  }

  /// Makes `run` return once its round is done.
  package func stop() { isStopping.store(true, ordering: .relaxed) }

  package func run() {
    let listener = Listener(database.pool.settings, channel: NotifyTopic.changes)
    var trouble = OutageLog("database")
    var (nextSweep, nextTidy) = (ContinuousClock.now, ContinuousClock.now)
    // Listening starts before the first look, so that no change falls between the two.
    _ = listener.wait(upTo: .zero)
    Log.info("worker_started")
    while !isStopping.load(ordering: .relaxed) {
      var isBehind = false
      do {
        try database.releaseLapsedHolds(clock: clock, timeout: .milliseconds(100))
        var tasks = try database.session { try $0.tasks(.marked(limit: Self.roundSize)) }
        if tasks.count < Self.roundSize, .now >= nextSweep {
          tasks = try database.session { try $0.tasks(.behind(limit: Self.roundSize)) }
          if tasks.count < Self.roundSize { nextSweep = .now + Self.sweepInterval }
        }
        let built = try rebuild(tasks)
        isBehind = tasks.count == Self.roundSize && built > 0
        if built > 0, !isBehind { Thread.sleep(forTimeInterval: Self.pause.seconds) }
        if .now >= nextTidy {
          try database.session { try $0.forgetOldAttempts() }
          nextTidy = .now + Self.tidyInterval
        }
        trouble.clear()
      } catch {
        trouble.note(error)
      }
      _ = listener.wait(upTo: isBehind ? .zero : Self.pollInterval)
    }
    Log.info("worker_stopped")
  }

  /// Returns how many properties it built.
  private func rebuild(_ tasks: [RebuildTask]) throws -> Int {
    let start = ContinuousClock.now
    let outcome = try Rebuilder(database, clock: clock, extent: .changes).run(tasks)
    for (property, reason) in outcome.failures { Log.error("rebuild_failed", ["property": property, "error": reason]) }
    guard outcome.properties > 0 else { return 0 }
    Log.info(
      "rebuilt",
      [
        "properties": outcome.properties, "rate_months": outcome.rateMonths, "room_months": outcome.roomMonths,
        "ms": (ContinuousClock.now - start).milliseconds,
      ])
    return outcome.properties
  }
}

extension Database {
  /// A property that another writer keeps locked for longer than `timeout` is left for next time. So is one that
  /// cannot be read, which its rebuild reports.
  func releaseLapsedHolds(only: String? = nil, clock: RulesClock, timeout: Duration) throws {
    for key in try session({ try $0.propertiesWithLapsedHolds() }) where key == only ?? key {
      do {
        let count = try BookingDesk(at: key, in: self, clock: clock).releaseLapsedHolds(timeout: timeout)
        if count > 0 { Log.info("holds_released", ["property": key, "count": count]) }
      } catch  where !error.isOutage {
        continue
      }
    }
  }
}
