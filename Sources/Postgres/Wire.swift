/// A built-in type, by its object ID and that of its array.
package struct PostgresType: Equatable, Sendable {
  package static let bool = PostgresType(oid: 16, arrayOID: 1000)
  package static let bytea = PostgresType(oid: 17, arrayOID: 1001)
  package static let bigint = PostgresType(oid: 20, arrayOID: 1016)
  package static let integer = PostgresType(oid: 23, arrayOID: 1007)
  package static let text = PostgresType(oid: 25, arrayOID: 1009)
  package static let json = PostgresType(oid: 114, arrayOID: 199)
  package static let date = PostgresType(oid: 1082, arrayOID: 1182)
  package static let timestamptz = PostgresType(oid: 1184, arrayOID: 1185)

  let oid: UInt32
  let arrayOID: UInt32

  package var array: PostgresType { PostgresType(oid: arrayOID, arrayOID: 0) }
}

/// Builds values in PostgreSQL's binary form.
package struct WireWriter: Sendable {
  @usableFromInline var bytes: [UInt8] = []

  @inlinable package mutating func put(_ number: some FixedWidthInteger) {
    // The pointer is to a local, and is read before the closure returns.
    withUnsafeBytes(of: number.bigEndian) { bytes.append(contentsOf: $0) }
  }

  @inlinable package mutating func put(bytes more: some Collection<UInt8>) {
    bytes.append(contentsOf: more)
  }

  /// Appends up to `capacity` bytes at once. `fill` writes them, and returns how many it wrote.
  package mutating func put(capacity: Int, _ fill: (UnsafeMutableRawBufferPointer) -> Int) {
    let start = bytes.count
    bytes.append(contentsOf: repeatElement(0, count: capacity))
    let used = bytes.withUnsafeMutableBytes {
      fill(UnsafeMutableRawBufferPointer(rebasing: $0[start...]))
    }
    bytes.removeLast(capacity - used)
  }

  /// Writes a value after its length, as binds, array elements and the fields of COPY are.
  package mutating func field(_ value: some PostgresEncodable) {
    guard !value.isNull else { return null() }
    field { value.encode(to: &$0) }
  }

  package mutating func field(writing content: (inout WireWriter) -> Void) {
    put(Int32(0))
    let start = bytes.count
    content(&self)
    let length = Int32(bytes.count - start).bigEndian
    bytes.withUnsafeMutableBytes {
      $0.storeBytes(of: length, toByteOffset: start - 4, as: Int32.self)
    }
  }

  package mutating func null() { put(Int32(-1)) }

  /// Starts an array of one dimension. Its elements follow, each as a field.
  package mutating func arrayHeader(of element: PostgresType, count: Int) {
    put(Int32(1))  // The number of dimensions.
    put(Int32(0))  // Whether it has nulls, which the server works out for itself.
    put(element.oid)
    put(Int32(count))
    put(Int32(1))  // The first index.
  }
}

/// Reads one value in PostgreSQL's binary form. It points into a result, and must not outlive the
/// call that lends it.
package struct WireReader {
  @usableFromInline var rest: UnsafeRawBufferPointer

  @inlinable init(_ bytes: UnsafeRawBufferPointer) { rest = bytes }

  @inlinable package mutating func number<Number: FixedWidthInteger & BitwiseCopyable>() throws
    -> Number
  {
    Number(bigEndian: try take(MemoryLayout<Number>.size).loadUnaligned(as: Number.self))
  }

  /// All that is left, as a whole number of any width.
  @inlinable package mutating func integer() throws -> Int64 {
    switch rest.count {
    case 1: Int64(try number() as Int8)
    case 4: Int64(try number() as Int32)
    default: try number()
    }
  }

  package mutating func bytes() -> [UInt8] { Array(rest) }
  package mutating func text() -> String { String(decoding: rest, as: UTF8.self) }

  /// The next value that follows its length, or `nil` for a null.
  @inlinable package mutating func field() throws -> WireReader? {
    let length: Int32 = try number()
    return length < 0 ? nil : WireReader(try take(Int(length)))
  }

  /// Reads the start of an array of one dimension, and returns how many fields follow.
  package mutating func arrayCount() throws -> Int {
    let dimensions: Int32 = try number()
    // The flag for nulls, and the type of the elements.
    _ = try take(8)
    guard dimensions > 0 else { return 0 }
    let count: Int32 = try number()
    let lowerBound: Int32 = try number()
    guard dimensions == 1, lowerBound == 1 else {
      throw PostgresError(.decoding, "an array is not a plain list")
    }
    return Int(count)
  }

  @inlinable @inline(__always) mutating func take(_ count: Int) throws -> UnsafeRawBufferPointer {
    guard count <= rest.count else { throw Self.shortValue }
    defer { rest = UnsafeRawBufferPointer(rebasing: rest[count...]) }
    return UnsafeRawBufferPointer(rebasing: rest[..<count])
  }

  @usableFromInline static var shortValue: any Error {
    PostgresError(.decoding, "a value is too short for its type")
  }
}
