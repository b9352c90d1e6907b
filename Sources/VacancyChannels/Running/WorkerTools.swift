import HTTPClient
import HTTPServer
import Postgres
import VacancyStore

/// What all the turns and jobs in one worker share.
struct WorkerTools: Sendable {
  private static let quickThreads = 3
  private static let heavyThreads = 2

  let client: HTTPClient
  let database: Database
  let clock: RulesClock
  let policy: ConnectionPolicy
  /// For a few rows at a time. It is apart from the other, so that no import or full sync holds up
  /// a webhook.
  let quickLane = Self.lane("connections", threads: quickThreads)
  let heavyLane = Self.lane("channel data", threads: heavyThreads)

  init(databaseURL: String, clock: RulesClock, policy: ConnectionPolicy, userAgent: String) {
    client = policy.makeClient(userAgent: userAgent)
    var settings = ConnectionSettings(url: databaseURL, applicationName: "vacancy connections")
    settings.timeout = .seconds(60)
    database = Database(Pool(settings, size: Self.quickThreads + Self.heavyThreads))
    self.clock = clock
    self.policy = policy
  }

  /// A turn or a job waits for one thing at a time, so the limits on those bound the queue.
  private static func lane(_ name: String, threads: Int) -> Lane {
    Lane(name, threads: threads, capacity: .max, longestWait: .seconds(86_400))
  }
}

extension Lane {
  /// Does work that blocks on the lane's threads, while the calling task holds none.
  func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { caller in
      submit {
        caller.resume(with: Result(catching: work))
      } orElse: {
        caller.resume(throwing: CancellationError())
      }
    }
  }
}
