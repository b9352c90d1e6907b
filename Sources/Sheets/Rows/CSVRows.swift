import Wording

/// The rows of delimited text.
package struct CSVRows: RowSource {
  private let file: ImportFile
  private let encoding: String?
  private let delimiter: UInt8
  private var bytesToRead = Int.max

  package var dateSystem: DateSystem? { nil }

  package var sample: CSVRows {
    var start = self
    start.bytesToRead = 1 << 20
    return start
  }

  /// The file under each delimiter that it might have.
  package static func candidates(for file: ImportFile, encoding: String?) -> [CSVRows] {
    ",;\t|".utf8.map { CSVRows(file: file, encoding: encoding, delimiter: $0) }
  }

  package func forEachRow(_ body: (SheetRow) throws -> Void) throws {
    let text = try file.text(encoding: encoding)
    try withoutActuallyEscaping(body) { body in
      let splitter = CSVSplitter(delimiter: delimiter, body)
      var read = 0
      while case let chunk = try text.next(), !chunk.isEmpty {
        try chunk.withUnsafeBytes(splitter.split)
        read += chunk.count
        guard read <= bytesToRead else { return }
      }
      try splitter.finish()
    }
  }
}
