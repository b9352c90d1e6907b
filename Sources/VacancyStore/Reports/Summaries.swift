import Postgres
import VacancyDomain

extension Session {
  /// The packed `SalesSummary` of each booking that has any of some nights now, `withFormer` ones
  /// too. They come as a few long values, which costs a fraction of a row for each.
  func summaries(of key: String, on nights: ClosedRange<Day>, withFormer: Bool) throws -> [[UInt8]]
  {
    let period = Period(from: nights.lowerBound, to: nights.upperBound)
    var queries: [Query] = Query.stays(touching: period).map { stays in
      "SELECT string_agg(sales, '') FROM bookings WHERE property = \(key) AND \(stays)"
    }
    if withFormer {
      queries.append(
        """
        SELECT string_agg(former_sales, '') FROM bookings
        WHERE property = \(key) AND last_former_night >= \(nights.lowerBound)
        """)
    }
    return try queries.compactMap { try connection.run($0).value(Bytea?.self)?.bytes }
  }

  /// What forecasts need of some nights, with the room types as they were at the end of `asOf`.
  package func demand(
    at property: Property, on nights: Range<Day>, room: Code?, today: Day, asOf: Day? = nil
  ) throws -> DemandRecord {
    var request = OccupancyReport.Request(nights.lowerBound...nights.upperBound - 1, by: .day)
    request.room = room
    request.asOf = asOf
    var record = DemandRecord(stock: try emptyReport(request, at: property, today: today))
    for packed in try summaries(of: property.code.key, on: request.days, withFormer: true) {
      try record.count(packed: packed)
    }
    return record
  }
}
