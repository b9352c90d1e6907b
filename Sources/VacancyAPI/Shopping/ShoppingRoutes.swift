import VacancyShopping

extension Route {
  /// These start on the event loop, and move to a lane only when memory does not have the answer.
  static let shopping = [
    shoppingRoute("calendar", "\(property)/calendar") { call in try CalendarAnswer(to: call).start()
    },
    shoppingRoute("quote", "\(property)/quote") { call in
      try FreshAnswer<QuoteQuery>(to: call).start()
    },
    shoppingRoute("check_outs", "\(property)/check-outs") { call in
      try FreshAnswer<CheckOutsQuery>(to: call).start()
    },
    shoppingRoute("property", property) { call in try FreshAnswer<PropertyQuery>(to: call).start()
    },
    shoppingRoute("search", "/v1/search", handler: search),
    shoppingRoute("combinations", "\(property)/combinations") { call in
      try FreshAnswer<CombinationsQuery>(to: call).start()
    },
  ]

  private static func shoppingRoute(_ name: String, _ path: String, handler: @escaping Handler)
    -> Route
  {
    Route(
      name, .get, path, access: .anyone, lane: .eventLoop, body: .none, log: .failuresOnly,
      handler: handler)
  }
}

private func search(_ call: Call) throws {
  let query = try SearchQuery(call.request.query)
  try call.service.requireDatabase()
  call.attempt(on: call.service.lanes.searches) {
    let (results, next) = try call.service.grids.search(query, checkpoint: call.requireCaller)
    call.send(query.answer(results, next: next), mayGzip: true)
  }
}
