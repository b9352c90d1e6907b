import HTTPServer
import Synchronization
import Telemetry
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

/// One request on its way through the service: all that a handler is given.
final class Call: Sendable {
  let exchange: Exchange
  let route: Route
  /// What stood in the braces of the route's path, in order.
  let parameters: [String]
  let service: Service
  /// What its answer goes into, if it is an agent's call of a tool.
  let envelope: Envelope?
  let startedAt = Uptime.now
  /// The promo code that has been let in, until the answer settles it.
  let promoGuess = Mutex<PromoGuesses.Guess?>(nil)
  private let identity = Mutex<Principal?>(nil)

  init(
    _ exchange: Exchange, route: Route, parameters: [String] = [], service: Service,
    envelope: Envelope? = nil
  ) {
    self.envelope = envelope
    self.exchange = exchange
    self.route = route
    self.parameters = parameters
    self.service = service
  }

  var request: Request { exchange.request }

  /// The connections of the route's lane.
  var database: Database { service.database(of: route.lane) }

  /// The time by the rules' clock.
  var now: Instant { service.settings.clock.now }

  // MARK: Who is calling

  /// On a route that is open to anyone, it is always anonymous.
  var principal: Principal { identity.withLock { $0 } ?? Principal(anonymous: client) }

  /// What tells one anonymous client from another.
  var client: UInt128 { request.client(behind: service.settings.trustedProxies).subscriber }

  /// Finds out who is calling, and throws unless the route is for them. It blocks.
  func authorize() throws {
    let bearer = try route.credentials.secret(in: request).map { secret in
      try Principal(secret: secret) { try service.keys.key(secret: $0, since: startedAt) }
    }
    let principal = try bearer ?? (isFromConsole ? signedInUser() : Principal(anonymous: client))
    try route.access.screen(principal, at: pathPropertyKey)
    identity.withLock { $0 = principal }
  }

  /// Counts a promo code towards the client's limit on guesses, unless the answer shows that it is
  /// right.
  func admit(promoCode: String?) throws {
    guard let promoCode else { return }
    let guess = PromoGuesses.Guess(code: promoCode, at: try propertyKey(), from: client)
    try service.limits.promoGuesses.admit(guess)
    promoGuess.withLock { $0 = guess }
  }

  // MARK: What is asked

  /// The parameter that the route's path has in braces under this name.
  subscript(name: String) -> String {
    guard let index = route.parameterNames.firstIndex(of: name) else {
      preconditionFailure("\(route.path) has no {\(name)}.")
    }
    return parameters[index]
  }

  /// The key of the property that the path names. That it exists is not checked.
  func propertyKey() throws -> String {
    guard let key = pathPropertyKey else { throw UnknownProperty(self["code"]) }
    return key
  }

  /// It is `nil` if the path names no property, or has something there that cannot be a code.
  var pathPropertyKey: String? {
    guard let index = route.propertyIndex else { return nil }
    return Code(parameters[index])?.key
  }

  /// The property and the booking that the path names.
  private func subject() throws -> Subject {
    guard let index = route.propertyIndex else { return Subject() }
    guard let code = Code(parameters[index]) else { throw UnknownProperty(parameters[index]) }
    return Subject(property: code, booking: route.bookingIndex.map { parameters[$0] })
  }

  /// The query, which may have only these parameters.
  func query(_ known: String...) throws(ParameterError) -> Parameters {
    try Parameters(request.query, known: known)
  }

  /// For a route that takes no parameters.
  func refuseQuery() throws(ParameterError) { _ = try query() }

  /// One parameter that the route reads itself, and the others, which it hands on.
  func query(settingApart name: String) throws -> (own: Parameters, others: QueryItems) {
    let own = try Parameters(request.query.filter { $0.name == name }, known: [name])
    return (own, request.query.filter { $0.name != name })
  }

  /// The body as `read` makes it out. What that finds wrong with the JSON is answered with 400
  /// `invalid_body`.
  func body<Value>(_ read: ([UInt8]) throws -> Value) throws -> Value {
    do {
      return try read(request.body)
    } catch let refusal as JSONRefusal {
      throw Problem(invalidBody: refusal)
    }
  }

  /// The same, for an operation that reads the JSON itself.
  func handOverBody<Value>(to work: ([UInt8]) async throws -> Value) async throws -> Value {
    do {
      return try await work(request.body)
    } catch let refusal as JSONRefusal {
      throw Problem(invalidBody: refusal)
    }
  }

  // MARK: Doing the work

  /// Sends what a handler returns or throws. Call it on the route's lane, where the handler starts
  /// at once.
  func answer(with handler: @escaping @Sendable (Context) async throws -> Reply) {
    let task = LaneTask(on: service.threads(of: route.lane) ?? service.lanes.bookings, for: share)
    task.start { [self] in
      do {
        let backend = ServerBackend(call: self, task: task)
        let reply = try await handler(Context(principal, on: subject(), using: backend))
        send(reply)
        if let work = reply.afterwards { finishUnwatched(work) }
      } catch {
        fail(error)
      }
    }
  }

  /// The caller has their answer, so only the log can tell of a failure.
  private func finishUnwatched(_ work: () throws -> Void) {
    do { try work() } catch {
      Log.error("failed_after_answer", ["route": route.name, "error": "\(error)"])
    }
  }

  /// Waits for work that is done on another lane, unless the caller has gone by then.
  func result<Value: Sendable>(
    on lane: Lane, cost: Duration = Lane.usualCost,
    of work: @escaping @Sendable () throws -> Value
  ) async throws -> Value {
    try await withCheckedThrowingContinuation { waiting in
      lane.submit(for: share, cost: cost) { [self] in
        let result = Result {
          try requireCaller()
          return try work()
        }
        waiting.resume(with: result)
      } orElse: {
        waiting.resume(throwing: Problem.overloaded)
      }
    }
  }

  /// Runs work that sends an answer, and sends its failure if it throws instead.
  func attempt(_ work: () throws -> Void) {
    do { try work() } catch { fail(error) }
  }

  /// Whose its work is. A credential needs no checking for this, since more of them get a client no
  /// more time.
  var share: Share {
    var kind = Hasher()
    kind.combine(ObjectIdentifier(route))
    if !route.access.isOpen {
      kind.combine(request.headers["Authorization"] ?? value(of: .session))
    }
    return Share(subject: pathPropertyKey, client: client, kind: kind.finalize())
  }

  /// Throws if the caller has hung up. Work that takes long calls this now and then.
  func requireCaller() throws {
    if exchange.isAbandoned { throw Problem.callerGone }
  }

  /// Attempts work that blocks, or takes long, on a lane, unless the caller has gone by then.
  func attempt(
    on lane: Lane, cost: Duration = Lane.usualCost, _ work: @escaping @Sendable () throws -> Void
  ) {
    lane.submit(for: share, cost: cost) { [self] in
      attempt {
        try requireCaller()
        try work()
      }
    } orElse: { [self] in
      fail(Problem.overloaded)
    }
  }

  /// Attempts pricing on the lane for work of its cost.
  func attempt(pricingThatCosts cost: Duration, _ work: @escaping @Sendable () throws -> Void) {
    attempt(on: service.lanes.pricing(costing: cost), cost: cost, work)
  }
}
