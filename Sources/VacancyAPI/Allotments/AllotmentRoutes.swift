import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let allotments = [
    Route(
      "allotments", .get, "\(property)/allotments", Operations.listAllotments,
      lane: .admin, body: .none, log: .always
    ) { call, list in
      let allotments = try await list(AllotmentFilter(call.request.query))
      return .json(allotments.answer, mayGzip: true)
    },
    Route(
      "group_create", .post, "\(property)/groups", Operations.makeGroup,
      lane: .admin, body: .json, log: .always
    ) { call, make in
      let flags = try call.query("dry_run", "force").importFlags()
      let (group, report) = try await call.handOverBody { try await make(($0, flags)) }
      let body = JSONWriter.object { json in
        json.put("plan", group.plan.code)
        json.put("promo_code", group.plan.promoCode)
        json.put("import", report.id)
        json.put("promotions", group.promotions.map(\.code.text))
        json.put("warnings", report.warnings)
      }
      return .json(body, status: flags.isDryRun ? 200 : 201)
    },
  ]
}

extension GroupRefusal: ProblemConvertible {
  var problem: Problem { Problem(422, "invalid_group", message) }
}
