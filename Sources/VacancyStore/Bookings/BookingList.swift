import Postgres
import VacancyDomain

/// Which bookings to list. They come newest first; with `changedSince`, in the order of their last change.
package struct BookingFilter: Sendable {
  /// Where a page ended.
  package struct Cursor: Sendable, CustomStringConvertible {
    fileprivate let revision: Int
    fileprivate let id: String

    fileprivate init(after booking: Booking) { (revision, id) = (booking.revision, booking.id) }

    package init?(_ text: String) {
      let parts = text.split(separator: "_")
      guard parts.count == 2, let revision = Int(parts[0]), Code(parts[1]) != nil else { return nil }
      (self.revision, id) = (revision, String(parts[1]))
    }

    package var description: String { "\(revision)_\(id)" }
  }

  /// Those with a night in this period.
  package var nights = Period()
  package var arriving: Day?
  package var status: Booking.Status?
  package var reference: String?
  /// A revision. Revisions are given out under the property's lock, so a poll by them misses no late commit.
  package var changedSince: Int?
  package var cursor: Cursor?
  package var limit = 50

  package init() {}
}

extension Database {
  /// One page of bookings, and the property's revision in the same snapshot.
  package func bookings(of key: String, _ filter: BookingFilter) throws -> (
    bookings: [Booking], next: BookingFilter.Cursor?, revision: Int
  ) {
    try read { session in
      let head = try session.connection.run(
        "SELECT revision, clock_timestamp() FROM properties WHERE property = \(key) AND settings IS NOT NULL")
      guard let (revision, now) = try head.first?.decode((Int, Instant).self) else { throw UnknownProperty(key) }

      let isPoll = filter.changedSince != nil
      let conditions: [Query?] = [
        filter.nights.from.map { "check_out > \($0) AND check_out > check_in" },
        filter.nights.to.map { "check_in <= \($0) AND check_out > check_in" },
        filter.arriving.map { "check_in = \($0)" },
        filter.status.map {
          "CASE WHEN status = 'held' AND expires_at <= \(now) THEN 'expired' ELSE status END = \($0.rawValue)"
        },
        filter.reference.map { "reference IN (\($0), \($0.uppercased()))" },
        filter.changedSince.map { "revision > \($0)" },
        filter.cursor.map { isPoll ? "(revision, id) > (\($0.revision), \($0.id))" : "id < \($0.id)" },
      ]
      let condition = conditions.compactMap(\.self).reduce("property = \(key)" as Query) { "\($0) AND \($1)" }
      let rows = try session.connection.run(
        """
        SELECT \(sql: BookingColumns.list) FROM bookings WHERE \(condition)
        ORDER BY \(sql: isPoll ? "revision, id" : "id DESC") LIMIT \(filter.limit + 1)
        """)
      var bookings = try rows.prefix(filter.limit).map(BookingColumns.read)
      for index in bookings.indices { bookings[index].lapse(at: now) }
      return (bookings, rows.count > filter.limit ? bookings.last.map(BookingFilter.Cursor.init) : nil, revision)
    }
  }
}
