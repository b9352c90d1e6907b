import Postgres
import VacancyDomain

extension Database {
  /// Counts a property's nights, in one snapshot.
  package func report(
    of code: String, _ request: OccupancyReport.Request, at now: Instant
  ) throws -> OccupancyReport {
    try read { session in
      let property = try session.property(code)
      let key = property.code.key
      // Turnover bears only on what is left of an allotment.
      let hasTurnover = property.rooms.contains { $0.turnoverNights > 0 }
      let months = Range(request.days).months
      let stored = session.inventory(of: key, in: months, withLeaving: hasTurnover)
      let lapsed = session.lapsedHolds(of: key)
      var report = try OccupancyReport(
        request, at: property, history: session.roomHistory(of: property),
        stored: stored.get().releasing(lapsed.get()), today: property.zone.day(at: now))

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
