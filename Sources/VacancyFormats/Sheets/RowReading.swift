import Sheets
import VacancyDomain

/// Turns the rows below a header into changes.
protocol RowReader {
  func read(_ row: SheetRow) throws
  /// For what only the whole sheet can tell.
  func finish() throws
}

extension Sheet {
  /// Reads a rate sheet or a booking sheet.
  static func read(_ source: some RowSource, layout: Layout, into intake: Intake) throws {
    try layout.report(to: intake)
    guard layout.isComplete else { return }
    let sheet = Sheet(source, titles: layout.header.titles, intake: intake)
    if let mapped = MappedRows(source, layout: layout, intake: intake) {
      try sheet.read(mapped, layout: layout)
      mapped.noteSkippedRows(to: intake)
    } else {
      try sheet.read(source, layout: layout)
    }
    try sheet.finish()
    if intake.rows == 0 { intake.warn("no_rows", "There are no rows below the header.") }
  }

  private func read(_ source: some RowSource, layout: Layout) throws {
    if layout.isBookings {
      try read(source, layout: layout, with: BookingSheet(self, layout: layout))
    } else {
      try read(source, layout: layout, with: RateSheet(self, layout: layout))
    }
  }

  /// Reads each row once. Where one is in doubt, the rest of the sheet is searched for what settles
  /// it, and reading then starts again from that row.
  private func read(_ source: some RowSource, layout: Layout, with reader: some RowReader) throws {
    let header = layout.header
    let width = header.titles.count
    let firstTitleLength = header.titles[0].utf8.count
    let nonData = NonDataRows(layout, intake: intake)
    var nextLine = header.line + 1
    var lastRow: LastRow?
    while true {
      do {
        try source.forEachRow { row in
          guard row.line >= nextLine, !row.isBlank else { return }
          nextLine = row.line
          if row[0].bytes.count == firstTitleLength, header.isRepeated(by: row) { return }
          if nonData.mayInclude(row), try nonData.passOver(row) { return }
          if row.lacksLineEnd { lastRow = LastRow(row) }
          try intake.row(line: row.line) {
            if row.count > width { try Self.checkWidth(of: row, against: width) }
            do {
              try reader.read(row)
            } catch let fault as Fault {
              try refuse(fault)
            }
          }
        }
        try lastRow?.check(against: source, in: intake) { row in
          let isNonData =
            row.isBlank || header.isRepeated(by: row) || nonData.lines.contains(row.line)
          return row.line > header.line && !isNonData
        }
        return try reader.finish()
      } catch let doubt as Conventions.Doubt {
        intake.forgetRow()
        try conventions.survey(source, layout: layout, from: nextLine, toSettle: doubt)
      }
    }
  }

  private static func checkWidth(of row: SheetRow, against width: Int) throws {
    guard let extra = (width..<row.count).first(where: { !row[$0].isEmpty }) else { return }
    let message: Message =
      "The row has more cells than the header. Put quotes around a value with a separator in it."
    throw Fault(message, value: row[extra].written, column: "column \(extra + 1)")
  }
}
