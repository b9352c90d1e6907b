import Postgres

extension [Query] {
  /// Takes at least one part.
  func joined(by word: String) -> Query {
    dropFirst().reduce(self[0]) { joined, part in "\(joined) \(sql: word) \(part)" }
  }
}

extension Query {
  /// Holds where each of the conditions that are given does.
  static func all(_ conditions: [Query?]) -> Query {
    let given = conditions.compactMap(\.self)
    return given.isEmpty ? "true" : given.joined(by: "AND")
  }
}

extension Rows {
  /// The first column of every row.
  func values<Value: PostgresDecodable>(_: Value.Type = Value.self) throws -> [Value] {
    try map { try $0.value(0) }
  }
}
