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
    }
  ]
}
