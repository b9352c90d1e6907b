import VacancyChannels
import VacancyStore
import VacancyWorker

extension Worker {
  /// A worker with all of the program's jobs, a line for each.
  convenience init(
    databaseURL: String, clock: RulesClock, rebuildConnections: Int = Rebuilder.threads,
    policy: ConnectionPolicy = ConnectionPolicy(), adding otherJobs: [Job] = []
  ) {
    let jobs: [Job] = [
      .rebuildGrids(connections: rebuildConnections),
      .releaseHolds,
      .arrangeRooms(),
      .followRules(),
      .tidy,
      .pulse,
      .connections(databaseURL: databaseURL, policy: policy),
    ]
    self.init(jobs + otherJobs, databaseURL: databaseURL, clock: clock)
  }
}
