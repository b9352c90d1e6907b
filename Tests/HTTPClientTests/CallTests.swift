import HTTPServer
import Synchronization
import Testing

@testable import HTTPClient

/// Repeats a call's body, or leaves it unanswered if its path is `/silent`.
private final class Mirror: Responder, Sendable {
  let arrivals = AsyncStream.makeStream(of: Void.self)
  private let unanswered = Mutex<[Exchange]>([])
  private let calls = Atomic(0)

  var callCount: Int { calls.load(ordering: .relaxed) }

  func handle(_ exchange: Exchange) {
    calls.add(1, ordering: .relaxed)
    if exchange.request.path == "/silent" {
      unanswered.withLock { $0.append(exchange) }
      arrivals.continuation.yield()
    } else {
      exchange.respond(201, Response(headers: [], body: exchange.request.body))
    }
  }

  func answerAll() {
    for exchange in unanswered.withLock({ Swift.exchange(&$0, with: []) }) {
      exchange.respond(200, Response(headers: [], body: []))
    }
  }
}

/// Every call goes to a server that the test has started on loopback.
final class CallTests {
  private let mirror = Mirror()
  private let server: Server
  private let client = HTTPClient(
    .init(rule: AddressRule(allowing: [Network("127.0.0.1")].compactMap(\.self)), userAgent: "test")
  )

  init() throws {
    var settings = Server.Settings(address: try #require(ListenAddress("127.0.0.1:0")))
    settings.loops = 1
    server = try Server(settings, responder: mirror)
  }

  deinit {
    mirror.answerAll()
    _ = server.stop()
  }

  private func request(_ path: String, body: [UInt8]? = nil, timeout: Duration = .seconds(60))
    throws -> OutgoingRequest
  {
    let url = try #require(WebAddress("http://127.0.0.1:\(server.address.port)\(path)"))
    var request = OutgoingRequest(url, timeout: timeout, maxAnswerBytes: 1000)
    request.body = body
    return request
  }

  private func failure(of request: OutgoingRequest) async -> CallFailure? {
    do {
      _ = try await client.send(request)
      return nil
    } catch {
      return error as? CallFailure
    }
  }

  @Test(arguments: [0, 1, 1000])
  func aBodyTravelsWhole(length: Int) async throws {
    let body = (0..<length).map { UInt8(truncatingIfNeeded: $0) }
    let answer = try await client.send(request("/", body: body))
    #expect(answer.status == 201 && answer.body == body)
  }

  @Test func anAnswerPastTheLimitFailsUnlessItIsIgnored() async throws {
    var long = try request("/", body: Array(repeating: 1, count: 1001))
    let outcome = await failure(of: long)
    #expect(outcome == .answerTooLarge(limit: 1000))
    long.ignoresAnswerBody = true
    #expect(try await client.send(long).status == 201)
  }

  @Test func silenceEndsAtTheTimeLimit() async throws {
    let silent = try request("/silent", timeout: .milliseconds(50))
    let outcome = await failure(of: silent)
    #expect(outcome == .timedOut)
  }

  @Test func callsThatHangDelayNoOtherAndEndWhenCancelled() async throws {
    let silent = try request("/silent")
    let hanging = (0..<100).map { _ in Task { [client] in try await client.send(silent) } }
    for await _ in mirror.arrivals.stream.prefix(hanging.count) {}
    #expect(try await client.send(request("/")).status == 201)
    for task in hanging {
      task.cancel()
      await #expect(throws: CancellationError.self) { try await task.value }
    }
  }

  /// `exchange` is past the check of the URL's text, as a call to a name would be.
  @Test func theAddressIsJudgedWhenTheSocketIsOpened() async throws {
    let strict = HTTPClient(.init(rule: AddressRule(), userAgent: "test"))
    let call = try request("/")
    await #expect(throws: CallFailure.addressRefused) { try await strict.exchange(call) }
    #expect(mirror.callCount == 0)
  }
}
