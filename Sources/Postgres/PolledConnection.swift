import CLibPQ

/// A connection for a thread that must never wait, and so watches its socket itself. It runs one
/// short statement at a time. Once a call has thrown, it is of no more use.
package final class PolledConnection {
  private let connection: Connection
  private var rows: Rows?

  /// Connects, and prepares a statement by running it. This alone blocks.
  package init(_ settings: ConnectionSettings, preparing query: Query) throws {
    connection = try Connection(settings)
    try connection.run(query)
  }

  package var socket: Int32 { PQsocket(connection.link.handle) }

  /// The statement must fit into the socket's buffer.
  package func start(_ query: Query) throws {
    try connection.dispatch(query)
    try connection.link.check(PQflush(connection.link.handle) == 0)
  }

  /// Takes in what has come. It returns the statement's rows once the server has said all, and
  /// until then `nil`.
  package func poll() throws -> Rows? {
    let link = connection.link
    repeat { try link.check(PQconsumeInput(link.handle) == 1) } while link.hasDecryptedInput
    while PQisBusy(link.handle) == 0 {
      guard let result = PQgetResult(link.handle).map(Rows.init) else { return rows.take() }
      if let error = result.error { throw error }
      rows = result
    }
    return nil
  }
}
