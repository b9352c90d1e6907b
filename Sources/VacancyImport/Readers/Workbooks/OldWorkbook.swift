import CFreeXL
import VacancyDomain

/// An .xls file, as Booking.com exports it, read whole by FreeXL.
///
/// FreeXL gives neither formulas' values, nor merged ranges, nor percent formats, nor which sheets are hidden.
final class OldWorkbook: RowSource {
  private static let unreadable = Fault(
    "This Excel file is damaged or has a password. Save it as .xlsx or CSV, with no password.")

  let isOldWorkbook = true
  private(set) var serialEpoch: Day? = .spreadsheetEpoch

  /// Owned here. The texts of cells point into it.
  private var handle: UnsafeRawPointer?

  /// Opens it at the sheet that the import is for.
  init(_ file: ImportFile, for intake: Intake) throws {
    // FreeXL reads only from a path.
    let copy = try ScratchFile()
    try file.bytes().all().withUnsafeBytes(copy.append)
    let status = withExtendedLifetime(copy) { freexl_open(copy.path, &handle) }
    guard status == FREEXL_OK, info(FREEXL_BIFF_PASSWORD) != FREEXL_BIFF_OBFUSCATED else { throw Self.unreadable }
    if info(FREEXL_BIFF_DATEMODE) == FREEXL_BIFF_DATEMODE_1904 { serialEpoch = .spreadsheetEpoch1904 }

    let sheetCount = info(FREEXL_BIFF_SHEET_COUNT)
    guard sheetCount > 0 else { throw Self.unreadable }
    guard sheetCount <= 1000 else { throw Fault.final("The workbook is over the limit of 1,000 sheets.") }
    let tabs = (0..<sheetCount).map { index in
      var name: UnsafePointer<CChar>?
      freexl_get_worksheet_name(handle, UInt16(index), &name)
      return SheetTab(name: name.map { String(cString: $0) } ?? "")
    }
    try select(intake.pickSheet(among: tabs, hasData: hasData))
  }

  deinit { if handle != nil { freexl_close(handle) } }

  func forEachRow(_ body: (SheetRow) throws -> Void) throws {
    var rowCount: UInt32 = 0
    var columnCount: UInt16 = 0
    guard freexl_worksheet_dimensions(handle, &rowCount, &columnCount) == FREEXL_OK, rowCount <= 65_536,
      columnCount <= 256
    else { throw Self.unreadable }
    let row = SheetRow()
    for index in 0..<rowCount {
      row.start(line: Int(index) + 1)
      for column in 0..<columnCount {
        var cell = FreeXL_CellValue()
        guard freexl_get_cell_value(handle, index, column, &cell) == FREEXL_OK else { throw Self.unreadable }
        try append(cell, to: row)
      }
      if !row.isBlank { try body(row) }
    }
  }

  private func append(_ cell: FreeXL_CellValue, to row: SheetRow) throws {
    switch Int32(cell.type) {
    case FREEXL_CELL_NULL:
      try row.append("")
    case FREEXL_CELL_INT:
      try row.append(String(cell.value.int_value), isNumber: true)
    case FREEXL_CELL_DOUBLE:
      let number = ExactDecimal(shownFor: cell.value.double_value)
      try row.append(number?.description ?? String(cell.value.double_value), isNumber: number != nil)
    default:
      // Dates come as text too, with the year first.
      try row.append(cell.value.text_value.map { String(cString: $0) } ?? "")
    }
  }

  private func select(_ sheet: Int) throws {
    guard freexl_select_active_worksheet(handle, UInt16(sheet)) == FREEXL_OK else { throw Self.unreadable }
  }

  private func hasData(_ sheet: Int) throws -> Bool {
    try select(sheet)
    do {
      try forEachRow { _ in throw StopReading() }
      return false
    } catch is StopReading {
      return true
    }
  }

  private func info(_ subject: Int32) -> Int32 {
    var answer: UInt32 = 0
    freexl_get_info(handle, UInt16(subject), &answer)
    return Int32(clamping: answer)
  }
}
