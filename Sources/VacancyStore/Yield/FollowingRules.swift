import Postgres
import VacancyDomain

extension Database {
  package struct YieldOutcome: Sendable {
    /// The properties that got a step.
    package var moved: [String] = []
    /// Those whose rates were written meanwhile, and which must be followed again.
    package var overtaken: [String] = []
  }

  /// Stores what the rules of some properties come to now.
  ///
  /// They are judged with nothing locked, and a property is locked only if its outcome changes. A
  /// booking that comes in between leaves its state behind its revision, so it is followed again.
  package func followRules(
    of keys: [String], clock: RulesClock, renewsForecasts: Bool, timeout: Duration
  ) throws -> YieldOutcome {
    let plans = try read { session in
      try session.planYield(of: keys, at: clock.now, renewsForecasts: renewsForecasts)
    }
    // A state is deleted only under the lock, so that no outcome is ever left without one.
    let locked = plans.filter { $0.step.nights != nil || $0.state == nil }.map(\.key)
    return try write { session in
      try session.writing(to: locked, timeout: timeout) { write in
        let current = try session.revisions(ofLocked: locked)
        var outcome = YieldOutcome()
        for plan in plans {
          var state = plan.state
          if let (revision, ratesRevision) = current[plan.key] {
            // The settings may be others by now, or another worker may have taken a step.
            guard ratesRevision == plan.ratesRevision else {
              outcome.overtaken.append(plan.key)
              continue
            }
            write.take(plan.step, at: plan.key, movesPrices: state != nil)
            if state != nil { outcome.moved.append(plan.key) }
            // The step's own revision needs no following.
            if state?.revision == revision { state?.revision = revision + 1 }
          }
          session.save(state, at: plan.key)
        }
        return outcome
      }
    }
  }
}

extension Session {
  fileprivate func revisions(ofLocked keys: [String]) throws -> [String: (Int, Int)] {
    guard !keys.isEmpty else { return [:] }
    let rows = try connection.run(
      "SELECT property, revision, rates_revision FROM properties WHERE property = ANY (\(keys))")
    var revisions: [String: (Int, Int)] = [:]
    for row in rows {
      let (key, revision, ratesRevision) = try row.decode((String, Int, Int).self)
      revisions[key] = (revision, ratesRevision)
    }
    return revisions
  }
}
