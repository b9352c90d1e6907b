import VacancyOperations
import VacancyShopping

extension Route {
  /// All but the searches start on the event loop, and move to a lane only when memory does not have
  /// the answer. So they go by a shorter way than their operations, with no task and no permit.
  static let shopping = [
    onLoop("calendar", "\(property)/calendar", for: Operations.calendar) { call in
      try CalendarAnswer(to: call).start()
    },
    live("quote", "\(property)/quote", for: Operations.quote),
    live("check_outs", "\(property)/check-outs", for: Operations.checkOuts),
    live("property", property, for: Operations.describeProperty),
    search,
    listings,
    live("combinations", "\(property)/combinations", for: Operations.combinations),
  ]

  private static let search = Route(
    "search", .get, "/v1/search", Operations.search,
    lane: .searches, body: .none, log: .failuresOnly
  ) { call, search in
    let query = try SearchQuery(call.request.query)
    let (results, next) = try await search(query)
    return .json(query.answer(results, next: next), mayGzip: true)
  }

  private static let listings = Route(
    "listings", .get, "/v1/listings", Operations.listings,
    lane: .searches, body: .none, log: .failuresOnly
  ) { call, list in
    let query = try ListingsQuery(call.request.query)
    return .json(query.answer(try await list(query)), mayGzip: true)
  }

  private static func live<Query: LiveQuery>(
    _ name: String, _ path: String, for operation: Operations.Operation<Query, LiveGrids>
  ) -> Route {
    onLoop(name, path, for: operation) { call in try FreshAnswer<Query>(to: call).start() }
  }

  private static func onLoop<Query, Grids>(
    _ name: String, _ path: String, for operation: Operations.Operation<Query, Grids>,
    handler: @escaping Handler
  ) -> Route {
    precondition(operation.access.isOpen, "An event loop cannot check who calls \(name).")
    return Route(open: name, .get, path, lane: .eventLoop, log: .failuresOnly, handler: handler)
  }
}
