import Postgres
import VacancyDomain

extension Session {
  /// By property: the prices, restrictions and labels of some spans, and the counts and rooms sold of others.
  package func records(rates: [MonthSpan], rooms: [MonthSpan]) -> Deferred<[String: StoredMonths]> {
    let pages = [(rates, "(room = '' OR plan <> '')"), (rooms, "room <> '' AND plan = ''")].filter { !$0.0.isEmpty }
      .map { connection.send(.rows(PageColumns.list, of: "dated_values", in: $0, where: "\(sql: $1)")) }
    let sold = rooms.isEmpty ? nil : roomsSold(in: rooms)
    return Deferred {
      var records: [String: StoredMonths] = [:]
      for pending in pages {
        for row in try pending.rows() {
          let (property, page) = try PageColumns.read(row)
          records[property, default: StoredMonths()].insert(page)
        }
      }
      for (property, rooms) in try sold?.get() ?? [] { records[property, default: StoredMonths()].insert(rooms) }
      return records
    }
  }

  /// All that is stored for some months of one property.
  package func records(of property: String, in months: Range<Month>) throws -> StoredMonths {
    let spans = [MonthSpan(property, months)]
    return try records(rates: spans, rooms: spans).get()[property] ?? StoredMonths()
  }

  package func roomsSold(in spans: [MonthSpan]) -> Deferred<[(property: String, rooms: RoomsSold)]> {
    ask(.rows("property, month, room, booked, held", of: "rooms_sold", in: spans)) { rows in
      try rows.map { row in
        let (property, month, room, booked, held) = try row.decode((String, Month, String, [Int], [Int]).self)
        guard booked.count == month.dayCount, held.count == month.dayCount else {
          throw PostgresError(.decoding, "the rooms sold of \(property) in \(month) do not have a count for each night")
        }
        return (property, RoomsSold(room: room, month: month, booked: booked, held: held))
      }
    }
  }

  /// Adds a tally to the rooms sold of a locked property, and returns the months that it touched.
  package func add(_ tally: SalesTally, to property: String) -> Set<Month> {
    let changed = tally.rooms
    for rooms in changed {
      connection.send(
        """
        INSERT INTO rooms_sold AS sold VALUES (\(property), \(rooms.month), \(rooms.room), \(rooms.booked), \(rooms.held))
        ON CONFLICT (property, month, room) DO UPDATE SET
          booked = ARRAY(SELECT unnest(sold.booked) + unnest(excluded.booked)),
          held = ARRAY(SELECT unnest(sold.held) + unnest(excluded.held))
        """)
    }
    return Set(changed.map(\.month))
  }
}
