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
      var report = try session.emptyReport(request, at: property, today: property.zone.day(at: now))
      let looksBack = request.asOf != nil
      for summaries in try session.summaries(of: key, on: request.days, withFormer: looksBack) {
        var packed = Unpacker(summaries)
        while !packed.isAtEnd { report.count(try SalesSummary(from: &packed)) }
      }
      for takings in try session.takings(of: key, on: request.days) { report.count(takings) }
      return report
    }
  }
}

extension Session {
  /// A report that has counted the rooms there are, and no booking yet.
  func emptyReport(_ request: OccupancyReport.Request, at property: Property, today: Day) throws
    -> OccupancyReport
  {
    let key = property.code.key
    // Turnover bears only on what is left of an allotment.
    let hasTurnover = property.rooms.contains { $0.turnoverNights > 0 }
    let stored = inventory(of: key, in: Range(request.days).months, withLeaving: hasTurnover)
    let lapsed = lapsedHolds(of: key)
    return try OccupancyReport(
      request, at: property, history: roomHistory(of: property, asOf: request.asOf),
      stored: stored.get().releasing(lapsed.get()), today: today)
  }
}
