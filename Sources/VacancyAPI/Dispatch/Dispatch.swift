import HTTPServer
import VacancyShopping

extension Service: Responder {
  /// Only a caller with a key for the route may send more than a small body.
  package func screen(_ head: Exchange) {
    guard let call = call(for: head) else { return }
    call.attempt {
      try refuseFlaws(call)
      guard !call.route.access.isOpen else { return head.acceptBody(limit: Request.smallBodyLimit) }
      try requireDatabase()
      call.attempt(on: lanes.bookings) {
        try call.authorize()
        let isTrusted = !call.principal.grants.isEmpty
        head.acceptBody(limit: isTrusted ? call.route.bodyLimit.bytes : Request.smallBodyLimit)
      }
    }
  }

  package func handle(_ exchange: Exchange) {
    guard let call = call(for: exchange) else { return }
    call.attempt {
      try refuseFlaws(call)
      try start(call)
    }
  }

  /// Each takes a connection to the database, so on a large machine the other loops share the
  /// gate's.
  private static let maxLoopsWithConnections = 4

  package func makeCompanion(forLoop index: Int) -> (any LoopCompanion)? {
    index < Self.maxLoopsWithConnections ? LoopRevisions(databases.revisions, gate: revisions) : nil
  }

  /// Finds a request's route. If it has none, this answers it and returns `nil`.
  private func call(for exchange: Exchange) -> Call? {
    let match = Route.router.match(method: exchange.request.method, path: exchange.request.path)
    if case .found(let index, let parameters) = match {
      return Call(exchange, route: Route.table[index], parameters: parameters, service: self)
    }
    let call = Call(exchange, route: .unmatched, service: self)
    call.attempt {
      try refuseFlaws(call)
      guard case .wrongMethod(let methods) = match else { return try Route.unmatched.handler(call) }
      try answerOtherMethod(call, allowed: methods)
    }
    return nil
  }

  private func refuseFlaws(_ call: Call) throws {
    if let flaw = call.request.flaw { throw Problem(flaw: flaw) }
  }

  /// Checks who is calling, and runs the handler on its lane.
  func start(_ call: Call) throws {
    let route = call.route
    if route.lane == .eventLoop, route.access.isOpen { return try route.handler(call) }
    if route.propertyIndex != nil { _ = try call.propertyKey() }
    try requireDatabase()
    let lane = threads(of: route.lane) ?? lanes.bookings
    switch route.lane {
    case .imports where !route.access.isOpen:
      // The key is checked first, so that nobody without one takes a place in the queue of imports.
      call.attempt(on: lanes.bookings) {
        try call.authorize()
        call.attempt(on: lane) { try route.handler(call) }
      }
    default:
      call.attempt(on: lane) {
        if !route.access.isOpen { try call.authorize() }
        try route.handler(call)
      }
    }
  }

  /// Answers a browser's preflight, and refuses any other method that the path does not take.
  private func answerOtherMethod(_ call: Call, allowed methods: [String]) throws {
    let allowed = (methods + ["OPTIONS"]).joined(separator: ", ")
    guard call.request.method == "OPTIONS" else {
      var problem = Problem(405, "method_not_allowed", "This route takes \(allowed).")
      problem.headers = [("Allow", allowed)]
      throw problem
    }
    let allowedHeaders =
      "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, X-Request-Id"
    call.sendNoContent(headers: [
      ("Allow", allowed), ("Access-Control-Allow-Methods", allowed),
      ("Access-Control-Allow-Headers", allowedHeaders),
      ("Access-Control-Max-Age", "86400"),
    ])
  }
}

extension Route {
  /// Stands, in logs and metrics, for preflights and for requests that match no route. It is not in
  /// the table.
  static let unmatched = Route(open: "other", .get, "", lane: .eventLoop, log: .failuresOnly) { _ in
    throw Problem.notFound("There is no such route. /openapi.json lists them all.")
  }
}
