import VacancyDomain
import VacancyStore

extension Database {
  /// The nightly batch: erases guests by age, applies the rules of demand, builds every grid in the
  /// horizon, drops past ones, and deletes what has outlived its use. It can run beside workers.
  /// `progress` is told how many properties are done, and of how many.
  package func recompute(
    only code: String? = nil, clock: RulesClock,
    progress: @escaping @Sendable (Int, Int) -> Void = { _, _ in }
  ) throws -> Rebuilder.Outcome {
    let key = code?.lowercased()
    try releaseLapsedHolds(only: key, clock: clock, timeout: .seconds(5))
    let erasure = try eraseGuestsByAge(only: key, clock: clock)
    let follower = RuleFollower(
      database: self, clock: clock, renewsForecasts: true, timeout: .seconds(30))
    let followed = try follower.follow(try session { try $0.propertiesWithYield(only: key) })
    let tasks = try session { try $0.tasks(.everything(only: key)) }
    if let code, tasks.isEmpty { throw UnknownProperty(code) }
    var outcome = try Rebuilder(self, clock: clock, extent: .everything).run(tasks) {
      progress($0, tasks.count)
    }
    let unbuilt = Set(outcome.failures.map(\.property))
    for (property, error) in followed.failures where !unbuilt.contains(property) {
      outcome.failures.append((property, "Its rules of yield were not applied: \(error)"))
    }
    outcome.erasedBookings = erasure.count
    for (property, error) in erasure.failures where !unbuilt.contains(property) {
      outcome.failures.append((property, "Its past guests were not erased: \(error)"))
    }
    try session { try $0.forgetOldAttempts() }
    try session { try $0.forgetOldEvents() }
    try session { try $0.forgetOldRevisions() }
    _ = try session { try $0.forgetOldImports() }
    if key == nil { try noteBatch(outcome) }
    return outcome
  }

  /// It has run even if a property has failed, which running it again at once would not mend.
  private func noteBatch(_ outcome: Rebuilder.Outcome) throws {
    try write { session in
      try session.noteSuccess(of: .batch)
      guard let (property, reason) = outcome.failures.first else { return }
      try session.noteFailure(of: .batch, "\(property): \(reason)")
    }
  }
}
