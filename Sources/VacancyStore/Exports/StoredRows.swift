import Postgres
import VacancyDomain

extension Session {
  private static let bookingsInBatch = 2000

  /// Hands over a property's bookings, oldest first, a batch in memory at a time. With a period,
  /// only those that arrive, stay or leave within it.
  package func eachBooking(
    of property: String, within period: Period = Period(), withGuests: Bool = true,
    withUnits: Bool = false,
    _ body: (Booking) throws -> Void
  ) throws {
    let columns = withGuests ? BookingColumns.list : BookingColumns.listWithoutGuest
    let from: Query = period.from.map { "check_out >= \($0)" } ?? "true"
    let to: Query = period.to.map { "check_in <= \($0)" } ?? "true"
    var last = ""
    while true {
      let rows = try connection.run(
        """
        SELECT \(sql: columns) FROM bookings
        WHERE property = \(property) AND id > \(last) AND \(from) AND \(to)
        ORDER BY id LIMIT \(Self.bookingsInBatch)
        """)
      let bookings = try rows.map(BookingColumns.read)
      for booking in withUnits ? try withPlacements(bookings, at: property) : bookings {
        last = booking.id
        try body(booking)
      }
      if rows.count < Self.bookingsInBatch { return }
    }
  }

  /// Every stored month of one series, in order.
  package func pages(of series: Series, at property: String) throws -> [SeriesMonth] {
    try connection.run(
      """
      SELECT \(sql: PageColumns.list) FROM dated_values
      WHERE property = \(property)
        AND room = \(series.room) AND plan = \(series.plan) AND feed = \(series.feed)
      ORDER BY month
      """
    ).map { try PageColumns.read($0).page }
  }

  /// The largest number of guests that any price is stored for, or 0.
  package func maxGuestsPriced(at property: String) throws -> Int {
    let cases = (1...Limits.guestsInRoom).reversed().map {
      "WHEN \(Field.price(guests: $0).name) IS NOT NULL THEN \($0)"
    }
    return try connection.run(
      """
      SELECT coalesce(max(CASE \(sql: cases.joined(separator: " ")) END), 0) FROM dated_values
      WHERE property = \(property)
      """
    ).value()
  }

  /// The stored months of the feeds that name reservations.
  package func pagesOfFeedsWithNumbers(at property: String) throws -> [SeriesMonth] {
    try connection.run(
      """
      SELECT \(sql: PageColumns.list) FROM dated_values
      WHERE property = \(property) AND feed <> '' AND label IS NOT NULL
      """
    ).map { try PageColumns.read($0).page }
  }
}
