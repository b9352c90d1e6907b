import VacancyStore

extension Job {
  /// Deletes old idempotency keys and jobs. Events and undo records are left to the nightly batch.
  package static let tidy = Job("tidy", every: .seconds(600)) { context in
    try context.database.session { session in
      try session.forgetOldAttempts()
      try session.forgetOldJobs()
      try session.forgetOldSignIns()
      try session.forgetMailedAddresses()
      try session.forgetOldCardSessions()
    }
    return .afterInterval
  }
}
