/// SQL in which each interpolated value becomes a bind, never text.
package struct Query: ExpressibleByStringInterpolation, Sendable {
  package struct StringInterpolation: StringInterpolationProtocol, Sendable {
    /// With a NUL in place of each bind, so that parts can be joined before binds are numbered.
    var sql = ""
    var types: [UInt32] = []
    /// The binds in binary form, each after its length.
    var values = WireWriter()

    package init(literalCapacity: Int, interpolationCount: Int) {
      sql.reserveCapacity(literalCapacity + 3 * interpolationCount)
    }

    package mutating func appendLiteral(_ literal: String) { sql += literal }

    package mutating func appendInterpolation<Value: PostgresEncodable>(_ value: Value?) {
      types.append(Value.postgresType.oid)
      sql += "\0"
      values.field(value)
    }

    package mutating func appendInterpolation(_ part: Query) {
      sql += part.parts.sql
      types += part.parts.types
      values.put(bytes: part.parts.values.bytes)
    }

    /// For SQL that the program itself wrote, such as a list of columns.
    package mutating func appendInterpolation(sql text: String) { sql += text }
  }

  /// What a prepared statement fixes. The same text with binds of other types is another statement.
  struct Shape: Hashable {
    let sql: String
    let types: [UInt32]
  }

  let parts: StringInterpolation

  var shape: Shape { Shape(sql: parts.sql, types: parts.types) }

  /// The text with `$1`, `$2` and so on in place of the binds.
  var numberedSQL: String {
    let pieces = parts.sql.utf8.split(separator: 0, omittingEmptySubsequences: false)
    var sql = ""
    for (bindNumber, piece) in pieces.enumerated() {
      if bindNumber > 0 { sql += "$\(bindNumber)" }
      sql += String(decoding: piece, as: UTF8.self)
    }
    return sql
  }

  package init(stringInterpolation: StringInterpolation) { parts = stringInterpolation }

  package init(stringLiteral sql: String) {
    var parts = StringInterpolation(literalCapacity: 0, interpolationCount: 0)
    parts.sql = sql
    self.parts = parts
  }
}
