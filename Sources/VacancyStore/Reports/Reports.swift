import Postgres
import VacancyDomain

/// What a report is asked to cover.
package struct ReportRequest: Sendable {
  package let days: ClosedRange<Day>
  package let grouping: OccupancyReport.Grouping
  package let bookedSince: Day?

  package init(_ days: ClosedRange<Day>, by grouping: OccupancyReport.Grouping, bookedSince: Day?) {
    self.days = days
    self.grouping = grouping
    self.bookedSince = bookedSince
  }
}

extension Database {
  private static let bookingsAtOnce = 2000

  /// Counts a property's nights, in one snapshot.
  package func report(of code: String, _ request: ReportRequest) throws -> OccupancyReport {
    try read { session in
      let property = try session.property(code)
      let key = property.code.key
      var report = OccupancyReport(
        request.days, by: request.grouping, bookedSince: request.bookedSince, at: property,
        stored: try session.inventory(of: key, in: Range(request.days).months).get())

      let period = Period(from: request.days.lowerBound, to: request.days.upperBound)
      let stays: [Query] = Query.stays(touching: period).map { stay in
        """
        SELECT id, reference, status, expires_at, revision, NULL::json AS guest, document FROM bookings
        WHERE property = \(key) AND \(stay) AND \(Query.isSold)
        """
      }
      // The cursor ends with the transaction, so it leaves no state in the session.
      session.connection.send("DECLARE stays NO SCROLL CURSOR FOR \(stays.joined(by: "UNION ALL"))")
      while true {
        let rows = try session.connection.run("FETCH \(sql: String(Self.bookingsAtOnce)) FROM stays")
        for row in rows { report.count(try BookingColumns.read(row)) }
        if rows.count < Self.bookingsAtOnce { return report }
      }
    }
  }
}
