import Foundation
import VacancyDomain

/// The rows of a sheet, whatever kind of file holds it.
protocol RowSource {
  /// The day that a date's serial number counts from, in a workbook.
  var serialEpoch: Day? { get }

  /// Enough of its start to tell whether it is being read the right way.
  var sample: Self { get }

  /// Lends each row in turn, from the first, and passes on whatever `body` throws. It is called
  /// several times for a sheet, but never from within `body`. Empty rows may be left out.
  func forEachRow(_ body: (SheetRow) throws -> Void) throws
}

extension RowSource {
  var sample: Self { self }
}

/// One row. A source fills the same one again and again, so that no cell costs an allocation.
final class SheetRow {
  private(set) var line = 0
  private(set) var count = 0
  /// How many line breaks lie within its cells.
  private(set) var lineBreaks = 0
  /// It is the last of a text that stops without one.
  var lacksLineEnd = false
  /// Owned here. Both are as large as the limits allow, so that cells never move; only what is used
  /// takes memory.
  private let bytes = UnsafeMutablePointer<UInt8>.allocate(capacity: ImportLimits.rowBytes)
  private let cells = UnsafeMutablePointer<Cell>.allocate(capacity: ImportLimits.columns)
  private var used = 0

  deinit {
    bytes.deallocate()
    cells.deallocate()
  }

  /// Empties it, to be filled with the row that starts on a line.
  func start(line: Int) {
    self.line = line
    count = 0
    used = 0
    lineBreaks = 0
  }

  /// Adds a cell of UTF-8, which is copied without the spaces around it.
  @inline(__always)
  func append(_ text: UnsafeBufferPointer<UInt8>, isNumber: Bool = false) throws {
    guard text.count <= ImportLimits.cellBytes else { throw longCell }
    guard count < ImportLimits.columns, used + text.count <= ImportLimits.rowBytes else {
      throw Fault.final("The row is over the limit of 40,000 columns or 16 MiB.", line: line)
    }
    let start = bytes + used
    // Printable ASCII with no space needs neither a check nor trimming.
    var isPlain = true
    for (index, byte) in text.enumerated() {
      start[index] = byte
      isPlain = isPlain && byte &- 0x21 < 0x5F
    }
    let copy = UnsafeBufferPointer(start: start, count: text.count)
    cells[count] = Cell(bytes: isPlain ? copy : try trimmed(copy), isNumber: isNumber)
    count += 1
    used += text.count
  }

  /// Adds a cell. A workbook's number is written with a decimal point, and with no grouping and no
  /// exponent.
  func append(_ text: String, isNumber: Bool = false) throws {
    var text = text
    try text.withUTF8 { try append($0, isNumber: isNumber) }
  }

  /// Puts other text in one of its cells.
  func replace(_ column: Int, with text: String) throws {
    let breaks = lineBreaks
    try append(text)
    count -= 1
    cells[column] = cells[count]
    lineBreaks = breaks
  }

  /// Empty past the row's end.
  @inline(__always)
  subscript(column: Int) -> Cell { column < count ? cells[column] : Cell.empty }

  @inline(__always)
  subscript(column: Int?) -> Cell { self[column ?? .max] }

  var isBlank: Bool { (0..<count).allSatisfy { cells[$0].isEmpty } }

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

/// One cell. It points into its row, and must not be kept once the next row is read.
struct Cell {
  static var empty: Cell { Cell(bytes: UnsafeBufferPointer(start: nil, count: 0), isNumber: false) }

  let bytes: UnsafeBufferPointer<UInt8>
  /// It is a workbook's number, and so is written the same way whatever the file's decimal mark.
  let isNumber: Bool

  var isEmpty: Bool { bytes.isEmpty }
  /// `-` clears a value.
  var isDash: Bool { bytes.count == 1 && bytes[0] == UInt8(ascii: "-") }

  /// As it was written.
  var written: String { String(decoding: bytes, as: UTF8.self) }

  /// Without the apostrophe that keeps a spreadsheet from running it as a formula.
  var text: String {
    let isGuarded =
      bytes.count > 1 && bytes[0] == UInt8(ascii: "'") && Self.guarded.contains(bytes[1])
    return isGuarded ? String(decoding: bytes.dropFirst(), as: UTF8.self) : written
  }

  /// Text that starts with one of these is exported with an apostrophe before it.
  static let guarded = Array("=+-@'\t\r".utf8)
}
