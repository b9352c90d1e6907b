import Testing

@testable import Sheets

/// Each of its sheets holds its own name, unless that is "empty".
private struct NamedSheets: Workbook {
  let tabs: [SheetTab]

  init(visible: [String], hidden: [String]) {
    tabs = visible.map { SheetTab(name: $0) } + hidden.map { SheetTab(name: $0, isHidden: true) }
  }

  func hasData(_ index: Int) -> Bool { tabs[index].name != "empty" }

  func worksheet(_ index: Int) throws -> Worksheet {
    try Worksheet(dateSystem: nil) { sheet in
      try sheet.add(.text(tabs[index].name), at: CellPlace("A1"))
    }
  }
}

@Suite struct WorkbookTests {
  @Test(arguments: [("A1", 0), ("Z9", 25), ("AA10", 26), ("XFD1048576", 16_383)])
  func aPlaceHasOneName(name: String, column: Int) throws {
    #expect(try CellPlace(name).column == column)
    #expect(try CellPlace(name).description == name)
  }

  @Test(arguments: ["", "1", "A", "A0", "XFE1", "a1"])
  func otherNamesAreDamage(name: String) {
    #expect(fault { _ = try CellPlace(name) }.contains("damaged"))
  }

  @Test(arguments: [
    ("110.00000000000001", "General", "110"),
    ("1E-3", "0.000", "0.001"),
    ("-1E-20", "0", "0"),
    ("0.125", "0.0%", "12.5%"),
    ("95.5", "[$€-407]#,##0.00", "95.5 €"),
    ("46446.999999999", "dd/mm/yyyy", "2027-03-01"),
    ("0.5", "h:mm", "0.5"),
    ("3", "0 \"days\"", "3"),
  ])
  func aNumberIsReadAsItIsShown(saved: String, format: String, shown: String) throws {
    var styles = CellStyles()
    try styles.define(format: 200, as: format)
    try styles.addStyle(format: 200)
    let value = SavedValue(
      try #require(Double(saved)), shownAs: styles.display(ofStyle: 0), dateSystem: .from1900,
      saved: saved)
    let sheet = try Worksheet(dateSystem: .from1900) { try $0.add(value, at: CellPlace("A1")) }
    #expect(try sheet.rows().map(\.cells) == [[shown]])
  }

  @Test func datesMayCountFrom1904() {
    #expect(DateSystem.from1904.date(ofSerial: 0) == "1904-01-01")
  }

  @Test(
    arguments: [
      (["empty", "a"], ["b"], nil, "a"),
      (["empty"], ["b"], nil, "b"),
      (["a", "b"], [], "B", "b"),
    ] as [([String], [String], String?, String)])
  func oneSheetIsChosen(visible: [String], hidden: [String], name: String?, chosen: String) throws {
    let (sheet, _) = try NamedSheets(visible: visible, hidden: hidden).sheet(named: name)
    #expect(try sheet.rows().map(\.cells) == [[chosen]])
  }

  @Test func severalSheetsWithDataAreOffered() {
    let workbook = NamedSheets(visible: ["a", "empty", "b"], hidden: ["c"])
    let fault = #expect(throws: Fault.self) { try workbook.sheet(named: nil) }
    #expect(fault?.remedy?.choices == ["a", "b"])
  }
}
