import CLibPQ

/// Streams rows into a table, in binary form. Each value must have exactly its column's type.
package struct CopyWriter {
  fileprivate static let chunkSize = 1 << 18

  fileprivate let link: Link
  fileprivate let columnCount: Int
  fileprivate var wire = WireWriter()

  /// Adds a row, whose fields `fields` writes in the order of the columns.
  package mutating func row(_ fields: (inout WireWriter) throws -> Void) throws {
    wire.put(Int16(columnCount))
    try fields(&wire)
    if wire.bytes.count >= Self.chunkSize { try flush() }
  }

  package mutating func add(_ rows: CopyRows) throws {
    for part in rows.fullChunks + [rows.wire] {
      wire.put(bytes: part.bytes)
      if wire.bytes.count >= Self.chunkSize { try flush() }
    }
  }

  fileprivate mutating func flush() throws {
    try link.sendCopyData(wire.bytes)
    wire.bytes.removeAll(keepingCapacity: true)
  }
}

/// Rows for a `CopyWriter` that are encoded ahead, on any thread.
package struct CopyRows: Sendable {
  private let columnCount: Int
  /// Kept in parts, since one array would need twice the room as it grew.
  fileprivate var fullChunks: [WireWriter] = []
  fileprivate var wire = WireWriter()

  package init(columnCount: Int) { self.columnCount = columnCount }

  package mutating func row(_ fields: (inout WireWriter) -> Void) {
    wire.put(Int16(columnCount))
    fields(&wire)
    guard wire.bytes.count >= CopyWriter.chunkSize else { return }
    fullChunks.append(wire)
    wire = WireWriter()
  }
}

extension Connection {
  /// Runs COPY with the rows that `body` writes. `body` must not use the connection itself.
  package func copy(
    into table: String, columns: [String], _ body: (inout CopyWriter) throws -> Void
  ) throws {
    try copyIn(table, columns: columns) {
      var writer = CopyWriter(link: link, columnCount: columns.count)
      // The signature, then no flags and no extension.
      writer.wire.put(
        bytes: Array("PGCOPY\n".utf8) + [0xFF, 0x0D, 0x0A, 0] + repeatElement(0, count: 8))
      try body(&writer)
      writer.wire.put(Int16(-1))
      try writer.flush()
    }
  }

  /// Loads what `copy(outOf:columns:to:)` gave, in pieces, until `next` has no more.
  package func copy(into table: String, columns: [String], from next: () throws -> [UInt8]?) throws
  {
    try copyIn(table, columns: columns) {
      while let piece = try next() { try link.sendCopyData(piece) }
    }
  }

  /// Hands over a whole table in COPY's binary form, in pieces that end where a row does.
  package func copy(outOf table: String, columns: [String], to take: ([UInt8]) throws -> Void)
    throws
  {
    let rows = "SELECT \(columns.joined(separator: ", ")) FROM \(table)"
    try startCopy("COPY (\(rows)) TO STDOUT BINARY", expecting: PGRES_COPY_OUT)
    var piece: [UInt8] = []
    do {
      while try link.receiveCopyData(appendingTo: &piece) {
        guard piece.count >= CopyWriter.chunkSize else { continue }
        try take(piece)
        piece.removeAll(keepingCapacity: true)
      }
    } catch {
      // The server cannot be told to stop sending.
      link.abandon()
      throw error
    }
    try finishStatement()
    if !piece.isEmpty { try take(piece) }
  }

  private func copyIn(_ table: String, columns: [String], _ sendRows: () throws -> Void) throws {
    let statement = "COPY \(table) (\(columns.joined(separator: ", "))) FROM STDIN BINARY"
    try startCopy(statement, expecting: PGRES_COPY_IN)
    do {
      try sendRows()
    } catch {
      if !link.isBroken { try? endCopy(failure: "given up by the client") }
      throw error
    }
    try endCopy(failure: nil)
  }

  private func startCopy(_ statement: String, expecting status: ExecStatusType) throws {
    try flush()
    try link.check(PQsendQuery(link.handle, statement) == 1)
    try link.flush()
    if let start = try link.nextResult(), start.status != status {
      try finishStatement()
      throw start.error ?? PostgresError(.statement, "COPY did not start")
    }
  }

  private func endCopy(failure: String?) throws {
    try link.check(PQputCopyEnd(link.handle, failure) == 1)
    try link.flush()
    try finishStatement()
  }
}
