import Postgres
import VacancyDomain

extension Session {
  private static let bookingsInBatch = 2000

  /// Hands over a property's bookings, oldest first, a batch in memory at a time. With a period, only those that
  /// arrive, stay or leave within it.
  package func eachBooking(of property: String, within period: Period = Period(), _ body: (Booking) throws -> Void)
    throws
  {
    let from: Query = period.from.map { "check_out >= \($0)" } ?? "true"
    let to: Query = period.to.map { "check_in <= \($0)" } ?? "true"
    var last = ""
    while true {
      let rows = try connection.run(
        """
        SELECT \(sql: BookingColumns.list) FROM bookings WHERE property = \(property) AND id > \(last) AND \(from) AND \(to)
        ORDER BY id LIMIT \(Self.bookingsInBatch)
        """)
      for row in rows {
        let booking = try BookingColumns.read(row)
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
      WHERE property = \(property) AND room = \(series.room) AND plan = \(series.plan) AND feed = \(series.feed)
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
}

extension Database {
  /// The nights on sale that another channel must not sell, as `StoredMonths.closedNights` defines them.
  package func closedNights(of code: String, room: String, exceptFeed feed: String, at now: Instant) throws
    -> (runs: [ClosedRange<Day>], lastDay: Day)
  {
    try read { session in
      let state = try session.liveState(of: code.lowercased(), known: nil).get()
      let property = state.snapshot.property
      guard let index = Code(room).flatMap(property.roomIndex) else {
        throw Refusal.unknownRoom(room, known: property.rooms.map(\.code))
      }
      let clock = property.clock(at: now)
      let nights = clock.today..<clock.lastDay + 1
      let key = property.rooms[index].code.key
      let spans = [MonthSpan(property.code.key, nights.months)]
      let pages = session.ask(
        .rows(PageColumns.list, of: "dated_values", in: spans, where: "room = \(key) AND feed <> \(feed.lowercased())")
      ) { try $0.map { try PageColumns.read($0).page } }
      let sold = session.roomsSold(in: spans)
      let records = StoredMonths(pages: try pages.get(), sold: try sold.get().map(\.rooms)).releasing(state.lapsedHolds)
      return (records.closedNights(room: index, of: property, among: nights).runs, clock.lastDay)
    }
  }
}
