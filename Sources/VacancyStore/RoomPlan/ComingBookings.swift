import Postgres
import VacancyDomain

extension Session {
  /// The bookings that take a room tonight or later, without their guests' details.
  package func comingBookings(of key: String, today: Day) throws -> [Booking] {
    try connection.run(
      """
      SELECT \(sql: BookingColumns.listWithoutGuest) FROM bookings
      WHERE property = \(key) AND check_out > \(today)
        AND (status IN ('confirmed', 'checked_in') OR status = 'held' AND expires_at > now())
      """
    ).map(BookingColumns.read)
  }
}
