import CMicroHTTPD
import Glibc

/// One connection, and how far its current request has come.
///
/// Unchecked because only its event loop's thread touches it. Other threads merely hand it back to that loop.
final class Client: @unchecked Sendable {
  enum Phase {
    case idle
    case receiving
    /// The responder has it, and libmicrohttpd asks for the answer again on each pass.
    case waiting(since: Uptime)
    /// The responder is taking a while, and libmicrohttpd has set the connection aside.
    case suspended
    case sending
  }

  static let longestTarget = 8192
  /// Suspending and resuming take four system calls, which a request that is answered within this time is spared.
  private static let longestUnsuspendedWait = Duration.milliseconds(2)
  /// The slowest that a body may be sent or fetched, in bytes a second.
  private static let slowestRate = 16_384

  /// libmicrohttpd's, which keeps it until it says that the connection has closed, and never does so while suspended.
  private let connection: OpaquePointer
  private unowned let loop: EventLoop
  private let socket: Int32
  private let peer: IPAddress

  private(set) var phase = Phase.idle
  /// When it is dropped, unless it is waiting on us.
  private var deadline: Uptime
  private var request: Request?
  private var targetFlaw: Request.Flaw?
  private var bodyLimit = 0
  /// The bytes of the server's allowance for bodies that it holds.
  private var reserved = 0
  private var hasUnreadBody = false
  private var answer: (status: Int, response: Response)?

  init(_ connection: OpaquePointer, on loop: EventLoop) {
    self.connection = connection
    self.loop = loop
    socket = shim_socket(connection)
    peer = IPAddress(peer: shim_peer(connection))
    deadline = .now + loop.settings.timeout
  }

  /// The request's first line has come.
  func begin(target: UnsafePointer<CChar>) {
    (phase, deadline) = (.receiving, loop.now + loop.settings.timeout)
    // libmicrohttpd hands over C strings, which a decoded NUL would cut short.
    targetFlaw =
      strlen(target) > Self.longestTarget
      ? .targetTooLong(limit: Self.longestTarget) : strstr(target, "%00") == nil ? nil : .nulInTarget
  }

  /// libmicrohttpd calls once with the headers, once for each piece of the body, and from its end on until it is answered.
  func advance(method: UnsafePointer<CChar>, path: UnsafePointer<CChar>, piece: UnsafeRawBufferPointer) -> MHD_Result {
    if case .receiving = phase {
      loop.pass.madeProgress = true
      if request == nil {
        // An answer at this point would cost the connection, so only a body that must not be read gets one.
        if takeHead(Request(method: method, path: path, on: connection, from: peer)) { return .YES }
        hasUnreadBody = true
      } else if !piece.isEmpty {
        take(piece)
        return .YES
      }
      guard let request else { return .NO }
      (self.request, phase) = (nil, .waiting(since: loop.now))
      loop.responder.handle(Exchange(request: request, client: self, loop: loop))
    }
    guard let (status, response) = answer else {
      guard case .waiting(let since) = phase else { return .YES }
      if loop.now - since < Self.longestUnsuspendedWait {
        loop.pass.hasWaiters = true
      } else {
        phase = .suspended
        MHD_suspend_connection(connection)
      }
      return .YES
    }
    (answer, phase, loop.pass.madeProgress) = (nil, .sending, true)
    deadline = loop.now + loop.settings.timeout + .seconds(response.size / Self.slowestRate)
    return response.handle.map { MHD_queue_response(connection, UInt32(status), $0) } ?? .NO
  }

  func answer(_ status: Int, _ response: Response) {
    guard isWaitingOnUs, answer == nil else { return }
    answer = (status, response)
    if case .suspended = phase { MHD_resume_connection(connection) }
  }

  /// The response has been sent, or the request has been given up.
  func complete(isClosing: Bool) {
    if hasUnreadBody { loop.drainer.adopt(fcntl(socket, F_DUPFD_CLOEXEC, 0)) }
    loop.allowance.release(reserved, limit: bodyLimit)
    (request, answer, reserved, hasUnreadBody) = (nil, nil, 0, false)
    (phase, deadline) = (.idle, loop.now + loop.settings.timeout)
    if isClosing { drop() }
  }

  /// libmicrohttpd's own timeout starts afresh with each byte, so a client could trickle for ever.
  func dropIfLate(at now: Uptime) {
    if isWaitingOnUs { return }
    if now > deadline { return drop() }
    // It also overlooks a hang-up that came together with the last bytes. This makes epoll report it again.
    var byte: UInt8 = 0
    if recv(socket, &byte, 1, Int32(MSG_PEEK | MSG_DONTWAIT)) == 0 { shutdown(socket, Int32(SHUT_RD)) }
  }

  /// libmicrohttpd sees the socket end, and cleans up.
  func drop() { shutdown(socket, Int32(SHUT_RDWR)) }

  private var isWaitingOnUs: Bool {
    switch phase {
    case .waiting, .suspended: true
    case .idle, .receiving, .sending: false
    }
  }

  /// Returns whether the body, if there is one, is to be read.
  private func takeHead(_ head: Request) -> Bool {
    request = head
    request?.flaw = targetFlaw
    guard head[.contentLength] != nil || head[.transferEncoding] != nil else { return true }
    bodyLimit = loop.responder.bodyLimit(for: head)
    guard let declared = head[.contentLength], Int(declared) ?? .max > bodyLimit else { return true }
    request?.flaw = .bodyTooLarge(limit: bodyLimit)
    return false
  }

  /// No answer can be sent in the middle of a body, so the rest of one that is refused is thrown away as it comes.
  private func take(_ piece: UnsafeRawBufferPointer) {
    guard request?.flaw == nil else { return }
    if reserved + piece.count > bodyLimit {
      request?.flaw = .bodyTooLarge(limit: bodyLimit)
    } else if !loop.allowance.reserve(piece.count, limit: bodyLimit) {
      request?.flaw = .noRoomForBody
    } else {
      reserved += piece.count
      deadline = deadline + .seconds(piece.count) / Self.slowestRate
      request?.body.append(contentsOf: piece)
    }
  }
}
