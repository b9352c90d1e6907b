import Foundation
import Postgres
import Testing

/// Starts one real PostgreSQL for a suite's tests, and removes it after them.
struct Scratch: SuiteTrait, TestScoping {
  @TaskLocal private static var url = ""

  static var settings: ConnectionSettings { ConnectionSettings(url: url, applicationName: "tests") }

  static func connect() throws -> Connection { try Connection(settings) }

  /// Under /tmp, which the user `postgres` can enter when the tests run as root.
  static func cluster() throws -> LocalCluster {
    let cluster = try LocalCluster(folder: "/tmp/vacancy-test-\(UUID().uuidString)")
    try cluster.start()
    return cluster
  }

  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  )
    async throws
  {
    let cluster = try Self.cluster()
    defer { cluster.remove() }
    try await Self.$url.withValue(cluster.url, operation: function)
  }
}

/// Serialized because every call blocks, and would otherwise use up the threads that run tests.
@Suite(Scratch(), .serialized)
enum Wrapper {}

extension LocalCluster {
  func remove() {
    _ = try? stop()
    try? FileManager.default.removeItem(atPath: folder)
  }
}

extension Connection {
  var processID: Int { get throws { try run("SELECT pg_backend_pid()").value() } }

  /// Returns once that session has ended.
  func terminate(_ process: Int) throws {
    try run("SELECT pg_terminate_backend(\(Int32(process)), 60000)")
  }
}

/// The error that `body` must throw.
func failure(at index: SourceLocation = #_sourceLocation, of body: () throws -> Void) throws
  -> PostgresError
{
  try #require(throws: PostgresError.self, sourceLocation: index, performing: body)
}

/// Polls until `condition` holds. The limit only turns a hang into a failure.
func eventually(at index: SourceLocation = #_sourceLocation, _ condition: () throws -> Bool) throws
{
  let deadline = ContinuousClock.now + .seconds(60)
  while try !condition() {
    try #require(ContinuousClock.now < deadline, sourceLocation: index)
    Thread.sleep(forTimeInterval: 0.01)
  }
}
