import Foundation
import HTTPServer
import Testing

/// Answers with what it was asked. `/lane` does so from another thread, and `/held` leaves it to
/// the test.
///
/// Unchecked because `condition` guards `held`.
final class Echo: Responder, @unchecked Sendable {
  static let limit = 1 << 20

  private static let lane = Lane("echo", threads: 3, capacity: 1000, longestWait: .seconds(60))

  private let shared = Response(
    headers: [("X-Plain", "yes"), ("X-Split", "a\r\nSet-Cookie: b")], body: [0x21])
  private let condition = NSCondition()
  private var held: [Exchange] = []

  func screen(_ head: Exchange) {
    switch head.request.path {
    case "/closed": Self.lane.run { head.respond(401, text: "no") }
    case "/body": Self.lane.run { head.acceptBody(limit: Self.limit) }
    default: head.acceptBody(limit: Self.limit)
    }
  }

  func handle(_ exchange: Exchange) {
    let request = exchange.request
    if let flaw = request.flaw { return exchange.respond(400, text: "\(flaw)") }
    switch request.path {
    case "/shared": exchange.respond(200, shared)
    case "/body": exchange.respond(200, Response(headers: [], body: request.body))
    case "/lane": Self.lane.run { exchange.respond(200, text: request.query[0].value) }
    case "/client":
      exchange.respond(
        200, text: "\(request.client(behind: request.query.compactMap { Network($0.value) }).bits)")
    case "/gzip": exchange.respond(200, text: "\(request.acceptsGzip)")
    case "/held":
      condition.withLock { held.append(exchange) }
      condition.signal()
    default:
      let query = request.query.map { "\($0.name):\($0.value)" }
      exchange.respond(200, text: ([request.method, request.path] + query).joined(separator: "|"))
    }
  }

  /// Waits for a request to `/held`.
  func nextHeld() throws -> Exchange {
    try condition.withLock {
      while held.isEmpty { try #require(condition.wait(until: .now + 60)) }
      return held.removeFirst()
    }
  }

  func serve(_ adjust: (inout Server.Settings) -> Void = { _ in }) throws -> Server {
    var settings = Server.Settings(address: try #require(ListenAddress("127.0.0.1:0")))
    settings.loops = 2
    adjust(&settings)
    return try Server(settings, responder: self)
  }
}

extension Exchange {
  func respond(_ status: Int, text: String) {
    respond(status, Response(headers: [], body: Array(text.utf8)))
  }
}

extension Lane {
  /// For work that must not be refused.
  func run(for share: Share = .common, _ work: @escaping @Sendable () -> Void) {
    submit(for: share, work) { Issue.record("The lane refused some work.") }
  }
}

/// Waits for something to become true. The limit only turns a hang into a failure.
func eventually(_ isTrue: () -> Bool) -> Bool {
  let deadline = Date.now + 60
  while !isTrue() {
    guard .now < deadline else { return false }
    Thread.sleep(forTimeInterval: 0.01)
  }
  return true
}

/// Serialized because every call blocks, and would otherwise use up the threads that run tests.
@Suite(.serialized)
enum Wrapper {}
