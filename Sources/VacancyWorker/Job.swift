import VacancyStore

/// One thing that a worker does again and again. Each job has a thread and connections of its own,
/// so a slow one delays no other. Any number of workers may run the same job at once.
package struct Job: Sendable {
  /// When a job wants its next round.
  package enum Next: Sendable {
    case afterInterval
    /// It has more to do.
    case atOnce
  }

  /// What a round is given.
  package struct Context: Sendable {
    package let database: Database
    package let clock: RulesClock
    let worker: Worker

    /// A round that takes long should look at this now and then, and return once it is true.
    package var isStopping: Bool { worker.isStopping }

    /// Waits until the worker is told to stop. It is for a job that starts threads of its own, and
    /// must end them.
    package func waitUntilStopping() { worker.sleep(for: nil) }
  }

  let name: String
  /// The pause between rounds.
  let interval: Duration
  /// A notice on this topic cuts the pause short.
  let topic: String?
  /// The most database connections that it uses at once.
  let connections: Int
  /// An error is logged, and the round is tried again soon.
  let round: @Sendable (Context) throws -> Next

  package init(
    _ name: String, every interval: Duration, wokenBy topic: String? = nil, connections: Int = 1,
    round: @escaping @Sendable (Context) throws -> Next
  ) {
    self.name = name
    self.interval = interval
    self.topic = topic
    self.connections = connections
    self.round = round
  }
}
