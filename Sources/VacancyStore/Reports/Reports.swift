import Postgres
import VacancyDomain

extension Database {
  /// Counts a property's nights, in one snapshot.
  package func report(of code: String, _ request: OccupancyReport.Request) throws -> OccupancyReport
  {
    try read { session in
      let property = try session.property(code)
      let key = property.code.key
      let stored = session.inventory(of: key, in: Range(request.days).months, withLeaving: false)
      var report = try OccupancyReport(
        request, at: property, history: session.roomHistory(of: property), stored: stored.get())

      // The summaries come as one value, which costs a fraction of a row for each.
      let period = Period(from: request.days.lowerBound, to: request.days.upperBound)
      for stays in Query.stays(touching: period) {
        let summaries: Bytea? = try session.connection.run(
          "SELECT string_agg(sales, '') FROM bookings WHERE property = \(key) AND \(stays)"
        ).value()
        var packed = Unpacker(summaries?.bytes ?? [])
        while !packed.isAtEnd { report.count(try SalesSummary(from: &packed)) }
      }
      for takings in try session.takings(of: key, on: request.days) { report.count(takings) }
      return report
    }
  }
}
