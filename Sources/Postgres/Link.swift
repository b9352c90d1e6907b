import CLibPQ
import COpenSSL
import Glibc

/// Owns a libpq connection and all waiting on its socket. Once anything fails here, it stays
/// broken.
final class Link {
  /// Freed with this object. libpq allows one thread on it at a time.
  let handle: OpaquePointer
  /// The longest that it waits for the server to say something.
  var timeout: Duration?
  private(set) var isBroken = false

  init(_ settings: ConnectionSettings) throws {
    guard settings.isWellFormed else {
      // libpq's own complaint would quote the string, password and all.
      throw PostgresError(
        .unreachable,
        "the connection string is not one that libpq can read. "
          + "In a URL's password, write @ as %40 and / as %2F.")
    }
    let parameters = settings.parameters
    let connected = withCStrings(parameters.map(\.name)) { names in
      withCStrings(parameters.map(\.value)) { values in PQconnectdbParams(names, values, 1) }
    }
    guard let connected else { throw PostgresError(.unreachable, "out of memory") }
    handle = connected
    timeout = settings.timeout
    try check(PQstatus(handle) == CONNECTION_OK && PQsetnonblocking(handle, 1) == 0)
    PQsetNoticeProcessor(handle, { _, _ in }, nil)
  }

  deinit { PQfinish(handle) }

  func abandon() { isBroken = true }

  /// Throws libpq's last error, unless its call succeeded.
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

  func sendCopyData(_ data: [UInt8]) throws {
    // libpq copies the bytes before it returns.
    let queued = data.withUnsafeBytes { bytes in
      PQputCopyData(
        handle, bytes.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(bytes.count))
    }
    try check(queued == 1)
    try flush()
  }

  /// Takes the next row of a COPY, and returns whether there was one.
  func receiveCopyData(appendingTo data: inout [UInt8]) throws -> Bool {
    let endOfCopy: Int32 = -1
    while true {
      // The row is ours to free.
      var row: UnsafeMutablePointer<CChar>?
      defer { PQfreemem(row) }
      let length = PQgetCopyData(handle, &row, 1)
      if length == endOfCopy { return false }
      try check(length >= 0)
      if length > 0 {
        data.append(contentsOf: UnsafeRawBufferPointer(start: row, count: Int(length)))
        return true
      }
      try receive()
    }
  }

  private func receive(orSend: Bool = false) throws {
    guard isReady(for: orSend ? POLLIN | POLLOUT : POLLIN, within: timeout) else {
      abandon()
      throw PostgresError(.unreachable, "the server did not answer in time")
    }
    try check(PQconsumeInput(handle) == 1)
  }

  func isReady(for events: Int32 = POLLIN, within limit: Duration?) -> Bool {
    if hasDecryptedInput { return true }
    var descriptor = pollfd(fd: PQsocket(handle), events: Int16(events), revents: 0)
    // With no socket there is nothing to wait for, and the read that follows reports why.
    guard descriptor.fd >= 0 else { return true }
    let milliseconds = limit.map { Int32(clamping: Int($0 / .milliseconds(1))) } ?? -1
    while true {
      let readyCount = poll(&descriptor, 1, milliseconds)
      if readyCount >= 0 || errno != EINTR { return readyCount != 0 }
    }
  }

  /// OpenSSL decrypts a whole record, of up to 16 KiB, and libpq may take only part of it. The rest
  /// has left the socket, so `poll` would never tell of it.
  var hasDecryptedInput: Bool {
    guard PQsslInUse(handle) == 1, let session = PQsslStruct(handle, "OpenSSL") else {
      return false
    }
    // The pointer is libpq's, and lasts as long as the connection.
    return SSL_pending(OpaquePointer(session)) > 0
  }
}

/// Lends texts as the array of C strings, ended by a null, that libpq takes.
private func withCStrings<Value>(_ texts: [String], _ body: ([UnsafePointer<CChar>?]) -> Value)
  -> Value
{
  let copies = texts.map { strdup($0) }
  defer { for copy in copies { free(copy) } }
  return body(copies.map { UnsafePointer($0) } + [nil])
}
