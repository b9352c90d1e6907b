/// Answers requests. Both calls come on an event loop, and must never wait.
package protocol Responder: Sendable {
  /// The most bytes that this request's body may have.
  func bodyLimit(for request: Request) -> Int
  /// Must lead to exactly one call of `respond`, now or later and from any thread.
  func handle(_ exchange: Exchange)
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

  /// Carries on with brief work on this request's event loop, which spares a hand-over to another thread.
  package func resume(with work: @escaping @Sendable () -> Void) { loop.post(work) }
}
