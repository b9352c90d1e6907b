import HTTPServer
import VacancyDomain

extension Service: Responder {
  package func bodyLimit(for request: Request) -> Int {
    guard case .found(let index, _) = Route.router.match(method: request.method, path: request.path),
      Route.table[index].route == .imports
    else { return 1 << 20 }
    return 64 << 20
  }

  package func handle(_ exchange: Exchange) {
    let request = exchange.request
    let match = Route.router.match(method: request.method, path: request.path)
    guard case .found(let index, let parameters) = match else { return turnAway(exchange, match) }
    let call = Call(exchange, route: Route.table[index].route, parameters: parameters, service: self)
    call.attempt {
      if let flaw = request.flaw { throw Problem(flaw: flaw) }
      try dispatch(call)
    }
  }

  private func dispatch(_ call: Call) throws {
    let query = call.request.query
    switch call.route {
    case .calendar: try calendar(call)
    case .quote: try answer(QuoteQuery(query), call)
    case .checkOuts: try answer(CheckOutsQuery(query), call)
    case .property: try answer(PropertyQuery(query), call)
    case .search: try search(call)
    case .book, .listBookings, .readBooking, .amend, .confirm, .cancel, .checkIn, .checkOut, .noShow: try booking(call)
    case .imports: try imports(call)
    case .feed: try feed(call)
    case .metrics: try metrics(call, needsKey: true)
    case .healthz: call.send(Array("ok\n".utf8), type: MediaType.text)
    case .readyz: try readiness(call)
    case .page: try page(call)
    case .openapi: try web.send(.openAPI, to: call)
    case .picker: try web.send(.picker, to: call)
    case .asset: try web.send(.asset(call.parameters[0]), to: call)
    case .other: break
    }
  }

  private func turnAway(_ exchange: Exchange, _ match: Router.Match) {
    let call = Call(exchange, route: .other, service: self)
    if let flaw = call.request.flaw { return call.fail(Problem(flaw: flaw)) }
    guard case .wrongMethod(let methods) = match else {
      return call.fail(Problem.notFound("There is no such route. /openapi.json lists them all."))
    }
    let allowed = (methods + ["OPTIONS"]).joined(separator: ", ")
    guard call.request.method == "OPTIONS" else {
      var problem = Problem(405, "method_not_allowed", "This route takes \(allowed).")
      problem.headers = [("Allow", allowed)]
      return call.fail(problem)
    }
    call.send(
      [], status: 204, type: nil,
      headers: [
        ("Allow", allowed), ("Access-Control-Allow-Methods", allowed), ("Access-Control-Max-Age", "86400"),
        ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Request-Id"),
      ])
  }

  /// Spares a request the wait for a database that is known to be down.
  func requireDatabase() throws {
    if watcher.isDatabaseDown { throw Problem.databaseUnavailable }
  }
}

/// Serves `/metrics` alone, without a key, on an address of its own.
struct MetricsResponder: Responder {
  let service: Service

  func bodyLimit(for request: Request) -> Int { 0 }

  func handle(_ exchange: Exchange) {
    let isMetrics = exchange.request.path == "/metrics" && ["GET", "HEAD"].contains(exchange.request.method)
    let call = Call(exchange, route: isMetrics ? .metrics : .other, service: service)
    call.attempt {
      guard isMetrics else { throw Problem.notFound("This address serves only GET /metrics.") }
      try service.metrics(call, needsKey: false)
    }
  }
}
