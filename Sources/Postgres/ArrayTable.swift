/// Rows that travel as one array to a column, so that one statement takes any number of them.
///
///     let rooms: ArrayTable = ["code": ["SGL", "DBL"], "count": [4, 10]]
///     connection.send("INSERT INTO rooms SELECT code, count FROM \(rooms, as: "given")")
package struct ArrayTable: ExpressibleByDictionaryLiteral {
  fileprivate let columns: [(name: String, values: any PostgresArray)]

  /// The names become SQL, so they must be the program's own.
  package init(dictionaryLiteral columns: (String, any PostgresArray)...) {
    self.columns = columns
  }
}

/// A column of an `ArrayTable`.
package protocol PostgresArray: PostgresEncodable {}

extension Array: PostgresArray where Element: PostgresEncodable {}

extension Query.StringInterpolation {
  /// Writes `unnest($1, $2) AS name (first, second)`.
  package mutating func appendInterpolation(_ table: ArrayTable, as name: String) {
    appendLiteral("unnest(")
    for (index, column) in table.columns.enumerated() {
      if index > 0 { appendLiteral(", ") }
      bind(column.values)
    }
    let names = table.columns.lazy.map(\.name).joined(separator: ", ")
    appendLiteral(") AS \(name) (\(names))")
  }

  private mutating func bind(_ values: some PostgresArray) { appendInterpolation(values) }
}
