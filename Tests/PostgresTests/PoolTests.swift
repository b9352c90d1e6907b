import Foundation
import Postgres
import Testing

extension Wrapper {
  struct Pools {
    @Test func manyThreadsShareAFewConnections() throws {
      let pool = Pool(Scratch.settings, size: 3, timeout: .seconds(60))
      try Scratch.connect().run(script: "CREATE TABLE visits (process integer)")
      let done = DispatchGroup()
      for _ in 0..<8 {
        done.enter()
        Thread.detachNewThread {
          for _ in 0..<25 {
            _ = try? pool.withConnection {
              _ = $0.send("INSERT INTO visits VALUES (pg_backend_pid())")
            }
          }
          done.leave()
        }
      }
      done.wait()
      let row = try Scratch.connect().run("SELECT count(*), count(DISTINCT process) FROM visits")[0]
      let (visits, connections) = try row.decode((Int, Int).self)
      #expect(visits == 200 && connections <= 3)
    }

    @Test func aBorrowerWaitsOnlySoLong() throws {
      let waited = DispatchSemaphore(value: 0)
      let pool = Pool(Scratch.settings, size: 1, timeout: .milliseconds(20)) { _ in waited.signal()
      }
      let error = try failure { try pool.withConnection { _ in try pool.withConnection { _ in } } }
      #expect(error.kind == .busy && waited.wait(timeout: .now()) == .success)
      #expect(try pool.withConnection { try $0.run("SELECT 1").value(Int.self) } == 1)
    }

    @Test func aConnectionIsLentAgainOnlyIfItIsClean() throws {
      let pool = Pool(Scratch.settings, size: 1)
      let first = try pool.withConnection { try $0.processID }
      _ = try failure { try pool.withConnection { _ = try $0.run("SELECT 1 / 0") } }
      #expect(try pool.withConnection { try $0.processID } == first)
      try pool.withConnection { try $0.run(script: "BEGIN") }
      #expect(try pool.withConnection { try $0.processID } != first)
    }

    @Test func aConnectionThatEndedWhileIdleFailsNobody() throws {
      let pool = Pool(Scratch.settings, size: 1)
      let first = try pool.withConnection { try $0.processID }
      try Scratch.connect().terminate(first)
      #expect(try pool.withConnection { try $0.processID } != first)
    }

    @Test func aPoolOutlastsItsServer() throws {
      let cluster = try Scratch.cluster()
      defer { cluster.remove() }
      let pool = Pool(ConnectionSettings(url: cluster.url, applicationName: "tests"), size: 2)
      try pool.withConnection { try $0.run(script: "CREATE TABLE kept AS SELECT 7 AS n") }
      #expect(try cluster.stop() && !cluster.isRunning)
      for _ in 0..<3 {
        #expect(try failure { try pool.withConnection { _ = try $0.run("SELECT 1") } }.isOutage)
      }
      try cluster.start()
      try eventually {
        (try? pool.withConnection { try $0.run("SELECT n FROM kept").value(Int.self) }) == 7
      }
    }
  }
}
