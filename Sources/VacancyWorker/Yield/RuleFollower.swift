import Foundation
import Postgres
import Synchronization
import VacancyStore

/// Brings prices up to date with the rules of demand. The worker and the nightly batch both use it.
struct RuleFollower: Sendable {
  struct Outcome: Sendable {
    var movedCount = 0
    var failures: [(property: String, error: any Error)] = []

    static func + (left: Outcome, right: Outcome) -> Outcome {
      Outcome(
        movedCount: left.movedCount + right.movedCount, failures: left.failures + right.failures)
    }
  }

  /// So many properties share their reads and a commit.
  static let batchSize = 20
  /// A property whose rates keep changing is left for next time after so many tries.
  private static let maxTries = 3
  /// A batch holds the locks that it has while it waits for the next, so it must not wait long.
  private static let batchTimeout = Duration.milliseconds(100)

  let database: Database
  let clock: RulesClock
  let renewsForecasts: Bool
  /// The longest wait for the lock of a property that is followed on its own.
  let timeout: Duration

  /// Works on each of the database's connections. Throws only if the database is lost.
  func follow(_ keys: [String]) throws -> Outcome {
    let batches = stride(from: 0, to: keys.count, by: Self.batchSize).map { start in
      Array(keys[start...].prefix(Self.batchSize))
    }
    let threadCount = min(database.pool.size, batches.count)
    let results = Mutex<[Result<Outcome, any Error>]>([])
    DispatchQueue.concurrentPerform(iterations: threadCount) { thread in
      let own = stride(from: thread, to: batches.count, by: threadCount)
      let result = Result { try own.reduce(Outcome()) { try $0 + follow(batch: batches[$1]) } }
      results.withLock { $0.append(result) }
    }
    return try results.withLock { try $0.reduce(Outcome()) { try $0 + $1.get() } }
  }

  /// A batch that fails is taken one by one, so that the property at fault stops no other.
  private func follow(batch keys: [String], triesLeft: Int = maxTries) throws -> Outcome {
    guard !keys.isEmpty, triesLeft > 0 else { return Outcome() }
    do {
      let done = try database.followRules(
        of: keys, clock: clock, renewsForecasts: renewsForecasts,
        timeout: keys.count == 1 ? timeout : Self.batchTimeout)
      let again = try follow(batch: done.overtaken, triesLeft: triesLeft - 1)
      return Outcome(movedCount: done.moved.count) + again
    } catch  where !error.isOutage {
      guard keys.count > 1 else { return Outcome(failures: [(keys[0], error)]) }
      return try keys.reduce(Outcome()) { try $0 + follow(batch: [$1]) }
    }
  }
}
