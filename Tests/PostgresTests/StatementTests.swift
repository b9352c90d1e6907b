import Postgres
import Testing

extension Wrapper {
  struct Statements {
    let connection: Connection

    init() throws { connection = try Scratch.connect() }

    private func expectRoundTrip<Value: PostgresCodable & Equatable>(_ values: Value...) throws {
      for value in values {
        #expect(try connection.run("SELECT \(value)").value(Value.self) == value)
      }
    }

    @Test func valuesComeBackAsTheyWent() throws {
      try expectRoundTrip(true, false)
      try expectRoundTrip(Int.min, -1, 0, Int.max)
      try expectRoundTrip("", "'; DROP TABLE x; -- $1 \\", "Hôtel 東京 🛎")
      try expectRoundTrip(Bytea([]), Bytea(Array(0...255)))
      try expectRoundTrip([Int](), [1, .min])
      try expectRoundTrip(["a,b", nil, "", "NULL"] as [String?])
    }

    @Test func anEmptyValueIsNotNull() throws {
      let row = try connection.run(
        "SELECT \(String?.none) IS NULL, \("") IS NULL, \(Bytea([])) IS NULL")[0]
      #expect(try row.decode((Bool, Bool, Bool).self) == (true, false, false))
    }

    @Test func partsOfAQueryKeepTheirBinds() throws {
      let part: Query = "\(2) * \(3)"
      #expect(try connection.run("SELECT \(100) + \(part) - \(1)").value(Int.self) == 105)
    }

    @Test(arguments: ["NULL::bigint", "'12'::text", "1.5::float8", "ARRAY[1]"])
    func aValueOfAnotherTypeIsRefusedByItsColumn(sql: String) throws {
      let error = try failure {
        _ = try connection.run("SELECT \(sql: sql) AS price").value(Int.self)
      }
      #expect(error.kind == .decoding && error.description.contains("price"))
    }

    @Test func whatAResultLacksIsAnError() throws {
      #expect(
        try failure { _ = try connection.run("SELECT 1 WHERE false").value(Int.self) }.kind
          == .decoding)
      #expect(
        try failure { _ = try connection.run("SELECT 1")[0].decode((Int, Int).self) }.kind
          == .decoding)
      #expect(
        try failure { _ = try connection.run("SELECT ARRAY[[1], [2]]").value([Int].self) }.kind
          == .decoding)
    }

    @Test func rowsOutliveTheirConnection() throws {
      let rows = try Scratch.connect().run("SELECT generate_series(1, 3)")
      #expect(try rows.map { try $0.value(0, as: Int.self) } == [1, 2, 3])
    }

    @Test func anErrorHasItsStateAndQuotesNoRow() throws {
      try connection.run(script: "CREATE TEMP TABLE guests (email text UNIQUE)")
      let insert: Query = "INSERT INTO guests VALUES (\("guest@example.com"))"
      #expect(try connection.run(insert).affected == 1)
      let error = try failure { try connection.run(insert) }
      #expect(error.isUniqueViolation && !error.isOutage && !error.description.contains("guest@"))
    }

    @Test func aFailureUndoesItsBatchAndSparesTheNext() throws {
      try connection.run(script: "CREATE TEMP TABLE numbers (n bigint)")
      connection.send("INSERT INTO numbers VALUES (1)")
      connection.send("SELECT 1 / \(0)")
      let skipped = connection.send("SELECT count(*) FROM numbers")
      #expect(try failure { try connection.flush() }.sqlState == "22012")
      #expect(try failure { _ = try skipped.rows() }.kind == .statement)
      #expect(try connection.run("SELECT count(*) FROM numbers").value(Int.self) == 0)
    }

    @Test func aStatementThatCouldNotBePreparedIsPreparedAgain() throws {
      #expect(try failure { try connection.run("SELECT count(*) FROM later") }.isUndefinedTable)
      try connection.run(script: "CREATE TEMP TABLE later (n bigint)")
      #expect(try connection.run("SELECT count(*) FROM later").value(Int.self) == 0)
    }

    @Test func preparedStatementsAreBounded() throws {
      for number in 0..<400 {
        #expect(try connection.run("SELECT \(sql: String(number))").value(Int.self) == number)
      }
      #expect(
        try connection.run("SELECT count(*) FROM pg_prepared_statements").value(Int.self) == 256)
    }

    /// Both sides' socket buffers fill, which would deadlock a client that only wrote.
    @Test func aBatchMayBeLargeInBothDirections() throws {
      let text = String(repeating: "x", count: 1 << 20)
      let answers = (0..<16).map { _ in connection.send("SELECT \(text)") }
      #expect(try answers.allSatisfy { try $0.rows().value(String.self) == text })
    }

    @Test func silenceEndsTheConnection() throws {
      let process = try connection.processID
      connection.timeout = .milliseconds(50)
      #expect(try failure { try connection.run("SELECT pg_sleep(600)") }.kind == .unreachable)
      #expect(try failure { try connection.run("SELECT 1") }.kind == .unreachable)
      #expect(try failure { try connection.run(script: "SELECT 1") }.kind == .unreachable)
      try Scratch.connect().terminate(process)
    }

    /// Otherwise every retry behind a long lock would leave one more session on the server, until
    /// it had none to give.
    @Test func aStatementThatWasGivenUpStopsWaitingOnTheServer() throws {
      try connection.run("SELECT pg_advisory_lock(1)")
      let process: Int
      do {
        let impatient = try Scratch.connect()
        process = try impatient.processID
        impatient.timeout = .milliseconds(50)
        #expect(try failure { try impatient.run("SELECT pg_advisory_lock(1)") }.isOutage)
      }
      try eventually {
        try connection.run("SELECT FROM pg_stat_activity WHERE pid = \(process)").isEmpty
      }
    }

    /// Keepalives alone miss a client that vanishes while an answer is on its way.
    @Test func theServerIsToldToGiveUpOnAVanishedClient() throws {
      let set = try connection.run(
        "SELECT count(*) FROM pg_settings WHERE source = 'session' AND name LIKE 'tcp%'")
      #expect(try set.value(Int.self) == 4)
    }

    @Test(arguments: [
      "postgresql://user:hunter2@[::1/db", "password=hunter2 host",
      "postgres:/user:hunter2@localhost/db",
      "postgresql://user:hunter2/x@localhost/db", "postgresql://user:x@hunter2@localhost/db",
    ])
    func aMistypedConnectionStringIsNotQuoted(url: String) throws {
      let error = try failure {
        _ = try Connection(ConnectionSettings(url: url, applicationName: "tests"))
      }
      #expect(
        error.description.contains("connection string") && !error.description.contains("hunter2"))
    }
  }
}
