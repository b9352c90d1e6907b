import HTTPServer
import Synchronization
import Telemetry
import VacancyDomain
import VacancyStore

/// One request on its way through the service. Every answer leaves through here, and is counted and logged.
final class Call: Sendable {
  private static let idPrefix = Secrets.hex(Secrets.random(count: 4))
  private static let lastID = Atomic(0)
  private static let smallestGzipped = 1024

  let exchange: Exchange
  let route: Route
  /// What stood in the braces of the route's pattern.
  let parameters: [String]
  private let service: Service
  private let start = Uptime.now

  var request: Request { exchange.request }
  var client: UInt128 { request.client(behind: service.settings.trustedProxies).subscriber }

  init(_ exchange: Exchange, route: Route, parameters: [String] = [], service: Service) {
    self.exchange = exchange
    self.route = route
    self.parameters = parameters
    self.service = service
  }

  /// The key of the property that the path names.
  func propertyKey() throws -> String {
    guard let code = Code(parameters[0]) else { throw UnknownProperty(parameters[0]) }
    return code.key
  }

  /// Runs work that sends an answer, and sends its failure if it throws instead.
  func attempt(_ work: () throws -> Void) {
    do { try work() } catch { fail(error) }
  }

  /// Attempts work that blocks, or takes long, on a lane.
  func attempt(on lane: Lane, key: String? = nil, _ work: @escaping @Sendable () throws -> Void) {
    if !lane.submit(key: key, { self.attempt(work) }) { fail(Problem.overloaded) }
  }

  /// Sends an answer made for this request alone.
  func send(
    _ body: [UInt8], status: Int = 200, type: String? = MediaType.json,
    headers extra: [(name: String, value: String)] = [],
    mayGzip: Bool = false, problem: Problem? = nil
  ) {
    let id = requestID()
    var headers = Representation.commonHeaders + extra
    headers += [("Cache-Control", "no-store"), ("X-Request-Id", id)]
    if let type { headers.append(("Content-Type", type)) }
    var body = body
    if mayGzip, body.count >= Self.smallestGzipped, request.acceptsGzip, let packed = body.gzipped() {
      body = packed
      headers += [("Content-Encoding", "gzip"), ("Vary", "Accept-Encoding")]
    }
    finish(status, Response(headers: headers, body: body), id: id, problem: problem)
  }

  /// Sends an answer that many share, or 304 if the client has it already.
  func send(_ representation: Representation) {
    finish(representation.isKnown(to: request) ? 304 : 200, representation.response, id: nil, problem: nil)
  }

  func fail(_ error: any Error) {
    if error as? Refusal == .unknownPromoCode, request[.authorization] == nil || route != .book {
      service.limits.noteWrongPromoCode(from: client)
    }
    let problem = Problem(error)
    send(problem.body, status: problem.status, type: MediaType.problem, headers: problem.headers, problem: problem)
  }

  private func finish(_ status: Int, _ response: Response, id: String?, problem: Problem?) {
    let elapsed = Uptime.now - start
    service.metrics.record(route, status: status, code: problem?.code, elapsed: elapsed)
    if service.settings.logsEverything || status >= 400 || !route.isRoutine {
      // Never the query, the headers or the body: they hold keys, promo codes and guests.
      (status >= 500 ? Log.error : Log.info)(
        "request",
        [
          "request_id": id ?? requestID(), "method": request.method.excerpt, "route": route.rawValue,
          "property": route == .asset ? nil : parameters.first.flatMap(Code.init)?.key, "status": status,
          "code": problem?.code, "ms": elapsed.milliseconds, "error": problem?.cause,
        ])
    }
    exchange.respond(status, response)
  }

  /// A proxy's own, if it gave a plain one.
  private func requestID() -> String {
    request[.requestID].flatMap(Code.init)?.text
      ?? "\(Self.idPrefix)-\(Self.lastID.wrappingAdd(1, ordering: .relaxed).newValue)"
  }
}
