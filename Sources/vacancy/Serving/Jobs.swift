import VacancyStore
import VacancyWorker

extension Worker {
  /// A worker with all of the program's jobs, a line for each.
  convenience init(databaseURL: String, clock: RulesClock, rebuildConnections: Int = Rebuilder.threads) {
    let jobs: [Job] = [
      .rebuildGrids(connections: rebuildConnections),
      .releaseHolds,
      .tidy,
    ]
    self.init(jobs, databaseURL: databaseURL, clock: clock)
  }
}
