/// One cell. It points into its row, and must not be kept once the next row is read.
///
/// What readers ask of every cell is `@inlinable`, since they are in another module.
@usableFromInline
package struct Cell {
  /// Text that starts with one of these is exported with an apostrophe before it.
  private static let formulaStarts = Array("=+-@'\t\r".utf8)

  @usableFromInline package let bytes: UnsafeBufferPointer<UInt8>
  /// It is a workbook's number, and so is written the same way whatever the file's decimal mark.
  @usableFromInline package let isNumber: Bool

  @inlinable
  init(bytes: UnsafeBufferPointer<UInt8>, isNumber: Bool) {
    self.bytes = bytes
    self.isNumber = isNumber
  }

  @inlinable
  static var empty: Cell { Cell(bytes: UnsafeBufferPointer(start: nil, count: 0), isNumber: false) }

  @inlinable package var isEmpty: Bool { bytes.isEmpty }
  @inlinable package var isDash: Bool { bytes.count == 1 && bytes[0] == UInt8(ascii: "-") }

  /// As it was written.
  package var written: String { String(decoding: bytes, as: UTF8.self) }

  /// Without the apostrophe that keeps a spreadsheet from running it as a formula.
  package var text: String {
    let startsWithApostrophe = bytes.count > 1 && bytes[0] == UInt8(ascii: "'")
    guard startsWithApostrophe, Self.formulaStarts.contains(bytes[1]) else { return written }
    return String(decoding: bytes.dropFirst(), as: UTF8.self)
  }
}
