import Postgres
import VacancyDomain

extension Database {
  /// Erases the guests that properties keep no longer, and counts their bookings. A property that
  /// fails stops no other.
  package func eraseGuestsByAge(only onlyKey: String?, clock: RulesClock) throws
    -> (count: Int, failures: [(property: String, error: any Error)])
  {
    let isWanted: Query = onlyKey.map { "property = \($0)" } ?? "true"
    let keys: [String] = try session { session in
      try session.connection.run(
        """
        SELECT property FROM properties
        WHERE \(isWanted) AND settings ->> 'erase_guests_after_months' IS NOT NULL
        """
      ).values()
    }
    var count = 0
    var failures: [(property: String, error: any Error)] = []
    for key in keys {
      do {
        count += try eraseGuestsByAge(at: key, clock: clock)
      } catch  where !error.isOutage {
        failures.append((key, error))
      }
    }
    return (count, failures)
  }

  private func eraseGuestsByAge(at key: String, clock: RulesClock) throws -> Int {
    let property = try session { try $0.property(key) }
    guard let firstKept = property.firstDepartureKept(at: clock.now) else { return 0 }
    var scope = ErasureScope()
    scope.before = firstKept
    var desk = BookingDesk(at: key, in: self, clock: clock)
    desk.lockWait = .seconds(30)
    return try desk.eraseGuests(in: scope, by: Clerk(.desk, name: "Vacancy")).references.count
  }
}

extension Session {
  /// The bookings whose guests a nightly batch would now erase under these settings.
  package func countGuestsTooOld(for property: Property, at now: Instant) throws -> Int {
    guard let firstKept = property.firstDepartureKept(at: now) else { return 0 }
    var scope = ErasureScope()
    scope.before = firstKept
    return try connection.run(
      """
      SELECT count(*) FROM bookings
      WHERE property = \(property.code.key) AND \(scope.covers(lastDay: .departure))
        AND \(ErasureScope.hasEnded(today: property.zone.day(at: now)))
      """
    ).value()
  }
}
