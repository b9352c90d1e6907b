import CCSV

/// Writes CSV, a chunk at a time.
struct SheetWriter {
  private static let chunk = 1 << 16
  /// What starts a formula in a spreadsheet, and the apostrophe that guards against one.
  private static let guarded = Array("=+-@\t\r'".utf8)
  /// Semicolons and tabs too, since some spreadsheets split on them.
  private static let needQuotes = Array(",;\t\"\r\n".utf8)

  private let output: ([UInt8]) throws -> Void
  private var bytes: [UInt8] = []

  init(_ output: @escaping ([UInt8]) throws -> Void) { self.output = output }

  /// A user's text as a cell that no spreadsheet runs. An import drops the apostrophe again.
  static func text(_ text: String?) -> String {
    guard let text, let first = text.utf8.first else { return "" }
    return guarded.contains(first) ? "'" + text : text
  }

  mutating func row(_ cells: [String]) throws {
    for (index, cell) in cells.enumerated() {
      if index > 0 { bytes.append(UInt8(ascii: ",")) }
      if cell.utf8.contains(where: Self.needQuotes.contains) { quote(cell) } else { bytes += cell.utf8 }
    }
    bytes.append(UInt8(ascii: "\n"))
    if bytes.count >= Self.chunk { try flush() }
  }

  mutating func flush() throws {
    try output(bytes)
    bytes.removeAll(keepingCapacity: true)
  }

  private mutating func quote(_ cell: String) {
    let source = Array(cell.utf8)
    var quoted = [UInt8](repeating: 0, count: 2 * source.count + 2)
    let length = csv_write(&quoted, quoted.count, source, source.count)
    bytes += quoted.prefix(length)
  }
}
