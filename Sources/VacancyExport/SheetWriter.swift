import CCSV
import VacancyDomain

/// Writes CSV, a chunk at a time.
struct SheetWriter {
  private static let chunk = 1 << 16
  /// What starts a formula in a spreadsheet, and the apostrophe that guards against one.
  private static let guarded = Array("=+-@\t\r'".utf8)

  private let output: ([UInt8]) throws -> Void
  private var bytes: [UInt8] = []
  private var isInRow = false

  init(_ output: @escaping ([UInt8]) throws -> Void) { self.output = output }

  /// A user's text as a cell that no spreadsheet runs. An import drops the apostrophe again.
  static func text(_ text: String?) -> String {
    guard let text, let first = text.utf8.first else { return "" }
    return guarded.contains(first) ? "'" + text : text
  }

  mutating func row(_ cells: [String]) throws {
    for cell in cells { put(cell) }
    try endRow()
  }

  /// Adds a cell to the row.
  mutating func put(_ cell: String) {
    if isInRow { bytes.append(UInt8(ascii: ",")) }
    isInRow = true
    var cell = cell
    cell.withUTF8 { text in
      if text.contains(where: Self.needsQuotes) { quote(Array(text)) } else { bytes += text }
    }
  }

  mutating func put(text: String?) { put(Self.text(text)) }
  mutating func put(_ day: Day?) { put(day?.description ?? "") }

  mutating func endRow() throws {
    bytes.append(UInt8(ascii: "\n"))
    isInRow = false
    if bytes.count >= Self.chunk { try flush() }
  }

  mutating func flush() throws {
    try output(bytes)
    bytes.removeAll(keepingCapacity: true)
  }

  /// Semicolons and tabs too, since some spreadsheets split on them.
  private static func needsQuotes(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case ",", ";", "\t", "\"", "\r", "\n": true
    default: false
    }
  }

  private mutating func quote(_ source: [UInt8]) {
    var quoted = [UInt8](repeating: 0, count: 2 * source.count + 2)
    let length = csv_write(&quoted, quoted.count, source, source.count)
    bytes += quoted.prefix(length)
  }
}
