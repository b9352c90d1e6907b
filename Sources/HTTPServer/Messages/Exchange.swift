/// Answers requests. Both calls come on an event loop, and must never wait.
package protocol Responder: Sendable {
  /// Decides whether to read a body that is, or may be, longer than `Request.smallBodyLimit`. The
  /// exchange holds the request without its body. It must lead to exactly one call of `acceptBody`
  /// or `respond`, now or later and from any thread.
  func screen(_ head: Exchange)
  /// Answers a whole request. It must lead to exactly one call of `respond`, now or later and from
  /// any thread.
  func handle(_ exchange: Exchange)
  /// It is asked once for each event loop. They are numbered from 0.
  func makeCompanion(forLoop index: Int) -> (any LoopCompanion)?
}

extension Responder {
  package func makeCompanion(forLoop index: Int) -> (any LoopCompanion)? { nil }

  /// By default only small bodies are read, and a longer one reaches `handle` as a flaw.
  package func screen(_ head: Exchange) { head.acceptBody(limit: Request.smallBodyLimit) }
}

/// One request, and the way back to its client.
package struct Exchange: Sendable {
  package let request: Request
  let client: Client
  let loop: EventLoop

  package func respond(_ status: Int, _ response: Response) {
    guard !loop.isCurrent else { return client.answer(status, response) }
    loop.post { [client] in client.answer(status, response) }
  }

  /// Lets the client of a request that is being screened send a body of up to `limit` bytes.
  package func acceptBody(limit: Int) {
    guard !loop.isCurrent else { return client.acceptBody(limit: limit) }
    loop.post { [client] in client.acceptBody(limit: limit) }
  }

  /// Has `answer` asked first about later GETs with the same target and `Accept-Encoding`, whoever
  /// sends them. Call it on the request's event loop, before responding.
  package func offerForRepeats(_ answer: some RepeatedAnswer) {
    client.offerForRepeats(answer, acceptedEncodings: request.headers["Accept-Encoding"])
  }

  /// That of this request's event loop, on whose thread alone it may be used.
  package var companion: (any LoopCompanion)? { loop.companion }

  /// Whether the client has hung up, so that work for it can stop. It must still be answered.
  package var isAbandoned: Bool { client.isGone.load(ordering: .relaxed) }

  /// Whether an answer of this size can wait to be read without costing a better client its own.
  /// One that is sent regardless is given room all the same.
  package func hasRoom(forAnswerOf size: Int) -> Bool { loop.unread.hasRoom(for: size, to: client) }

  /// Asks this request's event loop, on its own thread, to take on some work. It does if the work
  /// is brief, and would not keep its other clients waiting.
  package func keepOnLoop(workCosting cost: Duration) -> Bool { loop.takeOn(workCosting: cost) }

  package var isOnItsLoop: Bool { loop.isCurrent }

  /// Carries on with brief work on this request's event loop, which spares a hand-over to another
  /// thread.
  package func resume(with work: @escaping @Sendable () -> Void) { loop.post(work) }
}
