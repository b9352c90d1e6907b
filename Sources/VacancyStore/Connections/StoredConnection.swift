import Postgres
import VacancyDomain

/// What a new connection has to do at once.
package enum FirstTurn: Sendable { case never, plain, withSync }

/// What an admin has set for a connection.
package struct StoredConnection: Sendable {
  /// What is left to do for a Channex connection that has been removed.
  package struct Removal: Sendable {
    /// The name that it had.
    package let name: String
    package let closesRooms: Bool
  }

  /// The keys of the property's code and of the connection's name.
  package let property: String
  package let name: String
  package let kind: String
  package let host: String
  /// A JSON object, with no secret in it.
  package let settings: String
  package let sealed: [UInt8]
  package fileprivate(set) var removal: Removal?
  /// When a webhook last got a new secret.
  package fileprivate(set) var rotatedAt: Instant?

  /// The name that an admin knows it by, and that its secrets are sealed under.
  package var title: String { removal?.name ?? name }

  package init(
    property: String, name: String, kind: String, host: String, settings: String,
    sealed: [UInt8]
  ) {
    self.property = property
    self.name = name
    self.kind = kind
    self.host = host
    self.settings = settings
    self.sealed = sealed
  }
}

/// What a connection's turns change. `sql/` describes each column.
package struct ConnectionStatus: Sendable {
  package enum State: String, CaseIterable, Sendable { case ok, failing, disabled }

  package var state: State
  package var lastSuccess: Instant?
  package var lastError: Trouble?
  package var failures: Int
  package var failingSince: Instant?
  package var warnings: [Trouble]
  package var unsent: Int
  package var behindSince: Instant?
  package var eventCursor: Int
  package var emptyFetches: Int
  package var dueAt: Instant?
  package var wakesAt: Instant?

  package mutating func succeed(at now: Instant) {
    lastSuccess = now
    clearFailures()
  }

  package mutating func clearFailures() {
    state = .ok
    lastError = nil
    failures = 0
    failingSince = nil
  }

  package mutating func fail(_ trouble: Trouble, at now: Instant) {
    state = .failing
    lastError = trouble
    failures += 1
    failingSince = failingSince ?? now
  }
}

/// The columns of a connection and its status, and the readers of a row that starts with them.
enum ConnectionColumns {
  static let list: Query = """
    connections.property, connections.name, kind, host, connections.settings::text, sealed,
    state, last_success, last_error, failures, failing_since, warnings, unsent, behind_since,
    event_cursor, empty_fetches, due_at, wakes_at, removed_name, closes_rooms, rotated_at, troubles
    """
  static let count = 22

  static func connection(in row: Row) throws -> StoredConnection {
    var stored = try StoredConnection(
      property: row.value(0), name: row.value(1), kind: row.value(2), host: row.value(3),
      settings: row.value(4),
      sealed: row.value(5, as: Bytea.self).bytes)
    if let name = try row.value(18, as: String?.self) {
      stored.removal = StoredConnection.Removal(name: name, closesRooms: try row.value(19))
    }
    stored.rotatedAt = try row.value(20)
    return stored
  }

  static func status(in row: Row) throws -> ConnectionStatus {
    guard let state = ConnectionStatus.State(rawValue: try row.value(6)) else {
      throw CorruptData()
    }
    let troubles: StoredTroubles = try row.value(21)
    let lastError = try row.value(8, as: String?.self).map(troubles.trouble)
    let warnings = try row.value(11, as: [String].self).map(troubles.trouble)
    return try ConnectionStatus(
      state: state, lastSuccess: row.value(7), lastError: lastError, failures: row.value(9),
      failingSince: row.value(10), warnings: warnings, unsent: row.value(12),
      behindSince: row.value(13),
      eventCursor: row.value(14), emptyFetches: row.value(15), dueAt: row.value(16),
      wakesAt: row.value(17))
  }
}
