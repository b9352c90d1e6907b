import Foundation
import Postgres
import Synchronization
import Testing
import VacancyStore

/// Starts one real PostgreSQL for a suite, with a migrated template that each test gets a copy of.
struct Scratch: SuiteTrait, TestScoping {
  @TaskLocal private static var serverURL = ""

  /// A database of the test's own, with the schema and nothing in it.
  static func migrated() throws -> Database { try create(with: "TEMPLATE migrated") }

  static func empty(encoding: String = "UTF8") throws -> Database {
    try create(with: "TEMPLATE template0 ENCODING '\(encoding)'")
  }

  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    // Under /tmp, which the user `postgres` can enter when the tests run as root.
    let cluster = try LocalCluster(folder: "/tmp/vacancy-test-\(UUID().uuidString)")
    defer {
      _ = try? cluster.stop()
      try? FileManager.default.removeItem(atPath: cluster.folder)
    }
    try cluster.start()
    try await Self.$serverURL.withValue(cluster.url) {
      try Self.onServer("ALTER SYSTEM SET fsync = off")
      try Self.onServer("SELECT pg_reload_conf()")
      try Self.onServer("CREATE DATABASE migrated")
      // Its connection ends with it, and PostgreSQL copies no database that is in use.
      try Self.open("migrated").migrate()
      try await function()
    }
  }

  private static func create(with options: String) throws -> Database {
    let name = "test_" + Secrets.hex(Secrets.random(count: 8))
    try onServer("CREATE DATABASE \(name) \(options) STRATEGY file_copy")
    return open(name)
  }

  private static func open(_ name: String) -> Database {
    let settings = ConnectionSettings(url: "\(serverURL)&dbname=\(name)", applicationName: "tests")
    return Database(Pool(settings, size: 8))
  }

  private static func onServer(_ statement: String) throws {
    let settings = ConnectionSettings(url: serverURL, applicationName: "tests")
    try Connection(settings).run(script: statement)
  }
}

/// Serialized because every call blocks, and would otherwise use up the threads that run tests.
@Suite(Scratch(), .serialized)
enum Store {}

extension Database {
  func run(_ query: Query) throws { try pool.withConnection { _ = try $0.run(query) } }

  func value<Value: PostgresDecodable>(_ query: Query, as _: Value.Type = Value.self) throws
    -> Value
  {
    try pool.withConnection { try $0.run(query).value() }
  }

  func count(_ rows: Query) throws -> Int { try value("SELECT count(*) FROM \(rows)") }
}

/// Runs `body` on several threads at once, and returns what each gave.
func atOnce<Value: Sendable>(_ count: Int, _ body: @escaping @Sendable () throws -> Value)
  -> [Result<Value, any Error>]
{
  let results = Mutex<[Result<Value, any Error>]>([])
  let running = DispatchGroup()
  for _ in 0..<count {
    running.enter()
    Thread.detachNewThread {
      let result = Result(catching: body)
      results.withLock { $0.append(result) }
      running.leave()
    }
  }
  running.wait()
  return results.withLock { $0 }
}
