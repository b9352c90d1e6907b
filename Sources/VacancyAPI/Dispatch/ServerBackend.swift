import HTTPServer
import VacancyChannels
import VacancyOperations
import VacancyShopping
import VacancyStore

/// The server, as the operations of one request see it.
struct ServerBackend: Backend {
  let call: Call
  let task: LaneTask

  private var service: Service { call.service }

  var database: Database { call.database }
  var grids: GridLoader { service.grids }
  var lockTimeout: Duration? { .seconds(5) }

  func connectionPolicy() -> ConnectionPolicy { service.settings.connections }

  func requireCaller() throws { try call.requireCaller() }

  // MARK: Writing

  func write<Value: Sendable>(
    at key: String, isDryRun: Bool,
    _ work: @escaping @Sendable (inout BookingDesk) throws -> Value
  ) async throws -> Value {
    if isDryRun { return try await preview(at: key, work) }
    return try await withCheckedThrowingContinuation { waiting in
      let write = WriteQueue.Entry.Work.other { desk in waiting.resume(returning: try work(&desk)) }
      enqueue(write, at: key) { waiting.resume(throwing: $0) }
    }
  }

  func book(_ order: IdempotentOrder, at key: String) async throws -> Receipt {
    try await withCheckedThrowingContinuation { waiting in
      let write = WriteQueue.Entry.Work.book(order) { result in
        task.runHere { waiting.resume(with: result) }
      }
      enqueue(write, at: key) { waiting.resume(throwing: $0) }
    }
  }

  private func enqueue(
    _ work: WriteQueue.Entry.Work, at key: String, fail: @escaping @Sendable (any Error) -> Void
  ) {
    // Tokens are handed to anyone, and work from any address. So all their holders together count
    // as one client.
    let tokenShare = call.principal.token.map { Share(subject: key, client: "tokens", kind: $0) }
    let entry = WriteQueue.Entry(
      call: call, share: tokenShare ?? call.share, work: work, fail: fail)
    service.enqueue(entry, at: key)
  }

  /// A dry run joins no round of writes, and waits with the quotes, so it holds up no booking.
  private func preview<Value: Sendable>(
    at key: String, _ work: @escaping @Sendable (inout BookingDesk) throws -> Value
  ) async throws -> Value {
    try await call.result(on: service.lanes.shopping) {
      var desk = service.desk(at: key, in: service.databases.shopping)
      desk.isDryRun = true
      defer { service.keepGrids(of: desk) }
      return try work(&desk)
    }
  }

  // MARK: Limits

  func admitHold(at key: String) throws { try service.limits.admitHold(from: call.client, at: key) }

  func guessing<Value>(
    _ promoCode: String?, at key: String, _ work: () async throws -> Value
  ) async throws -> Value {
    guard let promoCode else { return try await work() }
    let guesses = service.limits.promoGuesses
    let guess = PromoGuesses.Guess(code: promoCode, at: key, from: call.client)
    try guesses.admit(guess)
    do {
      let value = try await work()
      _ = guesses.settle(guess, isWrong: false)
      return value
    } catch {
      throw guesses.settle(guess, isWrong: Problem(error).showsWrongPromoCode) ?? error
    }
  }
}
