/// A cell's place, with rows from 1 as a spreadsheet shows them, and columns from 0.
struct CellPlace: Comparable, Hashable, CustomStringConvertible {
  static let columns = 16_384

  var row: Int
  var column: Int

  init(row: Int, column: Int) {
    self.row = row
    self.column = column
  }

  /// Reads a name such as `B12`.
  init(_ name: some StringProtocol) throws {
    // A column's letters are a number in base 26 that has no zero: A is 1, and AA is 27.
    let alphabet = UInt8(ascii: "A")...UInt8(ascii: "Z")
    let letters = name.utf8.prefix(3).prefix(while: alphabet.contains)
    let columnNumber = letters.reduce(0) { 26 * $0 + Int($1 - alphabet.lowerBound) + 1 }
    guard (1...Self.columns).contains(columnNumber), let row = Int32(name.dropFirst(letters.count)),
      row > 0
    else {
      throw Fault.damagedWorkbook
    }
    column = columnNumber - 1
    self.row = Int(row)
  }

  var description: String {
    let quotients = sequence(first: column) { $0 < 26 ? nil : $0 / 26 - 1 }
    let letters = quotients.map { UInt8(ascii: "A") + UInt8($0 % 26) }
    return String(decoding: letters.reversed(), as: UTF8.self) + "\(row)"
  }

  static func < (left: CellPlace, right: CellPlace) -> Bool {
    (left.row, left.column) < (right.row, right.column)
  }
}
