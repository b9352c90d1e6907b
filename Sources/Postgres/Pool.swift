import Foundation

/// A bounded set of connections, made when they are needed and replaced when they break.
///
/// Unchecked because `condition` guards all of its state, and a connection has one borrower at a
/// time.
package final class Pool: @unchecked Sendable {
  /// How long a failure to connect is repeated to callers, so that an outage costs none of them a
  /// wait.
  private static let retryDelay = Duration.milliseconds(200)

  package let settings: ConnectionSettings
  package let size: Int
  private let timeout: Duration
  private let onWait: @Sendable (Duration) -> Void

  private let condition = NSCondition()
  private var idle: [Connection] = []
  private var lent = 0
  private var outage: (error: any Error, retryAt: ContinuousClock.Instant)?

  /// A borrower waits up to `timeout` for a connection. `onWait` is told of each such wait.
  package init(
    _ settings: ConnectionSettings, size: Int, timeout: Duration = .seconds(5),
    onWait: @escaping @Sendable (Duration) -> Void = { _ in }
  ) {
    self.settings = settings
    self.size = size
    self.timeout = timeout
    self.onWait = onWait
  }

  package func withConnection<Value>(_ body: (Connection) throws -> Value) throws -> Value {
    var connection = try reserve()
    defer { release(connection) }
    // A server says nothing to an idle session, unless it is ending it.
    if let idle = connection, idle.link.isReady(within: .zero) { connection = nil }
    let ready = try connection ?? connect()
    connection = ready
    ready.timeout = settings.timeout
    let value = try body(ready)
    try ready.flush()
    return value
  }

  /// Waits for a place in the pool, and returns the idle connection that has it, if there is one.
  private func reserve() throws -> Connection? {
    condition.lock()
    defer { condition.unlock() }
    if lent >= size {
      let start = ContinuousClock.now
      let deadline = Date(timeIntervalSinceNow: timeout / .seconds(1))
      defer { onWait(.now - start) }
      while lent >= size {
        guard condition.wait(until: deadline) else {
          throw PostgresError(.busy, "every connection is in use")
        }
      }
    }
    lent += 1
    return idle.popLast()
  }

  private func release(_ connection: Connection?) {
    condition.lock()
    defer { condition.unlock() }
    lent -= 1
    if let connection, connection.isReusable {
      idle.append(connection)
    } else if let connection, connection.link.isBroken {
      // The idle connections most likely lead to the same lost server.
      idle = []
    }
    condition.signal()
  }

  private func connect() throws -> Connection {
    try condition.withLock {
      guard let known = outage else { return }
      guard .now >= known.retryAt else { throw known.error }
      // This caller tries again on behalf of all. Until it has an answer, the others go on failing
      // at once.
      outage = (known.error, .now + .seconds(60))
    }
    let attempt = Result { try Connection(settings) }
    condition.withLock {
      if case .failure(let error) = attempt {
        outage = (error, .now + Self.retryDelay)
      } else {
        outage = nil
      }
    }
    return try attempt.get()
  }
}
