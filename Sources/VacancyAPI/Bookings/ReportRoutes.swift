import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let reports = [
    Route(
      "report", .get, "\(property)/report", Operations.report,
      lane: .admin, body: .none, log: .always
    ) { call, makeReport in
      let report = try await makeReport(OccupancyReport.Request(call.request.query))
      return .json(Answer.report(report), mayGzip: true)
    },
    Route(
      "attention", .get, "\(property)/attention", Operations.listUrgentFindings,
      lane: .admin, body: .none, log: .always
    ) { call, list in
      try call.refuseQuery()
      return .json(Answer.findings(try await list()), mayGzip: true)
    },
  ]
}
