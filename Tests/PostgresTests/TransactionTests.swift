import Postgres
import Testing

extension Wrapper {
  struct Transactions {
    struct GivenUp: Error {}

    let connection: Connection
    var count: Int { get throws { try connection.run("SELECT count(*) FROM numbers").value() } }

    init() throws {
      connection = try Scratch.connect()
      try connection.run(
        script: "CREATE TEMP TABLE numbers (n bigint UNIQUE DEFERRABLE INITIALLY DEFERRED, t text)")
    }

    @Test func returningCommitsAndThrowingRollsBack() throws {
      try connection.transaction(.readCommitted) {
        _ = connection.send("INSERT INTO numbers VALUES (1)")
      }
      #expect(throws: GivenUp.self) {
        try connection.transaction(.readCommitted) {
          try connection.run("INSERT INTO numbers VALUES (2)")
          connection.send("INSERT INTO numbers VALUES (3)")
          throw GivenUp()
        }
      }
      #expect(try count == 1)
    }

    @Test func anErrorThatWasSwallowedStillFailsTheCommit() throws {
      _ = try failure {
        try connection.transaction(.readCommitted) {
          try connection.run("INSERT INTO numbers VALUES (1)")
          _ = try? connection.run("SELECT 1 / 0")
        }
      }
      #expect(try count == 0)
    }

    @Test func aFailureAtTheCommitIsReported() throws {
      let twice: Query = "INSERT INTO numbers VALUES (1), (1)"
      #expect(
        try failure { try connection.transaction(.readCommitted) { _ = connection.send(twice) } }
          .isUniqueViolation)
      #expect(try failure { try connection.run(twice) }.isUniqueViolation)
      #expect(try count == 0)
    }

    @Test func copyStreamsManyChunks() throws {
      try connection.copy(into: "numbers", columns: ["n", "t"]) { writer in
        for number in 1...40_000 {
          try writer.row { wire in
            wire.field(number)
            wire.field(number % 4 == 0 ? nil : "row \(number)")
          }
        }
      }
      let row = try connection.run("SELECT sum(n)::bigint, count(t) FROM numbers")[0]
      #expect(try row.decode((Int, Int).self) == (800_020_000, 30_000))
    }

    @Test func aCopyThatFailsLoadsNothingAndSparesTheConnection() throws {
      #expect(throws: GivenUp.self) {
        try connection.copy(into: "numbers", columns: ["n"]) { writer in
          for number in 1...40_000 { try writer.row { $0.field(number) } }
          throw GivenUp()
        }
      }
      // The server refuses the first row while later chunks are still being sent.
      let refusal = try failure {
        try connection.copy(into: "numbers", columns: ["n"]) { writer in
          for _ in 1...200_000 { try writer.row { $0.field("not a number at all") } }
        }
      }
      #expect(refusal.sqlState == "22P03")
      #expect(
        try failure { try connection.copy(into: "absent", columns: ["n"]) { _ in } }
          .isUndefinedTable)
      #expect(try count == 0)
    }

    @Test func aSessionThatEndsDuringACopyIsAnOutage() throws {
      let process = try connection.processID
      let error = try failure {
        try connection.copy(into: "numbers", columns: ["n"]) { writer in
          try Scratch.connect().terminate(process)
          for number in 1...40_000 { try writer.row { $0.field(number) } }
        }
      }
      #expect(error.isOutage)
    }

    @Test func onlyACommitNotifies() throws {
      let listener = Listener(Scratch.settings, channel: "news")
      #expect(listener.wait(upTo: .zero) == [])
      _ = try? connection.transaction(.readCommitted) {
        connection.notifyAfterCommit("news", payload: "rolled back")
        throw GivenUp()
      }
      try connection.transaction(.readCommitted) {
        connection.notifyAfterCommit("news", payload: "committed")
      }
      #expect(listener.wait(upTo: .seconds(60)) == ["committed"])
    }

    @Test func aListenerComesBack() throws {
      let listener = Listener(
        ConnectionSettings(url: Scratch.settings.url, applicationName: "ear"), channel: "news")
      _ = listener.wait(upTo: .zero)
      try connection.terminate(
        connection.run("SELECT pid FROM pg_stat_activity WHERE application_name = 'ear'").value())
      try eventually {
        try connection.run("NOTIFY news, 'again'")
        return listener.wait(upTo: .milliseconds(50)).contains("again")
      }
    }
  }
}
