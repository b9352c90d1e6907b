import CFreeXL

/// An .xls file, as Excel saved them until 2007. FreeXL reads it whole, for its texts and numbers.
package final class OldWorkbook: Workbook {
  private let outline: OldOutline
  private var dateSystem = DateSystem.from1900
  /// Owned here. The texts of cells point into it.
  private var handle: UnsafeRawPointer?

  package init(_ file: ImportFile) throws {
    let bytes = try file.bytes().all()
    outline = try OldOutline(bytes)
    // FreeXL reads only from a path.
    let copy = try ScratchFile()
    try bytes.withUnsafeBytes(copy.append)
    try require(withExtendedLifetime(copy) { freexl_open(copy.path, &handle) })
    guard !outline.tabs.isEmpty, info(FREEXL_BIFF_SHEET_COUNT) == outline.tabs.count else {
      throw OldOutline.unreadable
    }
    if info(FREEXL_BIFF_DATEMODE) == FREEXL_BIFF_DATEMODE_1904 { dateSystem = .from1904 }
  }

  deinit { if handle != nil { freexl_close(handle) } }

  package var tabs: [SheetTab] {
    outline.tabs.enumerated().map { index, tab in
      var name: UnsafePointer<CChar>?
      freexl_get_worksheet_name(handle, UInt16(index), &name)
      return SheetTab(name: name.map { String(cString: $0) } ?? "", isHidden: tab.isHidden)
    }
  }

  package func worksheet(_ index: Int) throws -> Worksheet {
    let details = try outline.sheet(index, dateSystem: dateSystem)
    return try Worksheet(dateSystem: dateSystem) { sheet in
      try forEachCell(of: index, details) { place, value in try sheet.add(value, at: place) }
      for range in details.merges { try sheet.merge(from: range.first, to: range.last) }
    }
  }

  package func hasData(_ index: Int) throws -> Bool {
    do {
      try forEachCell(of: index, outline.sheet(index, dateSystem: dateSystem)) { _, _ in
        throw StopReading()
      }
      return false
    } catch is StopReading {
      return true
    }
  }

  /// Empty cells are left out.
  private func forEachCell(
    of index: Int, _ details: OldOutline.Sheet, _ body: (CellPlace, SavedValue) throws -> Void
  ) throws {
    var rowCount: UInt32 = 0
    var columnCount: UInt16 = 0
    try require(freexl_select_active_worksheet(handle, UInt16(index)))
    try require(freexl_worksheet_dimensions(handle, &rowCount, &columnCount))
    guard rowCount <= 65_536, columnCount <= 256 else { throw OldOutline.unreadable }
    for row in 0..<rowCount {
      for column in 0..<columnCount {
        var cell = FreeXL_CellValue()
        try require(freexl_get_cell_value(handle, row, column, &cell))
        let place = CellPlace(row: Int(row) + 1, column: Int(column))
        let value = details.values[place] ?? value(of: cell, shownAs: details.displays[place])
        if case .text("") = value { continue }
        try body(place, value)
      }
    }
  }

  private func value(of cell: FreeXL_CellValue, shownAs display: CellStyles.Display?) -> SavedValue
  {
    switch Int32(cell.type) {
    case FREEXL_CELL_NULL:
      return .text("")
    case FREEXL_CELL_INT:
      return SavedValue(
        Double(cell.value.int_value), shownAs: display ?? .plain, dateSystem: dateSystem)
    case FREEXL_CELL_DOUBLE:
      return SavedValue(cell.value.double_value, shownAs: display ?? .plain, dateSystem: dateSystem)
    default:
      // The dates that FreeXL tells come as text too, with the year first.
      return .text(cell.value.text_value.map { String(cString: $0) } ?? "")
    }
  }

  private func require(_ status: Int32) throws {
    guard status == FREEXL_OK else { throw OldOutline.unreadable }
  }

  private func info(_ subject: Int32) -> Int32 {
    var answer: UInt32 = 0
    freexl_get_info(handle, UInt16(subject), &answer)
    return Int32(clamping: answer)
  }
}
