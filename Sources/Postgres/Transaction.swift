import CLibPQ

package enum Isolation: String, Sendable {
  /// Each statement sees all that was committed before it began.
  case readCommitted = "READ COMMITTED"
  /// Every statement sees one snapshot.
  case repeatableRead = "REPEATABLE READ"
  case readOnlySnapshot = "REPEATABLE READ READ ONLY"
}

extension Connection {
  struct Notice: Equatable {
    let channel: String
    let payload: String
  }

  /// Commits if `body` returns, and rolls back if it throws.
  package func transaction<Value>(_ isolation: Isolation, _ body: () throws -> Value) throws
    -> Value
  {
    try flush()
    defer { notices = [] }
    do {
      send("BEGIN ISOLATION LEVEL \(sql: isolation.rawValue)")
      let value = try body()
      let commit = send("COMMIT")
      for notice in notices { send("SELECT pg_notify(\(notice.channel), \(notice.payload))") }
      do {
        try flush()
      } catch  where commit.isAnswered {
        // Only a notice was lost, and its listeners poll too.
      }
      // After an error that was swallowed, COMMIT succeeds with the tag ROLLBACK.
      guard try commit.rows().tag == "COMMIT" else {
        throw PostgresError(.statement, "the transaction was rolled back")
      }
      return value
    } catch {
      discardQueue()
      if !link.isBroken, PQtransactionStatus(link.handle) != PQTRANS_IDLE {
        _ = try? run("ROLLBACK")
      }
      throw error
    }
  }

  /// Wakes a channel's listeners once the transaction has committed.
  ///
  /// Sent within it, the notice would take a lock that makes all such commits in the database wait
  /// for each other.
  package func notifyAfterCommit(_ channel: String, payload: String = "") {
    let notice = Notice(channel: channel, payload: payload)
    if !notices.contains(notice) { notices.append(notice) }
  }
}
