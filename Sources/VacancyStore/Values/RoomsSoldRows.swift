import Postgres
import VacancyDomain

extension Session {
  /// Without `withLeaving`, those counts are all 0. Only turnover nights need them.
  package func roomsSold(in spans: [MonthSpan], withLeaving: Bool = true)
    -> Deferred<[(property: String, rooms: RoomsSold)]>
  {
    // PostgreSQL is slow to send an array, and most months have no holds.
    let held = "CASE WHEN 0 <> ANY (held) THEN held END"
    let leaving = withLeaving ? "leaving" : "leaving[:0]"
    let columns = "property, month, room, booked, \(held), \(leaving)"
    return ask(rows(columns, of: "rooms_sold", in: spans)) { rows in
      try rows.map { row in
        let (property, month, room, booked, held, leaving) = try row.decode(
          (String, Month, String, [Int], [Int]?, [Int]).self)
        var sold = RoomsSold(room: room, month: month)
        sold.booked = booked
        if let held { sold.held = held }
        if !leaving.isEmpty { sold.leaving = leaving }
        guard sold.booked.count == month.dayCount, sold.held.count == month.dayCount,
          sold.leaving.count == sold.leavingDays.count
        else {
          throw PostgresError(
            .decoding,
            "the rooms sold of \(property) in \(month) do not have a count for each night")
        }
        return (property, sold)
      }
    }
  }

  /// Adds a tally to the rooms sold of a locked property, and returns the months that it touched.
  /// A product's pick-up is added only where it is being counted. `holders` spares asking that of
  /// any other products.
  func add(_ tally: SalesTally, to property: String, holders: Set<String>?) -> Set<Month> {
    let all = holders?.isEmpty == true ? tally.rooms : tally.roomsAndPickUp
    let changed = all.filter { !$0.isPickUp || holders?.contains($0.room) != false }
    let isCounted: Query = """
      strpos(room, '/') = 0 OR EXISTS (
        SELECT FROM rooms_sold AS counted
        WHERE property = \(property) AND counted.month = given.month AND counted.room = given.room
        \(lookingUp([property])))
      """
    add(changed, to: property, where: changed.contains(where: \.isPickUp) ? isCounted : "true")
    return Set(changed.map(\.month))
  }

  /// Adds those of some counts that meet a condition on `given`.
  func add(_ changed: [RoomsSold], to property: String, where condition: Query) {
    guard !changed.isEmpty else { return }
    let given: ArrayTable = [
      "month": changed.map(\.month),
      "room": changed.map(\.room),
      "booked": changed.map(\.booked.arrayLiteral),
      "held": changed.map(\.held.arrayLiteral),
      "leaving": changed.map(\.leaving.arrayLiteral),
    ]
    // Two calls of `unnest` side by side go in step, and so add arrays night by night.
    connection.send(
      """
      INSERT INTO rooms_sold AS sold (property, month, room, booked, held, leaving)
      SELECT \(property), month, room, booked::bigint[], held::bigint[], leaving::bigint[]
      FROM \(given, as: "given") WHERE \(condition)
      ON CONFLICT (property, month, room) DO UPDATE SET
        booked = ARRAY(SELECT unnest(sold.booked) + unnest(excluded.booked)),
        held = CASE WHEN 0 = ALL (excluded.held) THEN sold.held
          ELSE ARRAY(SELECT unnest(sold.held) + unnest(excluded.held)) END,
        leaving = CASE WHEN sold.leaving = '{}' THEN excluded.leaving
          ELSE ARRAY(SELECT unnest(sold.leaving) + unnest(excluded.leaving)) END
      """)
  }
}

extension [Int] {
  /// Each list goes as one text, since PostgreSQL has no arrays of arrays of differing lengths.
  fileprivate var arrayLiteral: String { "{\(map(String.init).joined(separator: ","))}" }
}
