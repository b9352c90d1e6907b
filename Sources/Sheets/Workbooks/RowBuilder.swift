/// Cells that are shown as one, which has the content of the first.
struct MergedRange {
  let first: CellPlace
  let last: CellPlace
}

/// Gathers a worksheet's cells into rows, and fills each merged range.
struct RowBuilder {
  typealias Content = (text: ArraySlice<UInt8>, isNumber: Bool)

  /// The row that is being gathered.
  var line = 0

  private let row = SheetRow()
  private var contents: [Content] = []
  private var filledBytes = 0
  private var upcoming: ArraySlice<MergedRange>
  private var open: [(range: MergedRange, content: Content)] = []

  /// The ranges must be in the order of their first cells.
  init(merges: [MergedRange]) { upcoming = merges[...] }

  mutating func put(_ content: Content, at column: Int) throws {
    // A small file can stand for a vast sheet, through merged ranges and the gaps between cells.
    filledBytes += content.text.count + max(1, column - contents.count)
    guard filledBytes <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
    let missing = max(0, column + 1 - contents.count)
    contents += repeatElement(Content([], false), count: missing)
    contents[column] = content
  }

  /// Lends the row to `body`, unless it is empty, and starts the next.
  mutating func finishRow(_ body: (SheetRow) throws -> Void) throws {
    try openRanges()
    for (range, content) in open {
      for column in range.first.column...range.last.column { try put(content, at: column) }
    }
    let heldBytes = open.reduce(0) { $0 + $1.content.text.count }
    guard heldBytes <= SheetLimits.rowBytes else { throw Fault.damagedWorkbook }

    row.start(line: line)
    // The row copies each text.
    for (text, isNumber) in contents {
      try text.withUnsafeBufferPointer { try row.append($0, isNumber: isNumber) }
    }
    if !contents.isEmpty { try body(row) }
    contents.removeAll(keepingCapacity: true)
  }

  /// Leaves in `open` the ranges that reach this row.
  private mutating func openRanges() throws {
    open.removeAll { $0.range.last.row < line }
    var lastTakenColumn = -1
    while let range = upcoming.first, range.first.row <= line {
      upcoming.removeFirst()
      guard range.first.row == line, range.first.column < contents.count else { continue }
      // No spreadsheet lets ranges overlap.
      guard range.first.column > lastTakenColumn else { throw Fault.damagedWorkbook }
      lastTakenColumn = range.last.column
      let (text, isNumber) = contents[range.first.column]
      // A copy, so that the block that the text lies in can be freed.
      open.append((range, (Array(text)[...], isNumber)))
    }
  }
}
