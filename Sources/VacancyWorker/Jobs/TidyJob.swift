import VacancyStore

extension Job {
  /// Deletes idempotency keys that are too old. Records that last for days are left to the nightly
  /// batch.
  package static let tidy = Job("tidy", every: .seconds(600)) { context in
    try context.database.session { try $0.forgetOldAttempts() }
    return .afterInterval
  }
}
