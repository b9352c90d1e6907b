import VacancyDomain
import VacancyStore

extension Database {
  /// The nightly batch: builds every grid in the horizon, drops past ones, and deletes what has
  /// outlived its use. It can run beside workers. `progress` is told how many properties are done,
  /// and of how many.
  package func recompute(
    only code: String? = nil, clock: RulesClock,
    progress: @escaping @Sendable (Int, Int) -> Void = { _, _ in }
  ) throws -> Rebuilder.Outcome {
    let key = code?.lowercased()
    try releaseLapsedHolds(only: key, clock: clock, timeout: .seconds(5))
    let tasks = try session { try $0.tasks(.everything(only: key)) }
    if let code, tasks.isEmpty { throw UnknownProperty(code) }
    let outcome = try Rebuilder(self, clock: clock, extent: .everything).run(tasks) {
      progress($0, tasks.count)
    }
    try session { try $0.forgetOldAttempts() }
    try session { try $0.forgetOldEvents() }
    try session { try $0.forgetOldRevisions() }
    _ = try session { try $0.forgetOldImports() }
    return outcome
  }
}
