import Postgres
import VacancyDomain

/// The way in to what is stored. Every call blocks.
package final class Database: Sendable {
  package let pool: Pool

  package init(_ pool: Pool) { self.pool = pool }

  /// Outside any transaction: each round trip sees, and commits, on its own.
  package func session<Value>(_ body: (Session) throws -> Value) throws -> Value {
    try pool.withConnection { try body(Session(connection: $0)) }
  }

  /// Whether the server answers a statement that reads no table, and so can wait for no lock.
  package func answers() -> Bool {
    (try? session { try $0.connection.run("SELECT 1") }) != nil
  }

  /// In one snapshot.
  package func read<Value>(_ body: (Session) throws -> Value) throws -> Value {
    try transaction(.readOnlySnapshot, body)
  }

  /// In a transaction that must `lock` each property before it reads what it will change.
  package func write<Value>(_ body: (Session) throws -> Value) throws -> Value {
    try transaction(.readCommitted, body)
  }

  func transaction<Value>(_ isolation: Isolation, _ body: (Session) throws -> Value) throws -> Value
  {
    try session { session in try session.transaction(isolation) { try body(session) } }
  }
}

/// One connection, lent for the length of a closure. Each subject adds its statements in an
/// extension.
package struct Session {
  let connection: Connection

  func transaction<Value>(_ isolation: Isolation, _ body: () throws -> Value) throws -> Value {
    try connection.transaction(isolation) {
      configureTransactionForShards()
      return try body()
    }
  }

  /// Queues a statement, whose rows are decoded when they are asked for.
  func ask<Value>(_ query: Query, _ decode: @escaping (Rows) throws -> Value) -> Deferred<Value> {
    let pending = connection.send(query)
    return Deferred { try decode(pending.rows()) }
  }
}

/// An answer that travels with those asked for before it. It must be got within its session.
package struct Deferred<Value> {
  package let get: () throws -> Value
}

/// The channels that shorten the waits of workers and servers.
package enum NotifyTopic {
  /// A property was written.
  package static let changes = "vacancy_changes"
  /// Grids were published. The payload lists the properties, with commas, or is empty if they are
  /// many.
  package static let grids = "vacancy_grids"
}

package struct UnknownProperty: WordedError {
  package let code: String

  package init(_ code: String) { self.code = code }

  package var message: Message { "There is no property '\(code.excerpt)'." }
}
