import Sheets
import VacancyDomain

/// Turns the rows below a header into changes.
protocol RowReader {
  func read(_ row: SheetRow) throws
  /// For what only the whole sheet can tell.
  func finish() throws
}

/// What the readers of one sheet share.
final class Sheet {
  let intake: Intake
  /// How a fault names each column.
  var titles: [String]
  var conventions: Conventions

  private var unplaced = UnplacedWords()

  init(_ source: some RowSource, titles: [String], intake: Intake) {
    self.intake = intake
    self.titles = titles
    conventions = Conventions(intake.options, serialEpoch: source.dateSystem?.epoch)
  }

  /// Reads one cell with `body`, unless it is empty, and adds the column and the value to its
  /// fault.
  @inline(__always)
  func cell<Value>(_ index: Int?, of row: SheetRow, _ body: (Cell) throws -> Value) throws -> Value?
  {
    guard let index, !row[index].isEmpty else { return nil }
    do {
      return try body(row[index])
    } catch let fault as Fault {
      throw locate(fault, at: index, of: row)
    }
  }

  /// A fault that names a column already is about the row's room or plan, and not about this cell.
  func locate(_ fault: Fault, at index: Int, of row: SheetRow) -> Fault {
    guard fault.column == nil else { return fault }
    var fault = row[index].isErrorValue ? Cell.errorValue : fault
    fault.column = titles[index].nonEmpty?.excerpt ?? "column \(index + 1)"
    fault.value = row[index].written.nonEmpty?.excerpt
    return fault
  }

  /// A row's `currency`, which must be its property's.
  func check(currency index: Int?, of row: SheetRow, against currency: Currency) throws {
    try cell(index, of: row) { cell in
      guard cell.isDash || currency.isWritten(as: cell.written) else { throw currency.mismatch }
      try checkDollar(in: cell, against: currency)
    }
  }

  /// Notes a fault. Those about words that `--value` could place are kept until `finish`, to be
  /// listed together.
  func refuse(_ fault: Fault) throws {
    guard fault.remedy?.option == "value" else { return try intake.refuse(fault) }
    unplaced.add(fault, line: fault.line ?? intake.line)
    guard unplaced.isFull else { return }
    try refuseUnplaced()
    throw ImportRefusal(intake.faults, sheets: intake.sheets)
  }

  /// Refuses the words that have no place, and says how dates and numbers were read.
  func finish() throws {
    if let last = intake.sheets.indices.last {
      intake.sheets[last].dates =
        conventions.order.choice ?? (conventions.reliesOnDots ? .dmy : nil)
      intake.sheets[last].decimal = conventions.mark.choice
    }
    try refuseUnplaced()
    if let proof = conventions.order.proof {
      let first: Message = conventions.order.choice == .dmy ? "day" : "month"
      intake.note("dates", "Dates are read with the \(first) first, as '\(proof)' shows.")
    } else if conventions.reliesOnDots {
      intake.note("dates", "Dates with dots are read with the day first.")
    }
    if let (written, day) = conventions.firstSerial {
      intake.note(
        "dates",
        "Numbers in place of dates are read as a spreadsheet's: \(written.excerpt) is \(day).")
    }
  }

  private func refuseUnplaced() throws {
    for fault in unplaced.faults { try intake.refuse(fault) }
    unplaced = UnplacedWords()
  }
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
