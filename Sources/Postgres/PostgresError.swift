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
    kind = Self.meansOutage(sqlState) ? .unreachable : .statement
    self.sqlState = sqlState
    description = sqlState.map { "\(message) (SQLSTATE \($0))" } ?? message
  }

  private static func meansOutage(_ sqlState: String?) -> Bool {
    // An error without a state is libpq's own, such as a lost connection.
    guard let sqlState else { return true }
    let isConnectionFailure = sqlState.hasPrefix("08")
    let isShutdown = sqlState.hasPrefix("57P")
    let hasTooManyConnections = sqlState == "53300"
    let hasBecomeStandby = sqlState == "25006"
    return isConnectionFailure || isShutdown || hasTooManyConnections || hasBecomeStandby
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
  package var isOutage: Bool {
    guard let error = self as? PostgresError else { return false }
    return error.kind == .unreachable || error.kind == .busy
  }
}
