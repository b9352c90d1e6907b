/// Stored bytes that do not hold what they should.
package struct CorruptData: Error, CustomStringConvertible {
  package init() {}
  package var description: String { "stored data is damaged" }
}

/// Writes whole numbers in as few bytes as each needs: seven bits to a byte, low bits first.
package struct Packer {
  package private(set) var bytes: [UInt8] = []

  package init(capacity: Int = 0) { bytes.reserveCapacity(capacity) }

  /// Takes a number that is not negative.
  package mutating func put(_ number: some FixedWidthInteger) {
    var rest = UInt64(number)
    while rest >= 0x80 {
      bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    bytes.append(UInt8(rest))
  }

  package mutating func put(_ text: String?) {
    put(text.map { $0.utf8.count + 1 } ?? 0)
    bytes += (text ?? "").utf8
  }

  package mutating func put<Item>(_ list: [Item], each putItem: (inout Packer, Item) -> Void) {
    put(list.count)
    for item in list { putItem(&self, item) }
  }

  /// Writes four bytes, for a number that is seldom small.
  mutating func put(word: UInt32) {
    for shift in 0..<4 { bytes.append(UInt8(truncatingIfNeeded: word >> (8 * shift))) }
  }

  /// Writes bytes whose number the reader knows.
  mutating func put(raw: ArraySlice<UInt8>) { bytes += raw }

  /// Writes a table that runs day by day, one column after another, with equal days folded into
  /// runs.
  package mutating func put(days table: [some FixedWidthInteger]) {
    let width = table.count / Month.maxDays
    put(width)
    for column in 0..<width {
      var day = 0
      while day < Month.maxDays {
        let start = day
        let value = table[day * width + column]
        repeat { day += 1 } while day < Month.maxDays && table[day * width + column] == value
        put(day - start)
        put(value)
      }
    }
  }
}

/// Reads what a `Packer` wrote.
package struct Unpacker {
  private let bytes: [UInt8]
  private var position = 0

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  package var isAtEnd: Bool { position == bytes.count }

  package mutating func number<Number: FixedWidthInteger>() throws(CorruptData) -> Number {
    var value: UInt64 = 0
    var shift: UInt64 = 0
    while position < bytes.count, shift < 64 {
      let byte = bytes[position]
      position += 1
      value |= UInt64(byte & 0x7F) &<< shift
      shift += 7
      guard byte < 0x80 else { continue }
      guard let number = Number(exactly: value) else { break }
      return number
    }
    throw CorruptData()
  }

  /// The length of a list, each of whose items takes at least a byte.
  package mutating func count() throws(CorruptData) -> Int {
    let count: Int = try number()
    guard count <= bytes.count - position else { throw CorruptData() }
    return count
  }

  package mutating func list<Item>(_ item: (inout Unpacker) throws -> Item) throws -> [Item] {
    let count = try count()
    var items: [Item] = []
    items.reserveCapacity(count)
    for _ in 0..<count { items.append(try item(&self)) }
    return items
  }

  package mutating func text() throws(CorruptData) -> String? {
    let length: Int = try number() - 1
    guard length >= 0 else { return nil }
    return String(decoding: try raw(count: length), as: UTF8.self)
  }

  mutating func word() throws(CorruptData) -> UInt32 {
    try raw(count: 4).reversed().reduce(0) { word, byte in word << 8 | UInt32(byte) }
  }

  mutating func raw(count: Int) throws(CorruptData) -> ArraySlice<UInt8> {
    guard count <= bytes.count - position else { throw CorruptData() }
    position += count
    return bytes[position - count..<position]
  }

  package mutating func days<Number: FixedWidthInteger>() throws(CorruptData) -> [Number] {
    let width = try count()
    var table = [Number](repeating: 0, count: Month.maxDays * width)
    for column in 0..<width {
      var day = 0
      while day < Month.maxDays {
        let run: Int = try number()
        let value: Number = try number()
        guard run > 0, run <= Month.maxDays - day else { throw CorruptData() }
        for index in day..<day + run { table[index * width + column] = value }
        day += run
      }
    }
    return table
  }
}
