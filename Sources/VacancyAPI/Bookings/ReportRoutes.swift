import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let reports = [
    Route("report", .get, "\(property)/report", access: .key(.desk), lane: .admin, body: .none, log: .always) { call in
      let report = try call.database.report(of: call.propertyKey(), ReportRequest(call.request.query))
      call.send(Answer.report(report), mayGzip: true)
    }
  ]
}
