import VacancyChannels
import VacancyShopping
import VacancyStore

/// What operations need of the process that runs them. A server shares its threads and its locks
/// between many callers, and limits each. A command has only the one.
package protocol Backend: Sendable {
  var database: Database { get }
  var grids: GridLoader { get }
  /// The longest that a change to a connection waits for its property's lock.
  var lockTimeout: Duration? { get }
  func connectionPolicy() throws -> ConnectionPolicy

  /// Does one write at a property's desk, once earlier writes are done. If the property turns out
  /// to be locked, `work` is called again, so it must do nothing before its write that cannot be
  /// repeated.
  func write<Value: Sendable>(
    at key: String, isDryRun: Bool,
    _ work: @escaping @Sendable (inout BookingDesk) throws -> Value
  ) async throws -> Value

  /// Makes a booking in the next round of writes, which others may share. A server carries on from
  /// here on an event loop, so nothing that follows may block.
  func book(_ order: IdempotentOrder, at key: String) async throws -> Receipt

  /// Counts a hold towards the limit on callers who show no key, and throws if it is past it.
  func admitHold(at key: String) throws

  /// Does work that shows whether a promo code is right, within the caller's limit on guesses.
  func guessing<Value>(
    _ promoCode: String?, at key: String, _ work: () async throws -> Value
  ) async throws -> Value

  /// Throws if nobody waits for the answer any more. Work that takes long calls this now and then.
  func requireCaller() throws

  /// Says how far long work has come.
  func show(progress: String)
}

extension Backend {
  /// Most callers see nothing before the answer.
  package func show(progress: String) {}
}

/// A caller who has a process to themselves waits in no queue, and has no limits.
package protocol SoleCallerBackend: Backend {}

extension SoleCallerBackend {
  package var lockTimeout: Duration? { nil }

  package func write<Value: Sendable>(
    at key: String, isDryRun: Bool,
    _ work: @escaping @Sendable (inout BookingDesk) throws -> Value
  ) throws -> Value {
    var desk = BookingDesk(at: key, in: database, clock: grids.clock)
    desk.isDryRun = isDryRun
    return try work(&desk)
  }

  package func book(_ order: IdempotentOrder, at key: String) throws -> Receipt {
    try write(at: key, isDryRun: false) { desk in try desk.book([order])[0].get() }
  }

  package func admitHold(at key: String) {}

  package func guessing<Value>(
    _ promoCode: String?, at key: String, _ work: () async throws -> Value
  ) async throws -> Value {
    try await work()
  }

  package func requireCaller() {}
}
