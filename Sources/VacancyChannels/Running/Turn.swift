import HTTPClient
import HTTPServer
import Postgres
import VacancyDomain
import VacancyImport
import VacancyStore

/// What all the turns in one worker share.
struct TurnTools: Sendable {
  private static let quickThreads = 3
  private static let heavyThreads = 2

  let client: HTTPClient
  let database: Database
  let clock: RulesClock
  let keys: SecretKeys?
  /// For a few rows at a time. It is apart from the other, so that no import or full sync holds up a webhook.
  let quickLane = Self.lane("connections", threads: quickThreads)
  let heavyLane = Self.lane("channel data", threads: heavyThreads)

  init(databaseURL: String, clock: RulesClock, policy: ConnectionPolicy, userAgent: String) {
    var calling = HTTPClient.Settings(rule: policy.rule, userAgent: userAgent)
    calling.certificatesFile = policy.certificatesFile
    client = HTTPClient(calling)
    var settings = ConnectionSettings(url: databaseURL, applicationName: "vacancy connections")
    settings.timeout = .seconds(60)
    database = Database(Pool(settings, size: Self.quickThreads + Self.heavyThreads))
    self.clock = clock
    keys = policy.keys
  }

  /// A turn waits for one job at a time, so the limit on turns bounds the queue.
  private static func lane(_ name: String, threads: Int) -> Lane {
    Lane(name, threads: threads, capacity: .max, longestWait: .seconds(86_400))
  }
}

extension Lane {
  /// Does work that blocks on the lane's threads, while the calling task holds none.
  func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { caller in
      let isTaken = submit { caller.resume(with: Result(catching: work)) }
      if !isTaken { caller.resume(throwing: CancellationError()) }
    }
  }
}

/// One connection's spell of work in one worker.
///
/// The database is reached only through closures that cannot `await`, so no call is ever made inside a transaction.
struct Turn: Sendable {
  let claim: ClaimedConnection
  let secrets: ConnectionSecrets
  let url: WebAddress
  let tools: TurnTools
  private let startedAt = ContinuousClock.now

  init(_ claim: ClaimedConnection, tools: TurnTools) throws {
    self.claim = claim
    self.tools = tools
    secrets = try claim.connection.secrets(openedWith: tools.keys)
    guard let url = WebAddress(secrets.url) else { throw ConnectionRefusal.urlRefused }
    self.url = url
  }

  var lease: Lease { claim.lease }

  /// The database's clock, which all workers agree on.
  var now: Instant {
    let elapsed = Int((ContinuousClock.now - startedAt) / .microseconds(1))
    return Instant(microseconds: claim.claimedAt.microseconds + elapsed)
  }

  func query<Value: Sendable>(_ body: @escaping @Sendable (Session) throws -> Value) async throws -> Value {
    try await tools.quickLane.run { try tools.database.session(body) }
  }

  /// A short transaction, which commits only if this worker still has the connection.
  func write(_ body: @escaping @Sendable (Session) throws -> Void) async throws {
    try await tools.quickLane.run {
      try tools.database.write { session in
        try session.require(lease)
        try body(session)
      }
    }
  }

  /// For work that takes a while.
  func compute<Value: Sendable>(_ body: @escaping @Sendable (Database) throws -> Value) async throws -> Value {
    try await tools.heavyLane.run { try body(tools.database) }
  }

  /// Lends an importer that writes only under the lease, and only if something changes. While another writer keeps the
  /// property locked, the turn waits without holding a thread, and `body` runs again.
  func importing<Value: Sendable>(_ body: @escaping @Sendable (inout Importer) throws -> Value) async throws -> Value {
    while true {
      do {
        return try await compute { database in
          var importer = Importer(database, now: tools.clock.now, who: "connection \(lease.name)")
          importer.skipsUnchanged = true
          importer.lockTimeout = .milliseconds(100)
          importer.whenLocked = { try $0.require(lease) }
          return try body(&importer)
        }
      } catch let error as PostgresError where error.isLockTimeout {
        try await Task.sleep(for: .seconds(2))
      }
    }
  }
}

/// The far end answered, but not as it should.
struct RemoteFault: Error, CustomStringConvertible {
  let description: String
  var status: Int?

  init(_ description: String, status: Int? = nil) {
    self.description = description
    self.status = status
  }
}

extension Error {
  /// Whether it ends a turn without saying anything about the connection's health.
  var interruptsTurn: Bool { self is CancellationError || self is LeaseLost || isOutage }
}

/// Seconds to wait after this many failures in a row: `first`, doubling each time up to `longest`.
func backoff(afterFailures failures: Int, first: Int = 1, longest: Int) -> Int {
  min(longest, first << min(max(0, failures - 1), 20))
}
