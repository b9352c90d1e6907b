/// Turns the XML of an .ods file into rows.
struct OpenRowReader {
  /// Equal cells, side by side.
  struct Run {
    let columns: Range<Int>
    let value: SavedValue
    /// How far each is merged.
    let span: (rows: Int, columns: Int)
  }

  /// Equal rows, one below the other. Empty cells are left out.
  struct Row {
    var lines = 1..<1
    var cells: [Run] = []
  }

  /// How many sheets have begun.
  private(set) var sheetCount = 0

  private var isInSpreadsheet = false
  private var row = Row()
  private var nextColumn = 0
  private var rowBytes = 0
  /// The cell that is open.
  private var cell: OpenCell?

  /// Gives a row at its end.
  mutating func take(_ event: XMLEvent) throws -> Row? {
    if cell != nil {
      if try cell?.isEnded(by: event) == true, let ended = cell.take() { try add(ended) }
      return nil
    }
    if case .end("table-row") = event, sheetCount > 0 { return row }
    guard case .start(let tag) = event else { return nil }
    switch tag.name {
    case "spreadsheet":
      isInSpreadsheet = true
    case "table" where isInSpreadsheet:
      sheetCount += 1
      row = Row()
    case "table-row":
      let line = row.lines.upperBound
      row = Row(lines: try line..<line + tag.count("number-rows-repeated"))
      nextColumn = 0
      rowBytes = 0
    case "table-cell", "covered-table-cell":
      cell = OpenCell(tag)
    default: break
    }
    return nil
  }

  private mutating func add(_ cell: OpenCell) throws {
    let tag = cell.tag
    let columns = try nextColumn..<nextColumn + tag.count("number-columns-repeated")
    nextColumn = columns.upperBound
    // What a merged cell covers is kept in the file, but not shown.
    guard tag.name == "table-cell", let value = cell.value else { return }
    rowBytes += cell.byteCount
    guard rowBytes <= SheetLimits.rowBytes, nextColumn <= CellPlace.columns else {
      throw Fault.longRow(line: row.lines.lowerBound)
    }
    let span = try (tag.count("number-rows-spanned"), tag.count("number-columns-spanned"))
    row.cells.append(Run(columns: columns, value: value, span: span))
  }
}

extension XMLTag {

  /// How often something is repeated, or how far it spans: once, unless this attribute says.
  func count(_ name: String) throws -> Int {
    guard let text = self[local: name] else { return 1 }
    guard let count = Int32(text), count > 0 else { throw Fault.damagedWorkbook }
    return Int(count)
  }
}
