import CLibPQ

/// One session with PostgreSQL, for one thread at a time. Every call blocks.
///
/// Statements are queued, and travel together when an answer is first needed: a lock and the reads
/// that follow it cost one round trip, and so do the writes and their commit.
package final class Connection {
  /// A statement whose answer may not have been fetched yet.
  package final class Pending {
    fileprivate let query: Query
    fileprivate unowned let connection: Connection
    fileprivate var result: Rows?

    fileprivate init(_ query: Query, on connection: Connection) {
      self.query = query
      self.connection = connection
    }

    var isAnswered: Bool { result != nil }

    package func rows() throws -> Rows {
      if result == nil { try connection.flush() }
      guard let result else { throw PostgresError(.statement, "an earlier statement failed") }
      return result
    }
  }

  private static let maxPrepared = 256

  let link: Link
  /// They are sent once the current transaction has committed.
  var notices: [Notice] = []
  private var queue: [Pending] = []
  private var prepared: [Query.Shape: String] = [:]
  private var namesGiven = 0
  /// Whether a pooler such as PgBouncer stands between, where no state lasts from one transaction
  /// to the next.
  package private(set) var isPooled = true
  /// Whether the database had the Citus extension when the session began.
  package private(set) var hasCitus = false

  package init(_ settings: ConnectionSettings) throws {
    link = try Link(settings)
    let server = try run(
      "SELECT pg_backend_pid(), to_regclass('pg_catalog.pg_dist_node') IS NOT NULL")[0]
    // A pooler announces a process ID of its own invention.
    isPooled = try server.value(0, as: Int.self) != Int(PQbackendPID(link.handle))
    hasCitus = try server.value(1)
    guard !isPooled else { return }
    try configureSession()
  }

  private func configureSession() throws {
    // Short statements cost more to plan again, or to compile, than to run. Nothing but speed rests
    // on this. Citus, though, needs a statement's values to choose its shards.
    let planCacheMode = hasCitus ? "auto" : "force_generic_plan"
    try run(script: "SET plan_cache_mode = \(planCacheMode); SET jit = off")
    // Left to itself, the server keeps a vanished client's locks for two hours, and its place in a
    // lock's queue for ever. Some hosts do not let these be set.
    try? run(
      script: """
        SET tcp_keepalives_idle = 10;
        SET tcp_keepalives_interval = 3;
        SET tcp_keepalives_count = 3;
        SET tcp_user_timeout = 30000;
        SET client_connection_check_interval = 1000
        """)
  }

  /// The longest silence while an answer is awaited.
  package var timeout: Duration? {
    get { link.timeout }
    set { link.timeout = newValue }
  }

  /// Queues a statement. If it fails, so does the next call that waits for an answer.
  @discardableResult
  package func send(_ query: Query) -> Pending {
    let pending = Pending(query, on: self)
    queue.append(pending)
    return pending
  }

  @discardableResult
  package func run(_ query: Query) throws -> Rows { try send(query).rows() }

  /// Runs several statements that have no binds.
  package func run(script: String) throws {
    try flush()
    try link.check(PQsendQuery(link.handle, script) == 1)
    try link.flush()
    try finishStatement()
  }

  /// Sends the queued statements, and waits for their answers.
  package func flush() throws {
    guard !queue.isEmpty else { return }
    let batch = queue
    queue = []
    guard !link.isBroken else { throw PostgresError(.unreachable, "the connection was lost") }
    try link.check(PQenterPipelineMode(link.handle) == 1)
    var preparing: [Query.Shape: String] = [:]
    let preparesFirst = try batch.map { try start($0.query, preparing: &preparing) }
    try link.check(PQpipelineSync(link.handle) == 1)
    try link.flush()

    for (pending, preparesFirst) in zip(batch, preparesFirst) {
      do {
        let shape = pending.query.shape
        if preparesFirst {
          try finishStatement()
          prepared[shape] = preparing[shape]
        }
        pending.result = try finishStatement()
      } catch {
        if !link.isBroken { try? leavePipeline() }
        throw error
      }
    }
    try leavePipeline()
  }

  /// Sends a statement without waiting, by the name that it was prepared under if it has been run
  /// before.
  func dispatch(_ query: Query) throws { try execute(query, preparedAs: prepared[query.shape]) }

  func discardQueue() { queue = [] }

  /// Hands a statement to libpq, and returns whether it is being prepared first. `preparing` has
  /// the names that the batch has given so far, which count as prepared only once the server has
  /// agreed.
  private func start(_ query: Query, preparing: inout [Query.Shape: String]) throws -> Bool {
    let shape = query.shape
    var name = prepared[shape] ?? preparing[shape]
    let preparesFirst = name == nil && !isPooled && prepared.count < Self.maxPrepared
    if preparesFirst {
      namesGiven += 1
      name = "s\(namesGiven)"
      preparing[shape] = name
      let bindCount = Int32(shape.types.count)
      let status = PQsendPrepare(link.handle, name, query.numberedSQL, bindCount, shape.types)
      try link.check(status == 1)
    }
    try execute(query, preparedAs: name)
    return preparesFirst
  }

  private func execute(_ query: Query, preparedAs name: String?) throws {
    let types = query.parts.types
    let count = Int32(types.count)
    let binary: Int32 = 1
    // libpq copies the values before it returns.
    try query.parts.values.bytes.withUnsafeBytes { bytes in
      var wire = WireReader(bytes)
      let fields = try types.map { _ in try wire.field()?.rest }
      let values = fields.map { $0?.baseAddress?.assumingMemoryBound(to: CChar.self) }
      let lengths = fields.map { Int32($0?.count ?? 0) }
      let formats = [Int32](repeating: binary, count: types.count)
      let status =
        if let name {
          PQsendQueryPrepared(link.handle, name, count, values, lengths, formats, binary)
        } else {
          PQsendQueryParams(
            link.handle, query.numberedSQL, count, types, values, lengths, formats, binary)
        }
      try link.check(status == 1)
    }
  }

  /// Reads one statement's results to their end, and returns the last.
  @discardableResult
  func finishStatement() throws -> Rows? {
    var last: Rows?
    var failure: PostgresError?
    while failure?.kind != .unreachable, let rows = try link.nextResult() {
      failure = failure ?? rows.error
      last = rows
    }
    guard let failure else { return last }
    if failure.kind == .unreachable { link.abandon() }
    throw failure
  }

  /// Reads up to the end of the batch, where a statement outside any transaction is committed and
  /// can still fail.
  private func leavePipeline() throws {
    var failure: PostgresError?
    while true {
      let rows = try link.nextResult()
      if rows?.status == PGRES_PIPELINE_SYNC { break }
      failure = failure ?? rows?.error
      if let failure, failure.kind == .unreachable {
        link.abandon()
        throw failure
      }
      try link.check(PQstatus(link.handle) == CONNECTION_OK)
    }
    try link.check(PQexitPipelineMode(link.handle) == 1)
    if let failure { throw failure }
  }

  /// Whether it is fit for another user: whole, outside any transaction, and with nothing left to
  /// send.
  var isReusable: Bool {
    !link.isBroken && queue.isEmpty && PQtransactionStatus(link.handle) == PQTRANS_IDLE
  }
}
