import Postgres
import VacancyDomain

extension Session {
  package func roomsSold(in spans: [MonthSpan]) -> Deferred<[(property: String, rooms: RoomsSold)]> {
    ask(rows("property, month, room, booked, held, leaving", of: "rooms_sold", in: spans)) { rows in
      try rows.map { row in
        let (property, month, room, booked, held, leaving) = try row.decode(
          (String, Month, String, [Int], [Int], [Int]).self)
        var sold = RoomsSold(room: room, month: month)
        guard booked.count == month.dayCount, held.count == month.dayCount,
          leaving.isEmpty || leaving.count == sold.leaving.count
        else {
          throw PostgresError(.decoding, "the rooms sold of \(property) in \(month) do not have a count for each night")
        }
        sold.booked = booked
        sold.held = held
        if !leaving.isEmpty { sold.leaving = leaving }
        return (property, sold)
      }
    }
  }

  /// Adds a tally to the rooms sold of a locked property, and returns the months that it touched.
  func add(_ tally: SalesTally, to property: String) -> Set<Month> {
    let changed = tally.rooms
    for rooms in changed {
      // With VALUES, Citus would refuse the subqueries.
      connection.send(
        """
        INSERT INTO rooms_sold AS sold (property, month, room, booked, held, leaving)
        SELECT \(property), \(rooms.month), \(rooms.room), \(rooms.booked), \(rooms.held), \(rooms.leaving)
        ON CONFLICT (property, month, room) DO UPDATE SET
          booked = ARRAY(SELECT unnest(sold.booked) + unnest(excluded.booked)),
          held = ARRAY(SELECT unnest(sold.held) + unnest(excluded.held)),
          leaving = CASE WHEN sold.leaving = '{}' THEN excluded.leaving
            ELSE ARRAY(SELECT unnest(sold.leaving) + unnest(excluded.leaving)) END
        """)
    }
    return Set(changed.map(\.month))
  }
}
