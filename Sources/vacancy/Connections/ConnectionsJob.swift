import Foundation
import VacancyChannels
import VacancyWorker

extension Job {
  /// Runs the turns of connections, and the outbox. Its one round lasts until the worker stops.
  static func connections(databaseURL: String, policy: ConnectionPolicy) -> Job {
    Job("connections", every: .seconds(1)) { context in
      let runner = ConnectionRunner(
        databaseURL: databaseURL, clock: context.clock, policy: policy,
        userAgent: "Vacancy/\(Program.version)")
      Thread.detachNewThread {
        context.waitUntilStopping()
        runner.stop()
      }
      runner.run()
      return .afterInterval
    }
  }
}
