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
    let letters = name.utf8.prefix(3).prefix { $0 &- UInt8(ascii: "A") < 26 }
    column = letters.reduce(0) { 26 * $0 + Int($1 - UInt8(ascii: "A")) + 1 } - 1
    guard column >= 0, column < Self.columns, let row = Int32(name.dropFirst(letters.count)),
      row > 0
    else {
      throw Fault.damagedWorkbook
    }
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
