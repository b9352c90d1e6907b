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
  let layout: Layout
  var conventions: Conventions

  fileprivate init(intake: Intake, layout: Layout, serialEpoch: Day?) {
    self.intake = intake
    self.layout = layout
    conventions = Conventions(intake.options, serialEpoch: serialEpoch)
  }

  /// Reads one cell with `body`, and adds the column and the value to its fault.
  @inline(__always)
  func cell<Value>(_ index: Int?, of row: SheetRow, _ body: (Cell) throws -> Value) throws -> Value? {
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
    var fault = fault
    (fault.column, fault.value) = (layout.header.titles[index].excerpt, row[index].written.nonEmpty?.excerpt)
    return fault
  }

  /// A row's `currency`, which must be its property's.
  func check(currency index: Int?, of row: SheetRow, against currency: Currency) throws {
    try cell(index, of: row) { cell in
      guard cell.isDash || currency.isWritten(as: cell.written) else { throw currency.mismatch }
    }
  }

  /// Reads each row once. Where one is in doubt, the rest of the sheet is searched for what settles it, and reading
  /// then starts again from that row.
  fileprivate func read(_ source: some RowSource, with reader: some RowReader) throws {
    let header = layout.header
    let (width, firstTitle) = (header.titles.count, header.titles[0].utf8.count)
    var next = header.line + 1
    while true {
      do {
        try source.forEachRow { row in
          guard row.line >= next, !row.isBlank else { return }
          next = row.line
          if row[0].bytes.count == firstTitle, header.isRepeated(by: row) { return }
          try intake.row(line: row.line) {
            if row.count > width, let extra = (width..<row.count).first(where: { !row[$0].isEmpty }) {
              let message = "The row has more cells than the header. Put quotes around a value with a separator in it."
              throw Fault(message, value: row[extra].written, column: "column \(extra + 1)")
            }
            try reader.read(row)
          }
        }
        return try reader.finish()
      } catch let doubt as Conventions.Doubt {
        intake.forgetRow()
        try conventions.survey(source, layout: layout, from: next, toSettle: doubt)
      }
    }
  }
}

extension Intake {
  /// Reads a rate sheet or a booking sheet.
  func read(sheet source: some RowSource) throws {
    let (header, failure) = HeaderRow.best(of: source, aliases: options.columns)
    if let failure, header?.isPlausible != true { throw failure }
    guard let header else { throw Fault("The sheet is empty.") }
    guard let layout = try Layout(header, intake: self) else { return }
    let sheet = Sheet(intake: self, layout: layout, serialEpoch: source.serialEpoch)
    if layout.isBookings {
      try sheet.read(source, with: BookingSheet(sheet))
    } else {
      try sheet.read(source, with: RateSheet(sheet))
    }
    if rows == 0 { warn("no_rows", "There are no rows below the header.") }
  }
}
