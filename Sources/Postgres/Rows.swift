import CLibPQ

/// The result of one statement.
package final class Rows: RandomAccessCollection {
  /// Owned here, and freed with this object.
  fileprivate let handle: OpaquePointer

  init(owning handle: OpaquePointer) { self.handle = handle }
  deinit { PQclear(handle) }

  package var startIndex: Int { 0 }
  package var endIndex: Int { Int(PQntuples(handle)) }
  package subscript(index: Int) -> Row { Row(rows: self, index: Int32(index)) }

  /// How many rows the statement inserted, changed or removed.
  package var affected: Int { Int(String(cString: PQcmdTuples(handle))) ?? 0 }

  /// The first column of the first row, which the statement must always give.
  package func value<Value: PostgresDecodable>(_: Value.Type = Value.self) throws -> Value {
    guard let first else { throw PostgresError(.decoding, "the statement gave no row") }
    return try first.value(0)
  }

  var tag: String { String(cString: PQcmdStatus(handle)) }
  var status: ExecStatusType { PQresultStatus(handle) }

  var error: PostgresError? {
    guard status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE else { return nil }
    let message = errorField("M") ?? oneLine(PQresultErrorMessage(handle))
    return PostgresError(sqlState: errorField("C"), message: message)
  }

  /// A part of the server's error, by the letter that the protocol gives it.
  private func errorField(_ letter: Unicode.Scalar) -> String? {
    PQresultErrorField(handle, Int32(letter.value)).map { String(cString: $0) }
  }
}

package struct Row {
  fileprivate let rows: Rows
  fileprivate let index: Int32

  /// The leading columns, as a tuple.
  package func decode<each Value: PostgresDecodable>(
    _: (repeat each Value).Type
  ) throws -> (repeat each Value) {
    var column = -1
    func next<Next: PostgresDecodable>(_: Next.Type) throws -> Next {
      column += 1
      return try value(column)
    }
    return (repeat try next((each Value).self))
  }

  @_specialize(where Value == Int) @_specialize(where Value == String)
  package func value<Value: PostgresDecodable>(_ column: Int, as _: Value.Type = Value.self) throws
    -> Value
  {
    try read(column) { field in
      let type = PQftype(rows.handle, Int32(column))
      guard Value.readableTypes.contains(where: { $0.oid == type }) else {
        throw PostgresError(.decoding, "its type, \(type), cannot be read as \(Value.self)")
      }
      return try Value.decode(field)
    }
  }

  package func isNull(_ column: Int) -> Bool { PQgetisnull(rows.handle, index, Int32(column)) == 1 }

  /// Lends a column's bytes, or `nil` for a null.
  package func read<Value>(_ column: Int, _ body: (WireReader?) throws -> Value) throws -> Value {
    defer { withExtendedLifetime(rows) {} }
    guard column < PQnfields(rows.handle) else {
      throw PostgresError(.decoding, "there is no column \(column + 1)")
    }
    let start = PQgetvalue(rows.handle, index, Int32(column))
    let count = PQgetlength(rows.handle, index, Int32(column))
    let bytes = UnsafeRawBufferPointer(start: start, count: Int(count))
    do {
      return try body(isNull(column) ? nil : WireReader(bytes))
    } catch let error as PostgresError {
      let name = String(cString: PQfname(rows.handle, Int32(column)))
      throw PostgresError(.decoding, "column \(name): \(error)")
    }
  }
}

/// One of libpq's messages, without its line breaks.
func oneLine(_ message: UnsafePointer<CChar>) -> String {
  String(cString: message).split(whereSeparator: \.isWhitespace).joined(separator: " ")
}
