import Postgres
import Synchronization
import Telemetry
import VacancyStore

extension Job {
  /// Keeps prices up with the rules of demand. No write wakes it: each step makes servers read the
  /// rates again, so a stream of bookings had better share one.
  package static func followRules() -> Job {
    Job("yield", every: .milliseconds(500), round: YieldRounds().run)
  }
}

private final class YieldRounds: Sendable {
  /// Midnight comes to many properties at once. A round gives them this long, so that a booking
  /// elsewhere does not wait for them all.
  private static let timeForTurned = Duration.seconds(1)
  private static let pauseAfterFailure = Duration.seconds(60)

  /// By property, until when it is left alone.
  private let paused = Mutex<[String: ContinuousClock.Instant]>([:])

  func run(_ context: Job.Context) throws -> Job.Next {
    let backlog = try context.database.session { try $0.yieldBacklog(at: context.clock.now) }
    try follow(backlog.written, context, until: nil)
    let isDone = try follow(backlog.turned, context, until: .now + Self.timeForTurned)
    return isDone ? .afterInterval : .atOnce
  }

  /// Returns whether it came to the last of them.
  @discardableResult
  private func follow(
    _ keys: [String], _ context: Job.Context, until deadline: ContinuousClock.Instant?
  ) throws -> Bool {
    let follower = RuleFollower(
      database: context.database, clock: context.clock, renewsForecasts: false,
      timeout: .milliseconds(500))
    var waiting = paused.withLock { paused in
      paused = paused.filter { $0.value > .now }
      return keys.filter { paused[$0] == nil }[...]
    }
    while !waiting.isEmpty {
      if context.isStopping || deadline.map({ $0 < .now }) == true { return false }
      report(try follower.follow(Array(waiting.prefix(RuleFollower.batchSize))))
      waiting = waiting.dropFirst(RuleFollower.batchSize)
    }
    return true
  }

  private func report(_ outcome: RuleFollower.Outcome) {
    if outcome.movedCount > 0 { Log.info("prices_moved", ["properties": outcome.movedCount]) }
    // One that another writer keeps locked is simply tried again.
    for (key, error) in outcome.failures where (error as? PostgresError)?.isLockTimeout != true {
      Log.error("yield_failed", ["property": key, "error": "\(error)"])
      paused.withLock { $0[key] = .now + Self.pauseAfterFailure }
    }
  }
}
