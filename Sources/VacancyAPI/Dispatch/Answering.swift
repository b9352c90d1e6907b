import HTTPServer
import Synchronization
import Telemetry
import VacancyDomain
import VacancyStore

/// Every answer leaves through here, and is counted and logged.
extension Call {
  private static let idPrefix = Secrets.hex(Secrets.random(count: 4))
  private static let lastID = Atomic(0)
  private static let minGzippedLength = 1024

  /// Sends an answer made for this request alone.
  func send(
    _ body: [UInt8], status: Int = 200, type: String? = MediaType.json,
    headers: [(name: String, value: String)] = [], mayGzip: Bool = false
  ) {
    _ = settlePromoGuess(isWrong: false)
    let body = envelope?.wrap(toolAnswer: body) ?? body
    send(body, status: status, type: type, headers: headers, mayGzip: mayGzip, problem: nil)
  }

  func send(_ reply: Reply) {
    send(
      reply.body, status: reply.status, type: reply.type, headers: reply.headers,
      mayGzip: reply.mayGzip)
  }

  /// Sends an answer that many share, or 304 if the client has it already.
  func send(_ representation: Representation) {
    if let body = representation.toolAnswer { return send(body) }
    _ = settlePromoGuess(isWrong: false)
    let status = representation.status(ifNoneMatch: request.headers["If-None-Match"])
    finish(status, representation.response, id: nil, problem: nil)
  }

  func sendNoContent(headers: [(name: String, value: String)] = []) {
    send([], status: 204, type: nil, headers: headers)
  }

  func fail(_ error: any Error) {
    let language = request.query.first { $0.name == "lang" }.flatMap { Language($0.value) }
    var problem = (error as? Refusal).map { Problem(refusal: $0, in: language) } ?? Problem(error)
    if let refusal = settlePromoGuess(isWrong: problem.showsWrongPromoCode) { problem = refusal }
    var headers = problem.headers
    if problem.status == 401 { headers.append(("WWW-Authenticate", route.credentials.challenge)) }
    let body = envelope?.wrap(problem) ?? problem.body
    let type = envelope == nil ? MediaType.problem : MediaType.json
    send(
      body, status: problem.status, type: type, headers: headers, mayGzip: false, problem: problem)
  }

  private func settlePromoGuess(isWrong: Bool) -> Problem? {
    guard let guess = promoGuess.withLock({ $0.take() }) else { return nil }
    return service.limits.promoGuesses.settle(guess, isWrong: isWrong)
  }

  private func send(
    _ body: [UInt8], status: Int, type: String?,
    headers extraHeaders: [(name: String, value: String)], mayGzip: Bool,
    problem: Problem?
  ) {
    let id = requestID()
    var headers = Representation.commonHeaders + extraHeaders
    if !extraHeaders.contains(where: { $0.name == "Cache-Control" }) {
      headers.append(("Cache-Control", "no-store"))
    }
    headers.append(("X-Request-Id", id))
    if let type { headers.append(("Content-Type", type)) }
    var body = body
    if mayGzip, body.count >= Self.minGzippedLength, request.acceptsGzip,
      let packed = body.gzipped()
    {
      body = packed
      headers += [("Content-Encoding", "gzip"), ("Vary", "Accept-Encoding")]
    }
    finish(status, Response(headers: headers, body: body), id: id, problem: problem)
  }

  private func finish(_ status: Int, _ response: Response, id: String?, problem: Problem?) {
    // A read can be asked for again. The answer to a write must say what was done.
    if status == 200, route.method == .get, !exchange.hasRoom(forAnswerOf: response.size) {
      return fail(Problem.overloaded)
    }
    let elapsed = Uptime.now - startedAt
    service.metrics.record(route, status: status, code: problem?.code, elapsed: elapsed)
    if status >= 400 || route.logging == .always || service.settings.logsEverything {
      log(status, id: id ?? requestID(), problem: problem, elapsed: elapsed)
    }
    exchange.respond(envelope?.status(for: status) ?? status, response)
  }

  /// The query, the headers and the body are never logged: they hold keys, promo codes and guests.
  private func log(_ status: Int, id: String, problem: Problem?, elapsed: Duration) {
    var unlogged: Int?
    if status == 503, !service.settings.logsEverything {
      // These come by the thousand just when the server has no time to write them.
      guard let skipped = service.unavailableLog.admit("\(route.name) \(problem?.code ?? "")")
      else { return }
      if skipped > 0 { unlogged = skipped }
    }
    let write = status >= 500 ? Log.error : Log.info
    write(
      "request",
      [
        "request_id": id, "method": request.method.excerpt, "route": route.name,
        "property": pathPropertyKey, "user": principal.signedIn?.user.id,
        "status": status, "code": problem?.code, "ms": elapsed.milliseconds,
        "error": problem?.cause,
        "unlogged": unlogged,
      ])
  }

  /// The ID that a proxy gave the request, if that is plain text, or else a new one.
  private func requestID() -> String {
    if let given = request.headers["X-Request-Id"].flatMap(Code.init) { return given.text }
    return "\(Self.idPrefix)-\(Self.lastID.wrappingAdd(1, ordering: .relaxed).newValue)"
  }
}
