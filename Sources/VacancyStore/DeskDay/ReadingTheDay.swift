import Postgres
import VacancyDomain

extension Database {
  /// How far back the start of a calendar's block is looked for.
  private static let longestBlock = 366

  /// A day at the desk, from one snapshot. Without a day, it is today.
  package func deskDay(_ day: Day?, of key: String, at now: Instant) throws -> DeskDay {
    try arrangeRooms(of: key, at: now)
    return try read { session in
      let property = try session.property(key)
      let today = property.zone.day(at: now)
      let day = day ?? today

      let firstMonth = (day - Self.longestBlock).month
      let records = session.records(rates: [], rooms: [.everything(of: key, from: firstMonth)])
      let stock = try session.discountingEchoes(
        in: records.get()[key] ?? StoredMonths(), of: property, at: now)
      let placements = try session.plannedStays(of: key, from: day - 1, until: day + 1).get()
      let unclean: [String] = try session.connection.run(
        "SELECT unit FROM unclean_units WHERE property = \(key)"
      ).values()

      var deskDay = DeskDay(
        day, today: today, at: property, bookings: try session.bookings(on: day, of: key),
        blocks: stock.calendarGuests(on: day, at: property, placements: placements),
        unclean: Set(unclean))
      deskDay.news = try session.news(of: key)
      return deskDay
    }
  }
}

extension Session {
  private static let newsListed = 50
  /// Bounds the search for news at a busy property.
  private static let eventsSearched = 5000

  /// Those that touch a day, and all that are held or checked in.
  fileprivate func bookings(on day: Day, of key: String) throws -> [Booking] {
    let touching = Query.stays(touching: Period(from: day, to: day)).map { touches -> Query in
      "\(touches) AND status IN ('confirmed', 'checked_out')"
    }
    let open: [Query] = ["status = 'checked_in'", "status = 'held' AND expires_at > now()"]
    let selections: [Query] = (touching + open).map { condition in
      "SELECT \(sql: BookingColumns.list) FROM bookings WHERE property = \(key) AND \(condition)"
    }
    connection.send("SET LOCAL plan_cache_mode = force_custom_plan")
    let found = try connection.run(selections.joined(by: "UNION ALL")).map(BookingColumns.read)
    return try withPlacements(found.sorted { $0.id < $1.id }, at: key)
  }

  /// The bookings that were confirmed or cancelled in the last 24 hours, the latest first. Whoever
  /// loads a sheet has seen what it brings.
  fileprivate func news(of key: String) throws -> [Booking] {
    let events = try connection.run(
      """
      SELECT coalesce(bookings, data ->> 'id') FROM (
        SELECT * FROM events WHERE property = \(key)
        ORDER BY sequence DESC LIMIT \(Self.eventsSearched)
      ) AS latest
      WHERE made_at > now() - interval '24 hours'
        AND type IN ('booking.confirmed', 'booking.cancelled') AND data ->> 'origin' <> 'import'
      ORDER BY sequence DESC
      """)
    let runs: [String] = try events.values()
    let named = runs.flatMap { $0.split(separator: " ").reversed().map(String.init) }
    let ids = Array(named.distinct.prefix(Self.newsListed))
    let found = try connection.run(
      """
      SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND id = ANY (\(ids)) AND status IN ('confirmed', 'cancelled')
      ORDER BY array_position(\(ids), id)
      """)
    return try withPlacements(found.map(BookingColumns.read), at: key)
  }
}
