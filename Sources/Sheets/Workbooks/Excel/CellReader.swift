/// Turns the XML of a worksheet into cells.
struct CellReader {
  private let workbook: ExcelWorkbook
  private var place = CellPlace(row: 0, column: -1)
  /// The cell that is open.
  private var cell: XMLTag?
  private var hasFormula = false
  private var hasValue = false
  private var content = RichText()

  init(_ workbook: ExcelWorkbook) { self.workbook = workbook }

  /// Gives a cell at its end, unless it is empty. Rows and cells with no name follow the one
  /// before.
  mutating func take(_ event: XMLEvent) throws -> (place: CellPlace, value: SavedValue)? {
    switch (event, cell) {
    case (.start(let tag), nil) where tag.name == "row":
      let stated = try tag["r"].map { number in try CellPlace("A" + number).row }
      place = CellPlace(row: stated ?? place.row + 1, column: -1)
    case (.start(let tag), nil) where tag.name == "c":
      let following = CellPlace(row: place.row, column: place.column + 1)
      place = try tag["r"].map(CellPlace.init) ?? following
      guard place.column < CellPlace.columns else { throw Fault.damagedWorkbook }
      cell = tag
      hasFormula = false
      hasValue = false
    case (.end("c"), let tag?):
      cell = nil
      return try value(of: tag, saved: content.finish()).map { (place, $0) }
    case (_, _?):
      if case .end("f") = event { hasFormula = true }
      if case .end("v") = event { hasValue = true }
      try content.take(event)
    default: break
    }
    return nil
  }

  private func value(of tag: XMLTag, saved: String) throws -> SavedValue? {
    let type = tag["t"] ?? "n"
    if hasFormula {
      let givesEmptyText = type == "str" && hasValue
      let isPlaceholder = saved == "0" && workbook.wantsRecalculation
      if (saved.isEmpty && !givesEmptyText) || isPlaceholder { return .unsavedFormula }
    }
    guard !saved.isEmpty else { return nil }
    // The types are a shared string, a boolean, a date in ISO's form, and a number.
    switch type {
    case "s":
      guard let text = Int(saved).flatMap({ workbook.strings[$0] }) else {
        throw Fault.damagedWorkbook
      }
      return text.isEmpty ? nil : .text(text)
    case "b": return SavedValue(flag: !["0", "false"].contains(saved))
    case "d": return .text(String(saved.prefix { $0 != "T" }))
    case "n":
      guard let number = Double(saved) else { return .text(saved) }
      let display = workbook.styles.display(ofStyle: tag["s"].flatMap { Int($0) } ?? 0)
      return SavedValue(number, shownAs: display, dateSystem: workbook.dateSystem, saved: saved)
    default: return .text(saved)
    }
  }
}
