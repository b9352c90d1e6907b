import Postgres
import VacancyDomain

/// The table `planned_stays`.
extension Session {
  private static let columns = """
    booking, check_in, check_out, stay_id, pool, lane, room, room_id, feed, taken_until, unit, \
    is_fixed, is_vacated, since
    """

  func plannedStays(of key: String, where condition: Query) -> Deferred<[PlannedStay]> {
    ask("SELECT \(sql: Self.columns) FROM planned_stays WHERE property = \(key) AND \(condition)") {
      try $0.map(PlannedStay.init(row:))
    }
  }

  /// Those that take any of some nights, or any from the first on.
  func plannedStays(of key: String, from first: Day, until end: Day?, pools: [String]? = nil)
    -> Deferred<[PlannedStay]>
  {
    let condition = Query.all([
      "taken_until > \(first)",
      end.map { "check_in < \($0)" },
      pools.map { "pool = ANY (\($0))" },
    ])
    return plannedStays(of: key, where: condition)
  }

  func plannedStays(of key: String, bookings ids: [String]) -> Deferred<[PlannedStay]> {
    let query: Query = """
      SELECT found.* FROM unnest(\(ids)) AS id, LATERAL (
        SELECT \(sql: Self.columns) FROM planned_stays
        WHERE property = \(key) AND booking = id \(lookingUp([key]))
      ) AS found
      """
    return ask(query) { try $0.map(PlannedStay.init(row:)) }
  }

  /// Both statements travel together.
  func bookingWithPlacements(_ id: String, of key: String, token: String? = nil)
    -> Deferred<Booking?>
  {
    let stored = booking(id, of: key, token: token)
    let stays = plannedStays(of: key, where: "booking = \(id)")
    return Deferred {
      var booking = try stored.get()
      booking?.placements = try stays.get()
      return booking
    }
  }

  /// Bookings with the units that the plan has for them.
  package func withPlacements(_ bookings: [Booking], at key: String) throws -> [Booking] {
    guard !bookings.isEmpty else { return [] }
    let stays = try plannedStays(of: key, bookings: bookings.map(\.id)).get()
    let byBooking = Dictionary(grouping: stays, by: \.booking)
    return bookings.map { booking in
      var booking = booking
      booking.placements = byBooking[booking.id] ?? []
      return booking
    }
  }

  func delete(_ stays: [PlannedStay], at key: String) {
    guard !stays.isEmpty else { return }
    let gone: ArrayTable = [
      "booking": stays.map { $0.booking ?? "" },
      "check_out": stays.map(\.nights.upperBound),
      "check_in": stays.map(\.nights.lowerBound),
      "stay_id": stays.map(\.stayID),
      "pool": stays.map(\.pool),
      "lane": stays.map(\.lane),
    ]
    connection.send(
      """
      DELETE FROM planned_stays WHERE property = \(key)
        AND (booking, check_out, check_in, stay_id, pool, lane) IN (
          SELECT * FROM \(gone, as: "gone"))
      """)
  }

  func insert(_ stays: [PlannedStay], at key: String) {
    guard !stays.isEmpty else { return }
    let given: ArrayTable = [
      "booking": stays.map { $0.booking ?? "" },
      "check_in": stays.map(\.nights.lowerBound),
      "check_out": stays.map(\.nights.upperBound),
      "stay_id": stays.map(\.stayID),
      "pool": stays.map(\.pool),
      "lane": stays.map(\.lane),
      "room": stays.map(\.room),
      "room_id": stays.map(\.roomID),
      "feed": stays.map(\.feed),
      "taken_until": stays.map(\.taken.upperBound),
      "unit": stays.map(\.unit),
      "is_fixed": stays.map(\.isFixed),
      "is_vacated": stays.map(\.isVacated),
      "since": stays.map(\.since),
    ]
    connection.send(
      """
      INSERT INTO planned_stays (property, \(sql: Self.columns))
      SELECT \(key), * FROM \(given, as: "given")
      """)
  }
}

extension PlannedStay {
  fileprivate init(row: Row) throws {
    let checkIn: Day = try row.value(1)
    let checkOut: Day = try row.value(2)
    let takenUntil: Day = try row.value(9)
    guard checkIn <= checkOut, checkOut <= takenUntil else { throw CorruptData() }
    try self.init(room: row.value(6), pool: row.value(4), nights: checkIn..<checkOut)
    booking = try row.value(0, as: String.self).nonEmpty
    stayID = try row.value(3)
    lane = try row.value(5)
    roomID = try row.value(7)
    feed = try row.value(8)
    turnoverNights = takenUntil - checkOut
    unit = try row.value(10)
    isFixed = try row.value(11)
    isVacated = try row.value(12)
    since = try row.value(13)
  }
}
