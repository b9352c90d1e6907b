/// A failure to reach PostgreSQL, or its refusal of a statement.
package struct PostgresError: Error, CustomStringConvertible {
  package enum Kind: Sendable {
    /// No connection could be made, or it was lost or fell silent.
    case unreachable
    /// Every connection of the pool stayed in use.
    case busy
    /// The server refused a statement.
    case statement
    /// A result is not of the type that was asked for.
    case decoding
  }

  package let kind: Kind
  package let sqlState: String?
  /// The server's primary message alone: its details quote rows, which may hold what logs must not.
  package let description: String

  package init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
    sqlState = nil
  }

  init(sqlState: String?, message: String) {
    // Lost connections, shutdowns, no free connection, and a primary that has become a standby.
    let isOutage = sqlState.map { $0.hasPrefix("08") || $0.hasPrefix("57P") || $0 == "53300" || $0 == "25006" } ?? true
    kind = isOutage ? .unreachable : .statement
    self.sqlState = sqlState
    description = sqlState.map { "\(message) (SQLSTATE \($0))" } ?? message
  }

  /// Whether the same transaction may succeed if it is run again.
  package var isConflict: Bool { sqlState == "40001" || sqlState == "40P01" }
  package var isLockTimeout: Bool { sqlState == "55P03" }
  /// Whether the server cancelled the statement, for an operator or because of `statement_timeout`.
  package var isCancelled: Bool { sqlState == "57014" }
  package var isUniqueViolation: Bool { sqlState == "23505" }
  package var isUndefinedTable: Bool { sqlState == "42P01" }
}

extension Error {
  /// Whether it says that the database could not be asked, and nothing about what was asked.
  package var isOutage: Bool { (self as? PostgresError).map { $0.kind == .unreachable || $0.kind == .busy } ?? false }
}
