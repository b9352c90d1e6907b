import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let events = [
    Route(
      "events", .get, "\(property)/events", Operations.listEvents,
      lane: .admin, body: .none, log: .always
    ) { call, list in
      let query = try call.query("after", "limit")
      let after = try query.integer("after", 0...Int.max) ?? 0
      let limit = try query.integer("limit", 1...1000) ?? 100
      return .json(Answer.events(try await list((after, limit))), mayGzip: true)
    }
  ]
}

extension EventsExpired: ProblemConvertible {
  var problem: Problem {
    var problem = Problem(410, "events_expired", message)
    problem.extensions = { [lastForgotten] json in json.put("after", lastForgotten) }
    return problem
  }
}
