import CMicroHTTPD
import Glibc
import Synchronization
import Telemetry

/// One connection, and how far its current request has come.
///
/// Unchecked because only its event loop's thread touches what changes, apart from `isGone`.
final class Client: @unchecked Sendable {
  private enum Phase {
    case idle
    case receivingHead
    /// The responder is deciding whether the body is to be read.
    case screening
    /// The responder has decided to read it, and libmicrohttpd has yet to ask again.
    case bodyAccepted(limit: Int)
    case receivingBody
    /// The request is a repeat, and its answer goes as soon as libmicrohttpd has seen that no body
    /// follows.
    case repeating
    /// The responder has the request, and libmicrohttpd asks for the answer again on each pass.
    case answering(since: Uptime)
    case sending
  }

  private static let maxTargetLength = 8192
  /// Suspending and resuming take four system calls, which a request that is answered within this
  /// time is spared.
  private static let maxUnsuspendedWait = Duration.milliseconds(2)
  /// The slowest that a body may be sent or fetched, in bytes a second.
  private static let minTransferRate = 16_384
  /// A client that has read nothing for this long is the first to go when memory is short.
  private static let stallTime = Duration.seconds(1)
  /// A few clients close their side as soon as they have asked, and still read. This lets them have
  /// a quick answer.
  private static let hangUpGrace = Duration.milliseconds(100)

  /// libmicrohttpd's, which keeps it until it says that the connection has closed, and never does
  /// so while suspended.
  private let connection: OpaquePointer
  private unowned let loop: EventLoop
  private let socket: ClientSocket
  let peer: IPAddress
  /// Whether it has been seen to hang up, so that no answer would reach it.
  let isGone = Atomic(false)

  private var phase = Phase.idle
  /// Whether libmicrohttpd has set the connection aside, because the responder is taking a while.
  private var isSuspended = false
  /// When it is dropped, unless it is waiting on the responder.
  private var deadline: Uptime
  private var request: Request?
  /// As it was sent, if it is short enough to be kept for repeats.
  private var target: String?
  private var targetFlaw: Request.Flaw?
  private var body = IncomingBody(limit: Request.smallBodyLimit)
  private var hasUnreadBody = false
  private var answer: (status: Int, response: Response)?
  /// The answer that is being sent, if it is long enough to count among the server's unread ones.
  private var outgoing: OutgoingAnswer?

  init(_ connection: OpaquePointer, on loop: EventLoop) {
    self.connection = connection
    self.loop = loop
    socket = ClientSocket(descriptor: shim_socket(connection))
    peer = IPAddress(peer: shim_peer(connection))
    deadline = .now + loop.settings.timeout
  }

  var isIdle: Bool {
    if case .idle = phase { true } else { false }
  }

  // MARK: Calls from libmicrohttpd

  /// The request's first line has come.
  func begin(target: UnsafePointer<CChar>) {
    enter(.receivingHead)
    let length = strlen(target)
    self.target = length <= Repeats.maxTargetLength ? String(validatingCString: target) : nil
    if length > Self.maxTargetLength {
      targetFlaw = .targetTooLong(limit: Self.maxTargetLength)
    } else if strstr(target, "%00") != nil {
      // libmicrohttpd hands over C strings, which a decoded NUL would cut short.
      targetFlaw = .nulInTarget
    } else {
      targetFlaw = nil
    }
  }

  /// libmicrohttpd calls with the head (again, if that call suspended the connection), once for
  /// each piece of the body, and from the body's end on until the request is answered.
  func advance(
    method: UnsafePointer<CChar>, path: UnsafePointer<CChar>, piece: UnsafeRawBufferPointer
  ) -> MHD_Result {
    if case .receivingHead = phase {
      if findRepeatedAnswer(method: method) { return .YES }
      receive(head: Request(method: method, path: path, on: connection, from: peer))
      if case .receivingBody = phase { return .YES }
    }
    if case .bodyAccepted(let limit) = phase {
      startBody(limit: limit)
      if case .receivingBody = phase { return .YES }
    }
    if case .receivingBody = phase {
      guard piece.isEmpty else {
        receive(piece)
        return .YES
      }
      handOver()
    }
    return sendAnswerOrWait()
  }

  /// The response has been sent, or the request has been given up.
  func complete(isClosing: Bool) {
    if isWaitingOnResponder { isGone.store(true, ordering: .relaxed) }
    if outgoing.take() != nil { loop.unread.remove(self) }
    if hasUnreadBody { loop.drainer.adopt(fcntl(socket.descriptor, F_DUPFD_CLOEXEC, 0)) }
    hasUnreadBody = false
    body.release(to: loop.allowance)
    body = IncomingBody(limit: Request.smallBodyLimit)
    request = nil
    answer = nil
    enter(.idle)
    if isClosing { drop() }
  }

  // MARK: Calls from the responder

