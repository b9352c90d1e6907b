import CLibPQ
import Glibc

/// Owns a libpq connection and all waiting on its socket. Once anything fails here, it stays broken.
final class Link {
  /// Freed with this object. libpq allows one thread on it at a time.
  let handle: OpaquePointer
  var timeout: Duration?
  private(set) var isBroken = false

  init(_ settings: ConnectionSettings) throws {
    guard settings.isWellFormed else {
      // libpq's own complaint would quote the string, password and all.
      throw PostgresError(
        .unreachable,
        "the connection string is not one that libpq can read. In a URL's password, write @ as %40 and / as %2F.")
    }
    // Copies that live until libpq has read them.
    let (keys, values) = (settings.parameters.map { strdup($0.0) }, settings.parameters.map { strdup($0.1) })
    defer { for text in keys + values { free(text) } }
    let list = { (texts: [UnsafeMutablePointer<CChar>?]) in texts.map { UnsafePointer($0) } + [nil] }
    guard let handle = PQconnectdbParams(list(keys), list(values), 1) else {
      throw PostgresError(.unreachable, "out of memory")
    }
    self.handle = handle
    timeout = settings.timeout
    try check(PQstatus(handle) == CONNECTION_OK && PQsetnonblocking(handle, 1) == 0)
    PQsetNoticeProcessor(handle, { _, _ in }, nil)
  }

  deinit { PQfinish(handle) }

  func abandon() { isBroken = true }

  func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    abandon()
    throw PostgresError(.unreachable, oneLine(PQerrorMessage(handle)))
  }

  /// Sends all that libpq has buffered, reading meanwhile so that neither side waits on the other.
  func flush() throws {
    while true {
      let state = PQflush(handle)
      try check(state >= 0)
      if state == 0 { return }
      try receive(orSend: true)
    }
  }

  /// The next result, or `nil` at the end of a statement's.
  func nextResult() throws -> Rows? {
    while PQisBusy(handle) == 1 { try receive() }
    return PQgetResult(handle).map(Rows.init)
  }

  private func receive(orSend: Bool = false) throws {
    guard isReady(for: orSend ? POLLIN | POLLOUT : POLLIN, within: timeout) else {
      abandon()
      throw PostgresError(.unreachable, "the server did not answer in time")
    }
    try check(PQconsumeInput(handle) == 1)
  }

  func isReady(for events: Int32 = POLLIN, within limit: Duration?) -> Bool {
    var descriptor = pollfd(fd: PQsocket(handle), events: Int16(events), revents: 0)
    // With no socket there is nothing to wait for, and the read that follows reports why.
    guard descriptor.fd >= 0 else { return true }
    while true {
      let ready = poll(&descriptor, 1, limit.map { Int32(clamping: Int($0 / .milliseconds(1))) } ?? -1)
      if ready >= 0 || errno != EINTR { return ready != 0 }
    }
  }
}
