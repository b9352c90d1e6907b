import Postgres
import VacancyDomain

/// Some of a property's bookings.
package struct BookingPage: Sendable {
  package let bookings: [Booking]
  package let next: BookingFilter.Cursor?
  /// The property's revision, in the same snapshot.
  package let revision: Int
}

extension Database {
  package func bookings(of key: String, _ filter: BookingFilter, today: Day) throws -> BookingPage {
    var filter = filter
    filter.today = today
    return try read { session in
      let head = try session.connection.run(
        """
        SELECT revision, clock_timestamp() FROM properties
        WHERE property = \(key) AND settings IS NOT NULL
        """)
      guard let (revision, now) = try head.first?.decode((Int, Instant).self) else {
        throw UnknownProperty(key)
      }

      let search = try BookingSearch(filter, of: key, now: now, in: session)
      let rows = try search.rows(in: session)
      var bookings = try rows.prefix(filter.limit).map(BookingColumns.read)
      let isFirstPageOfList = filter.cursor == nil && filter.changedSince == nil
      if bookings.isEmpty, isFirstPageOfList, let number = filter.reference {
        bookings = try search.bookings(numbered: number, in: session)
      }
      for index in bookings.indices { bookings[index].lapse(at: now) }
      bookings = try session.withPlacements(bookings, at: key)
      try session.readMails(into: &bookings, at: key)

      let hasMore = rows.count > filter.limit
      let next = hasMore ? bookings.last.map(BookingFilter.Cursor.init) : nil
      return BookingPage(bookings: bookings, next: next, revision: revision)
    }
  }
}
