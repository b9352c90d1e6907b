/// What FreeXL leaves out of an .xls workbook: which sheets are hidden, the saved values of
/// formulas, flags and errors, the formats of numbers, and merged ranges.
struct OldOutline {
  struct Sheet {
    var values: [CellPlace: SavedValue] = [:]
    /// Of the numbers that are not shown plain.
    var displays: [CellPlace: CellStyles.Display] = [:]
    var merges: [MergedRange] = []
  }

  static let unreadable = Fault(
    "This Excel file is damaged or has a password. Save it as .xlsx or CSV, with no password.")

  private static let versionOfExcel97 = 0x600
  private static let errors = [
    0x00: "#NULL!", 0x07: "#DIV/0!", 0x0F: "#VALUE!", 0x17: "#REF!", 0x1D: "#NAME?", 0x24: "#NUM!",
  ]

  private(set) var tabs: [(offset: Int, isHidden: Bool)] = []
  private let stream: ArraySlice<UInt8>
  private var styles = CellStyles()
  private var isUnicode = true
  /// A program that only writes formulas saves a 0 or an empty text for each.
  private var wasCalculated = false

  init(_ file: [UInt8]) throws {
    guard let stream = try? CompoundFile(file).stream(named: ["workbook", "book"]) else {
      throw Self.unreadable
    }
    self.stream = stream
    try OldRecord.forEach(in: stream) { try take($0) }
    // FreeXL reads every sheet, so each must be whole. No two of them share a record.
    var unread = stream.count
    for tab in tabs {
      try OldRecord.forEach(in: stream.dropFirst(tab.offset)) { unread -= 4 + $0.body.count }
      guard unread >= 0 else { throw Fault.damagedWorkbook }
    }
  }

  func sheet(_ index: Int, dateSystem: DateSystem) throws -> Sheet {
    var sheet = Sheet()
    var lastFormula: CellPlace?
    try OldRecord.forEach(in: stream.dropFirst(tabs[index].offset)) { record in
      switch record.kind {
      case .formula:
        lastFormula = try record.place()
        try sheet.values[record.place()] = savedValue(of: record, dateSystem: dateSystem)
      case .formulaText:
        guard let lastFormula else { throw Fault.damagedWorkbook }
        let text = try record.text(lengthAt: 0, width: 2, isUnicode: isUnicode)
        sheet.values[lastFormula] = .text(text)
      case .flagOrError:
        let code = try record.body.number(at: 6, width: 1)
        let isError = try record.body.number(at: 7, width: 1) == 1
        try sheet.values[record.place()] = isError ? Self.error(code) : SavedValue(flag: code != 0)
      case .number, .shortNumber, .numbers: try addDisplays(of: record, to: &sheet)
      case .mergedRanges: sheet.merges += try Self.merges(in: record)
      default: break
      }
    }
    return sheet
  }

  private mutating func take(_ record: OldRecord) throws {
    switch record.kind {
    case .start: isUnicode = try record.field(at: 0) >= Self.versionOfExcel97
    case .password: throw Self.unreadable
    case .calculatedBy: wasCalculated = true
    case .style: try styles.addStyle(format: record.field(at: 2))
    case .format:
      let code = try record.text(lengthAt: 2, width: isUnicode ? 2 : 1, isUnicode: isUnicode)
      try styles.define(format: record.field(at: 0), as: code)
    case .sheet:
      guard tabs.count < SheetLimits.sheets else { throw Fault.tooManySheets }
      let offset = try record.body.number(at: 0, width: 4)
      // 1 is hidden, and 2 hidden even from Excel's menu.
      let visibility = try record.field(at: 4) & 3
      tabs.append((offset, isHidden: visibility != 0))
    default: break
    }
  }

  /// Eight bytes hold a number or, if they end as no number does, a kind and a code.
  private func savedValue(of formula: OldRecord, dateSystem: DateSystem) throws -> SavedValue {
    guard try formula.field(at: 12) == 0xFFFF else {
      let bits = try formula.body.number(at: 6, width: 8)
      guard bits != 0 || wasCalculated else { return .unsavedFormula }
      let number = Double(bitPattern: UInt64(truncatingIfNeeded: bits))
      let display = try styles.display(ofStyle: formula.field(at: 4))
      return SavedValue(number, shownAs: display, dateSystem: dateSystem)
    }
    let code = try formula.body.number(at: 8, width: 1)
    switch try formula.body.number(at: 6, width: 1) {
    case 1: return SavedValue(flag: code != 0)
    case 2: return Self.error(code)
    case 3 where wasCalculated: return .text("")
    // A text comes in a record of its own, which replaces this.
    default: return .unsavedFormula
    }
  }

  /// A record of several numbers has six bytes for each, and then its last column.
  private func addDisplays(of record: OldRecord, to sheet: inout Sheet) throws {
    let first = try record.place()
    let count = record.kind == .numbers ? max(0, record.body.count / 6 - 1) : 1
    for step in 0..<count {
      let display = try styles.display(ofStyle: record.field(at: 4 + 6 * step))
      guard display != .plain else { continue }
      sheet.displays[CellPlace(row: first.row, column: first.column + step)] = display
    }
  }

  private static func merges(in record: OldRecord) throws -> [MergedRange] {
    try (0..<record.field(at: 0)).map { index in
      let start = 2 + 8 * index
      let firstRow = try record.field(at: start) + 1
      let lastRow = try record.field(at: start + 2) + 1
      let first = try CellPlace(row: firstRow, column: record.field(at: start + 4))
      let last = try CellPlace(row: lastRow, column: record.field(at: start + 6))
      return MergedRange(first: first, last: last)
    }
  }

  private static func error(_ code: Int) -> SavedValue { .text(errors[code] ?? "#N/A") }
}
