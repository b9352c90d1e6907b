import Foundation
import Postgres
import VacancyStore

/// Gives each connection its turns, and runs the jobs of the outbox. Any number of workers may run
/// one.
package final class ConnectionRunner: Sendable {
  /// With the interval of renewals, it lets a worker that is cut off end its calls before its
  /// leases run out.
  private static let databaseTimeout = Duration.seconds(5)

  private let turns: LeaseRunner<Turns>
  private let outbox: LeaseRunner<Outbox>

  package init(databaseURL: String, clock: RulesClock, policy: ConnectionPolicy, userAgent: String)
  {
    let tools = WorkerTools(
      databaseURL: databaseURL, clock: clock, policy: policy, userAgent: userAgent)
    var settings = tools.database.pool.settings
    settings.timeout = Self.databaseTimeout
    // For leases alone, so that they never wait behind the work itself.
    let leases = Database(Pool(settings, size: 1))
    turns = LeaseRunner(Turns(tools: tools), database: leases)
    outbox = LeaseRunner(Outbox(tools: tools), database: leases)
  }

  /// Makes `run` return within a few seconds.
  package func stop() {
    turns.stop()
    outbox.stop()
  }

  package func run() {
    let outboxHasStopped = DispatchSemaphore(value: 0)
    Thread.detachNewThread { [outbox] in
      outbox.run()
      outboxHasStopped.signal()
    }
    turns.run()
    outboxHasStopped.wait()
  }
}
