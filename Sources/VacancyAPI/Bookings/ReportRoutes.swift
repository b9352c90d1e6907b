import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let reports = [
    Route(
      "report", .get, "\(property)/report", access: .key(.desk), lane: .admin, body: .none,
      log: .always
    ) { call in
      let report = try call.database.report(
        of: call.propertyKey(), OccupancyReport.Request(call.request.query))
      call.send(Answer.report(report), mayGzip: true)
    },
    Route(
      "attention", .get, "\(property)/attention", access: .key(.desk), lane: .admin, body: .none,
      log: .always
    ) {
      call in
      _ = try call.query()
      let findings = try call.database.urgentFindings(of: call.propertyKey(), at: call.now)
      call.send(Answer.findings(findings), mayGzip: true)
    },
  ]
}
