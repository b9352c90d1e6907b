import Postgres
import Telemetry
import VacancyStore

extension Job {
  /// Marks holds as expired once they have lapsed, so that the grids follow.
  package static let releaseHolds = Job("holds", every: .milliseconds(200)) { context in
    try context.database.releaseLapsedHolds(clock: context.clock, timeout: .milliseconds(100))
    return .afterInterval
  }
}

extension Database {
  /// A property that another writer keeps locked for longer than `timeout` is left for next time.
  /// So is one that cannot be read, which its rebuild reports.
  func releaseLapsedHolds(only onlyKey: String? = nil, clock: RulesClock, timeout: Duration) throws
  {
    let keys = try session { try $0.propertiesWithLapsedHolds() }
    for key in keys where onlyKey == nil || key == onlyKey {
      do {
        let desk = BookingDesk(at: key, in: self, clock: clock)
        let count = try desk.releaseLapsedHolds(timeout: timeout)
        if count > 0 { Log.info("holds_released", ["property": key, "count": count]) }
      } catch  where !error.isOutage {
        continue
      }
    }
  }
}
