/// An .ods file, as LibreOffice saves it: a zip with all its sheets in one XML part.
package struct OpenWorkbook: Workbook {
  private static let content = "content.xml"
  /// A few bytes can stand for any number of them.
  private static let maxRepeatedCells = 10_000_000

  private let zip: ZipFile
  package private(set) var tabs: [SheetTab] = []
  /// The indices of the tabs that have data.
  private var filled: Set<Int> = []

  package static func isOne(_ zip: ZipFile) -> Bool { zip.has(content) && zip.has("mimetype") }

  package init(_ zip: ZipFile) throws {
    self.zip = zip
    var hiddenStyles: Set<String> = []
    var style = ""
    var reader = OpenRowReader()
    try zip.readXML(Self.content) { event in
      if try reader.take(event)?.cells.isEmpty == false { filled.insert(tabs.count - 1) }
      guard case .start(let tag) = event else { return }
      if tag.name == "style" { style = tag[local: "name"] ?? "" }
      if tag.name == "table-properties", tag[local: "display"] == "false" {
        hiddenStyles.insert(style)
      }
      guard max(reader.sheetCount, hiddenStyles.count) <= SheetLimits.sheets else {
        throw Fault.tooManySheets
      }
      guard reader.sheetCount > tabs.count else { return }
      let isHidden = tag[local: "style-name"].map(hiddenStyles.contains) ?? false
      tabs.append(SheetTab(name: tag[local: "name"] ?? "", isHidden: isHidden))
    }
    guard !tabs.isEmpty else { throw Fault("This OpenDocument file is not a spreadsheet.") }
  }

  package func hasData(_ index: Int) -> Bool { filled.contains(index) }

  package func worksheet(_ index: Int) throws -> Worksheet {
    try Worksheet(dateSystem: .from1900) { sheet in
      var reader = OpenRowReader()
      var repeatedCells = 0
      try zip.readXML(Self.content) { event in
        guard let row = try reader.take(event), reader.sheetCount == index + 1 else { return }
        // The empty rows below the data are saved as one, repeated a million times.
        guard !row.cells.isEmpty else { return }
        let width = row.cells.reduce(0) { $0 + $1.columns.count }
        repeatedCells += row.lines.count * width - row.cells.count
        guard repeatedCells <= Self.maxRepeatedCells else {
          throw Fault.final("The sheet is over the limit of 10 million repeated cells.")
        }
        for line in row.lines { try Self.add(row.cells, to: &sheet, line: line) }
      }
    }
  }

  private static func add(_ cells: [OpenRowReader.Run], to sheet: inout Worksheet, line: Int) throws
  {
    for run in cells {
      for column in run.columns {
        let place = CellPlace(row: line, column: column)
        try sheet.add(run.value, at: place)
        guard run.span != (1, 1) else { continue }
        let last = CellPlace(row: line + run.span.rows - 1, column: column + run.span.columns - 1)
        try sheet.merge(from: place, to: last)
      }
    }
  }
}