  func acceptBody(limit: Int) {
    guard case .screening = phase, answer == nil else { return }
    enter(.bodyAccepted(limit: limit))
    resume()
  }

  func answer(_ status: Int, _ response: Response) {
    guard isWaitingOnResponder, answer == nil else { return }
    answer = (status, response)
    resume()
  }

  func offerForRepeats(_ answer: any RepeatedAnswer, acceptedEncodings: String?) {
    guard let target else { return }
    loop.repeats.store(
      answer, for: Repeats.Key(target: target, acceptedEncodings: acceptedEncodings))
  }

  // MARK: Calls from the event loop

  /// Drops a client that is late, and notes one that has gone. libmicrohttpd's own timeout starts
  /// afresh with each byte, so a client could trickle for ever, and it does not watch a connection
  /// that is suspended.
  func check(at now: Uptime) {
    if case .answering(let since) = phase, now - since < Self.hangUpGrace { return }
    if isWaitingOnResponder {
      if socket.hasHungUp { isGone.store(true, ordering: .relaxed) }
      return
    }
    if let standstill = outgoing?.standstill(on: socket, at: now) {
      if standstill > loop.settings.timeout || now > deadline { return socket.reset() }
      loop.unread.note(self, isStalled: standstill > Self.stallTime)
    }
    if now > deadline { drop() } else { socket.repeatAnyHangUp() }
  }

  func drop() { socket.end() }

  /// Takes away the answer that it has not read, from any thread.
  func evict() {
    loop.post { [self] in
      // If it has finished meanwhile, the socket may be another connection's by now.
      if outgoing != nil { socket.reset() }
    }
  }

  // MARK: The steps of a request

  private var isWaitingOnResponder: Bool {
    switch phase {
    case .screening, .answering: true
    case .idle, .receivingHead, .bodyAccepted, .receivingBody, .repeating, .sending: false
    }
  }

  /// Starts a phase, and gives the client a fresh timeout for it.
  private func enter(_ next: Phase) {
    phase = next
    deadline = loop.now + loop.settings.timeout
  }

  private func findRepeatedAnswer(method: UnsafePointer<CChar>) -> Bool {
    guard let target, strcmp(method, "GET") == 0 else { return false }
    answer = loop.repeats.answer(to: target, on: connection)
    guard answer != nil else { return false }
    loop.pass.madeProgress = true
    phase = .repeating
    return true
  }

  /// An answer at this point would cost the connection, so a small body is read whoever sends it.
  private func receive(head: consuming Request) {
    loop.pass.madeProgress = true
    head.flaw = targetFlaw
    let isSmall =
      head.headers["Transfer-Encoding"] == nil
      && head.declaredBodyLength ?? 0 <= Request.smallBodyLimit
    request = head
    guard !isSmall, let request else {
      phase = .receivingBody
      return
    }
    phase = .screening
    hasUnreadBody = true
    loop.responder.screen(Exchange(request: request, client: self, loop: loop))
  }

  private func startBody(limit: Int) {
    loop.pass.madeProgress = true
    guard request?.declaredBodyLength ?? 0 <= limit else {
      request?.flaw = .bodyTooLarge(limit: limit)
      return handOver()
    }
    body = IncomingBody(limit: limit)
    hasUnreadBody = false
    phase = .receivingBody
  }

  /// No answer can be sent in the middle of a body, so the rest of one that is refused is thrown
  /// away as it comes.
  private func receive(_ piece: UnsafeRawBufferPointer) {
    loop.pass.madeProgress = true
    guard request?.flaw == nil else { return }
    if let flaw = body.grow(by: piece.count, within: loop.allowance) {
      request?.flaw = flaw
      return
    }
    deadline = deadline + .seconds(piece.count) / Self.minTransferRate
    request?.body.append(contentsOf: piece)
  }

  private func handOver() {
    loop.pass.madeProgress = true
    guard let whole = request.take() else { return drop() }
    phase = .answering(since: loop.now)
    loop.responder.handle(Exchange(request: whole, client: self, loop: loop))
  }

  private func sendAnswerOrWait() -> MHD_Result {
    if let (status, response) = answer.take() {
      loop.pass.madeProgress = true
      phase = .sending
      deadline = loop.now + loop.settings.timeout + .seconds(response.size / Self.minTransferRate)
      guard let handle = response.handle else { return .NO }
      if response.size > UnreadAnswers.smallSize {
        outgoing = OutgoingAnswer(at: loop.now)
        loop.unread.add(response.size, for: self)
      }
      return MHD_queue_response(connection, UInt32(status), handle)
    }
    if case .answering(let since) = phase, loop.now - since < Self.maxUnsuspendedWait {
      loop.pass.hasWaiters = true
    } else if isWaitingOnResponder, !isSuspended {
      isSuspended = true
      MHD_suspend_connection(connection)
    }
    return .YES
  }

  private func resume() {
    guard isSuspended else { return }
    isSuspended = false
    MHD_resume_connection(connection)
  }
}
