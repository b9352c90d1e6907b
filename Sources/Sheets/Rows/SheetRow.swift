import Foundation

/// One row. A source fills the same one again and again, so that no cell costs an allocation.
@usableFromInline
package final class SheetRow {
  package private(set) var line = 0
  @usableFromInline package private(set) var count = 0
  /// How many line breaks lie within its cells.
  private(set) var lineBreaks = 0
  /// It is the last of a text that stops without one.
  package var lacksLineEnd = false
  /// Owned here. Both are as large as the limits allow, so that cells never move; only what is used
  /// takes memory.
  private let bytes = UnsafeMutablePointer<UInt8>.allocate(capacity: SheetLimits.rowBytes)
  @usableFromInline let cells = UnsafeMutablePointer<Cell>.allocate(capacity: SheetLimits.columns)
  private var used = 0

  package init() {}

  deinit {
    bytes.deallocate()
    cells.deallocate()
  }

  /// Empties it, to be filled with the row that starts on a line.
  package func start(line: Int) {
    self.line = line
    count = 0
    used = 0
    lineBreaks = 0
  }

  /// Adds a cell of UTF-8, which is copied without the spaces around it.
  @inline(__always)
  package func append(_ text: UnsafeBufferPointer<UInt8>, isNumber: Bool = false) throws {
    guard text.count <= SheetLimits.cellBytes else { throw longCell }
    guard count < SheetLimits.columns, used + text.count <= SheetLimits.rowBytes else {
      throw Fault.final("The row is over the limit of 40,000 columns or 16 MiB.", line: line)
    }
    let start = bytes + used
    // Printable ASCII with no space needs neither a check nor trimming.
    var isPlain = true
    for (index, byte) in text.enumerated() {
      start[index] = byte
      isPlain = isPlain && byte > UInt8(ascii: " ") && byte < 0x80
    }
    let copy = UnsafeBufferPointer(start: start, count: text.count)
    cells[count] = Cell(bytes: isPlain ? copy : try trimmed(copy), isNumber: isNumber)
    count += 1
    used += text.count
  }

  /// Adds a cell. A workbook's number is written with a decimal point, and with no grouping and no
  /// exponent.
  package func append(_ text: String, isNumber: Bool = false) throws {
    var text = text
    try text.withUTF8 { try append($0, isNumber: isNumber) }
  }

  /// Puts other text in one of its cells.
  package func replace(_ column: Int, with text: String) throws {
    let breaks = lineBreaks
    try append(text)
    count -= 1
    cells[column] = cells[count]
    lineBreaks = breaks
  }

  /// Empty past the row's end.
  @inlinable
  package subscript(column: Int) -> Cell { column < count ? cells[column] : Cell.empty }

  /// Empty for a column that the sheet lacks.
  @inlinable
  package subscript(column: Int?) -> Cell { self[column ?? .max] }

  @inlinable
  package var isBlank: Bool { (0..<count).allSatisfy { cells[$0].isEmpty } }

  var longCell: Fault {
    .final("A cell is over the limit of 64 KiB. Look for a quote that is not closed.", line: line)
  }

  private func trimmed(_ text: UnsafeBufferPointer<UInt8>) throws -> UnsafeBufferPointer<UInt8> {
    guard !text.contains(0), (try? UTF8Span(validating: text.span)) != nil else {
      throw Fault.encoding(
        "This is not UTF-8 text. Name its encoding, as in --encoding windows-1252.", line: line)
    }
    lineBreaks += text.count { $0 == UInt8(ascii: "\n") }
    var rest = text[...]
    while let width = Self.space(rest.first, pair: rest.prefix(2)) { rest = rest.dropFirst(width) }
    while let width = Self.space(rest.last, pair: rest.suffix(2)) { rest = rest.dropLast(width) }
    return UnsafeBufferPointer(rebasing: rest)
  }

  /// The width of the space at one end of a cell, which may be a no-break one.
  private static func space(_ byte: UInt8?, pair: Slice<UnsafeBufferPointer<UInt8>>) -> Int? {
    if let byte, byte == UInt8(ascii: " ") || (9...13).contains(byte) { return 1 }
    return pair.count == 2 && pair.first == 0xC2 && pair.last == 0xA0 ? 2 : nil
  }
}
