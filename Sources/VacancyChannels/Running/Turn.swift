import HTTPClient
import HTTPServer
import Postgres
import VacancyDomain
import VacancyImport
import VacancyStore

/// One run of one connection, from when a worker leases it until the worker gives the lease up.
///
/// The database is reached only through closures that cannot `await`, so no call is ever made
/// inside a transaction.
struct Turn: Sendable {
  let claim: ClaimedConnection
  let secrets: ConnectionSecrets
  let url: WebAddress
  let tools: WorkerTools
  private let startedAt = ContinuousClock.now

  init(_ claim: ClaimedConnection, tools: WorkerTools) throws {
    self.claim = claim
    self.tools = tools
    secrets = try claim.connection.secrets(openedWith: tools.policy.keys)
    guard let url = WebAddress(secrets.url) else { throw ConnectionRefusal.urlRefused }
    self.url = url
  }

  var lease: Lease { claim.lease }

  /// The database's clock, which all workers agree on.
  var now: Instant {
    let elapsed = Int((ContinuousClock.now - startedAt) / .microseconds(1))
    return Instant(microseconds: claim.claimedAt.microseconds + elapsed)
  }

  func query<Value: Sendable>(_ body: @escaping @Sendable (Session) throws -> Value) async throws
    -> Value
  {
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
  func compute<Value: Sendable>(_ body: @escaping @Sendable (Database) throws -> Value) async throws
    -> Value
  {
    try await tools.heavyLane.run { try body(tools.database) }
  }

  /// Lends an importer that writes only under the lease, and only if something changes. While
  /// another writer keeps the property locked, the turn waits without holding a thread, and `body`
  /// runs again.
  func importing<Value: Sendable>(_ body: @escaping @Sendable (inout Importer) throws -> Value)
    async throws -> Value
  {
    while true {
      do {
        return try await compute { database in
          var importer = Importer(
            database, now: tools.clock.now, who: "connection \(claim.connection.title)")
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
