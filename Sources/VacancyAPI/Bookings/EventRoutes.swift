import VacancyJSON
import VacancyStore

extension Route {
  static let events = [
    Route(
      "events", .get, "\(property)/events", access: .key(.admin), lane: .admin, body: .none,
      log: .always
    ) { call in
      let key = try call.propertyKey()
      let query = try call.query("after", "limit")
      let after = try query.integer("after", 0...Int.max) ?? 0
      let limit = try query.integer("limit", 1...1000) ?? 100
      let events = try call.database.session { try $0.events(of: key, after: after, limit: limit) }
      call.send(Answer.events(events), mayGzip: true)
    }
  ]
}

extension EventsExpired: ProblemConvertible {
  var problem: Problem {
    var problem = Problem(410, "events_expired", description)
    problem.extensions = { [lastForgotten] json in json.put("after", lastForgotten) }
    return problem
  }
}
