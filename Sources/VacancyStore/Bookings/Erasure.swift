import Postgres
import VacancyDomain

extension Database {
  /// Removes the guests of stays that ended before a day, and returns how many. A stay that is still to come or under
  /// way has not ended, whatever the day.
  package func eraseGuests(of code: String, before day: Day, clock: RulesClock) throws -> Int {
    try write(to: code.lowercased()) { write in
      let session = write.session
      let property = try session.property(code)
      let key = property.code.key
      let today = property.zone.day(at: clock.now)
      let hasEnded: Query = """
        property = \(key) AND check_out < \(day)
        AND (check_out < \(today) OR status IN ('checked_out', 'cancelled', 'expired', 'no_show'))
        """
      // What an import replaced is kept for its undo, guest and all.
      session.connection.send(
        """
        UPDATE undo_bookings SET guest = NULL WHERE property = \(key) AND guest IS NOT NULL
          AND (\(hasEnded) OR reference IN (SELECT reference FROM bookings WHERE \(hasEnded)))
        """)
      session.eraseGuestsOfRevisions(at: key, before: min(day, today))
      let erased = try session.connection.run(
        """
        WITH erased AS (
          UPDATE bookings SET guest = NULL, revision = (SELECT revision + 1 FROM properties WHERE property = \(key))
          WHERE \(hasEnded) AND guest IS NOT NULL RETURNING id
        ), forgotten AS (
          DELETE FROM idempotency_keys WHERE property = \(key) AND booking IN (SELECT id FROM erased)
        )
        SELECT id FROM erased ORDER BY id
        """)
      for row in erased { write.append(.bookingChanged(id: try row.value(0)), at: key) }
      return erased.count
    }
  }
}
