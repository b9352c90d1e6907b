import CCSV
import Wording

/// Cuts text into rows with libcsv, which calls back with this object's address while one of its
/// methods runs.
final class CSVSplitter {
  private static let strict = UInt8(CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI)

  /// Owned here.
  private let parser = UnsafeMutablePointer<csv_parser>.allocate(capacity: 1)
  private let body: (SheetRow) throws -> Void
  private let row = SheetRow()
  private var line = 1
  private var rows = 0
  private var followsReturn = false
  /// A callback cannot throw, so the rest of its chunk is passed over.
  private var failure: (any Error)?

  init(delimiter: UInt8, _ body: @escaping (SheetRow) throws -> Void) {
    self.body = body
    csv_init(parser, Self.strict)
    csv_set_delim(parser, delimiter)
    csv_set_blk_size(parser, SheetLimits.cellBytes)
    row.start(line: line)
  }

  deinit {
    csv_free(parser)
    parser.deallocate()
  }

  func split(_ chunk: UnsafeRawBufferPointer) throws {
    var done = try parse(chunk[...])
    while done < chunk.count {
      guard csv_error(parser) == CSV_EPARSE else {
        throw Fault("There is no memory left for this cell.", line: line)
      }
      // A quote within a cell that does not start with one is only text, as in `5" screen`.
      guard parser.pointee.quoted == 0 else { throw strayQuote }
      csv_set_opts(parser, UInt8(CSV_REPALL_NL))
      done += try parse(chunk[done...done])
      csv_set_opts(parser, Self.strict)
      done += try parse(chunk[done...])
    }
    // Its buffer may also hold a closing quote, and spaces.
    guard parser.pointee.entry_pos <= 2 * SheetLimits.cellBytes else { throw row.longCell }
  }

  func finish() throws {
    let status = csv_fini(
      parser, Self.onCell, Self.onRow, Unmanaged.passUnretained(self).toOpaque())
    if let failure { throw failure }
    guard status == 0 else { throw strayQuote }
  }

  private func parse(_ part: Slice<UnsafeRawBufferPointer>) throws -> Int {
    let bytes = UnsafeRawBufferPointer(rebasing: part)
    let context = Unmanaged.passUnretained(self).toOpaque()
    let count = csv_parse(parser, bytes.baseAddress, bytes.count, Self.onCell, Self.onRow, context)
    if let failure { throw failure }
    return count
  }

  private var strayQuote: Fault {
    Fault(
      """
      A cell starts with a quote and does not end with one. \
      Close it, and double any quote within.
      """,
      line: row.line)
  }

  private static let onCell:
    @convention(c) (UnsafeMutableRawPointer?, Int, UnsafeMutableRawPointer?) -> Void = {
      text, count, context in
      guard let context else { return }
      let cell = UnsafeBufferPointer(start: text?.assumingMemoryBound(to: UInt8.self), count: count)
      Unmanaged<CSVSplitter>.fromOpaque(context)._withUnsafeGuaranteedRef { $0.add(cell) }
    }

  private static let onRow: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = {
    terminator, context in
    guard let context else { return }
    Unmanaged<CSVSplitter>.fromOpaque(context)._withUnsafeGuaranteedRef { $0.endRow(terminator) }
  }

  private func add(_ cell: UnsafeBufferPointer<UInt8>) {
    guard failure == nil else { return }
    do { try row.append(cell) } catch { failure = error }
  }

  private func endRow(_ terminator: Int32) {
    defer { followsReturn = terminator == CSV_CR }
    let endsCRLF = followsReturn && terminator == CSV_LF && row.count == 0
    guard failure == nil, !endsCRLF else { return }
    rows += 1
    row.lacksLineEnd = terminator != CSV_CR && terminator != CSV_LF
    do {
      guard rows <= SheetLimits.rows + SheetLimits.rowsAboveHeader else { throw Fault.tooManyRows }
      if row.count > 0 { try body(row) }
    } catch {
      failure = error
    }
    line += 1 + row.lineBreaks
    row.start(line: line)
  }
}
