/// A value that can be bound to a query or copied into a table.
package protocol PostgresEncodable {
  static var postgresType: PostgresType { get }
  var isNull: Bool { get }
  func encode(to wire: inout WireWriter)
}

/// A value that can be read from a result.
package protocol PostgresDecodable {
  /// The types of column that hold it.
  static var readableTypes: [PostgresType] { get }
  init(from wire: inout WireReader) throws
  /// What a null reads as, for a type that has such a value.
  static func null() throws -> Self
}

package typealias PostgresCodable = PostgresEncodable & PostgresDecodable

extension PostgresEncodable {
  package var isNull: Bool { false }
}

extension PostgresDecodable {
  package static func null() throws -> Self { throw PostgresError(.decoding, "it is null") }

  static func decode(_ field: WireReader?) throws -> Self {
    guard var field else { return try null() }
    return try Self(from: &field)
  }
}

extension PostgresDecodable where Self: PostgresEncodable {
  package static var readableTypes: [PostgresType] { [postgresType] }
}

extension Bool: PostgresCodable {
  package static var postgresType: PostgresType { .bool }
  package func encode(to wire: inout WireWriter) { wire.put(UInt8(self ? 1 : 0)) }
  package init(from wire: inout WireReader) throws { self = try wire.integer() != 0 }
}

extension Int: PostgresCodable {
  package static var postgresType: PostgresType { .bigint }
  package static let readableTypes: [PostgresType] = [.bigint, .integer]
  package func encode(to wire: inout WireWriter) { wire.put(Int64(self)) }
  package init(from wire: inout WireReader) throws { self = Int(try wire.integer()) }
}

extension Int32: PostgresEncodable {
  package static var postgresType: PostgresType { .integer }
  package func encode(to wire: inout WireWriter) { wire.put(self) }
}

extension String: PostgresCodable {
  package static var postgresType: PostgresType { .text }
  package static let readableTypes: [PostgresType] = [.text, .json]
  package func encode(to wire: inout WireWriter) { wire.put(bytes: utf8) }
  package init(from wire: inout WireReader) { self = wire.text() }
}

/// Raw bytes, as opposed to an array of numbers.
package struct Bytea: PostgresCodable, Hashable, Sendable {
  package let bytes: [UInt8]

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  package static var postgresType: PostgresType { .bytea }
  package func encode(to wire: inout WireWriter) { wire.put(bytes: bytes) }
  package init(from wire: inout WireReader) { bytes = wire.bytes() }
}

extension Optional: PostgresEncodable where Wrapped: PostgresEncodable {
  package static var postgresType: PostgresType { Wrapped.postgresType }
  package var isNull: Bool { self == nil }
  package func encode(to wire: inout WireWriter) { self?.encode(to: &wire) }
}

extension Optional: PostgresDecodable where Wrapped: PostgresDecodable {
  package static var readableTypes: [PostgresType] { Wrapped.readableTypes }
  package init(from wire: inout WireReader) throws { self = try Wrapped(from: &wire) }
  package static func null() -> Self { nil }
}

extension Array: PostgresEncodable where Element: PostgresEncodable {
  package static var postgresType: PostgresType { Element.postgresType.array }

  package func encode(to wire: inout WireWriter) {
    wire.arrayHeader(of: Element.postgresType, count: count)
    for element in self { wire.field(element) }
  }
}

extension Array: PostgresDecodable where Element: PostgresDecodable {
  package static var readableTypes: [PostgresType] { Element.readableTypes.map(\.array) }

  @_specialize(where Element == Int)
  package init(from wire: inout WireReader) throws {
    let count = try wire.arrayCount()
    self = []
    reserveCapacity(count)
    while self.count < count { append(try Element.decode(wire.field())) }
  }
}
