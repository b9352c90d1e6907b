import VacancyStore

/// The worker's side of a job. `Outbox.jobs` lists every type.
protocol RunnableJob: OutboxJob {
  /// For how long it is tried again while it fails. With `nil` it is never given up.
  static var patience: Duration? { get }

  /// Returns `.done` or `.again`. An error has it tried again, at longer and longer intervals.
  func run(_ run: JobRun) async throws -> JobOutcome

  /// Records that it has been given up, in the transaction that ends it.
  func giveUp(at key: String, in session: Session) throws
}

extension RunnableJob {
  func giveUp(at key: String, in session: Session) {}
}

/// The far end works, and has refused this one job.
struct JobRefused: Error {
  /// Whether trying again would be of no use.
  let isFinal: Bool
  /// Set where the connection may be to blame all the same, which is then failing.
  var fault: Trouble?
}

/// The job's connection has been removed. Only a job of endless patience waits for another.
struct NoConnection: Error {}
