import VacancyStore
import VacancyWorker

extension Worker {
  /// A worker with all of the program's jobs, a line for each.
  convenience init(databaseURL: String, clock: RulesClock) {
    let jobs: [Job] = [
      .rebuildGrids(),
      .releaseHolds,
      .tidy,
    ]
    self.init(jobs, databaseURL: databaseURL, clock: clock)
  }
}
