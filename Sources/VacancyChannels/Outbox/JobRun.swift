import HTTPClient
import Postgres
import Synchronization
import VacancyStore

/// A connection with its secrets, as it is lent for a call.
struct OpenConnection<Settings: KindSettings>: Sendable {
  let settings: Settings
  let url: WebAddress
  /// Its API key or password.
  let secret: String?

  init(_ stored: StoredConnection, keys: SecretKeys?) throws {
    let secrets = try stored.secrets(openedWith: keys)
    guard let settings = try stored.readSettings() as? Settings,
      let url = try stored.readKind().address.parse(secrets.url)
    else { throw ConnectionRefusal.urlRefused }
    self.settings = settings
    self.url = url
    secret = secrets.key
  }
}

/// One run of one job.
///
/// The database is reached only through closures that cannot `await`, so no call is ever made
/// inside a transaction.
final class JobRun: Sendable {
  struct Call {
    let connection: StoredConnection
    let failure: Trouble?
  }

  let claim: ClaimedJob
  let tools: WorkerTools
  private let via: String
  private let latestCall = Mutex<Call?>(nil)

  init(_ claim: ClaimedJob, via: String, tools: WorkerTools) {
    self.claim = claim
    self.via = via
    self.tools = tools
  }

  /// The key of the job's property.
  var property: String { claim.lease.property }
  /// It is stored as the connection's health, along with the job's outcome.
  var lastCall: Call? { latestCall.withLock { $0 } }

  /// Lends the job's connection. Any error but `JobRefused` makes that connection failing, and is
  /// shown to the admin.
  func call<Settings, Value>(_ body: (OpenConnection<Settings>) async throws -> Value) async throws
    -> Value
  {
    let found = try await query { [self] in try $0.connection(ofKind: via, at: property) }
    guard let stored = found else { throw NoConnection() }
    do {
      let value = try await body(OpenConnection(stored, keys: tools.policy.keys))
      latestCall.withLock { $0 = Call(connection: stored, failure: nil) }
      return value
    } catch let refusal as JobRefused {
      latestCall.withLock { $0 = refusal.fault.map { Call(connection: stored, failure: $0) } }
      throw refusal
    } catch  where !error.interruptsTurn {
      latestCall.withLock { $0 = Call(connection: stored, failure: Trouble(of: error)) }
      throw error
    }
  }

  func query<Value: Sendable>(_ body: @escaping @Sendable (Session) throws -> Value) async throws
    -> Value
  {
    try await tools.quickLane.run { [tools] in try tools.database.session(body) }
  }

  /// For work that takes a while.
  func compute<Value: Sendable>(_ body: @escaping @Sendable (Database) throws -> Value) async throws
    -> Value
  {
    try await tools.heavyLane.run { [tools] in try body(tools.database) }
  }

  /// A write to the job's property, which commits only if this worker still has the job. While
  /// another writer keeps the property locked, it waits without holding a thread.
  func write<Value: Sendable>(_ body: @escaping @Sendable (PropertyWrite) throws -> Value)
    async throws -> Value
  {
    try await whenUnlocked { [self] timeout in
      try tools.database.write(to: property, timeout: timeout) { write in
        try write.session.require(claim.lease)
        return try body(write)
      }
    }
  }

  /// Runs blocking work, such as a `BookingDesk`'s, again and again until it gets the property's
  /// lock within the time that it is given.
  func whenUnlocked<Value: Sendable>(_ body: @escaping @Sendable (Duration) throws -> Value)
    async throws -> Value
  {
    while true {
      do {
        return try await tools.quickLane.run { try body(.milliseconds(100)) }
      } catch let error as PostgresError where error.isLockTimeout {
        try await Task.sleep(for: .milliseconds(500))
      }
    }
  }
}
