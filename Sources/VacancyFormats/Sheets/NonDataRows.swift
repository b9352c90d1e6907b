import Sheets
import VacancyDomain

/// Finds the rows of a sheet that hold no data: one of units below the header, and those of totals.
final class NonDataRows {
  private static let totalWords = SheetLanguage.everyWord(\.totals)
  static let unitWords = SheetLanguage.everyWord(\.units).union(
    SheetLanguage.everyWord { $0.yes + $0.no })

  /// Those that it has passed over.
  private(set) var lines: Set<Int> = []

  private let layout: Layout
  private let intake: Intake
  /// The columns in which a row of data says when it is.
  private let dateColumns: [Int]
  /// The first of those or, in a wide sheet, the column that names the room type.
  private let keyColumn: Int?

  init(_ layout: Layout, intake: Intake) {
    self.layout = layout
    self.intake = intake
    let dateNames = layout.dated.isEmpty ? ["date", "from", "check_in", "season", "period"] : []
    dateColumns = dateNames.compactMap { layout[$0] }
    keyColumn = dateColumns.first ?? layout["room"]
  }

  /// A quick test that most rows of data fail.
  @inline(__always)
  func mayInclude(_ row: SheetRow) -> Bool { row[keyColumn].bytes.first?.digit == nil }

  /// Gives true for a row that is not data, and notes it.
  func passOver(_ row: SheetRow) throws -> Bool {
    guard !dateColumns.contains(where: { DateText(row[$0].bytes) != nil }) else { return false }
    let isBelowHeader = intake.rows == 0
    if isBelowHeader, TextRow(row).distinctTexts.allSatisfy(Self.isUnit) {
      guard !namesSomething(row) else { return false }
      try checkUnits(in: row)
      skip(row, as: "units")
      return true
    }
    let labels = dateColumns.isEmpty ? [row[keyColumn]] : (0..<row.count).map { row[$0] }
    guard labels.contains(where: { Self.isTotal($0.written) }), !namesSomething(row) else {
      return false
    }
    skip(row, as: "totals")
    return true
  }

  private func skip(_ row: SheetRow, as kind: Message) {
    lines.insert(row.line)
    intake.note("row", "Line \(row.line) is passed over, as a row of \(kind).")
  }

  /// Such as `Total`, `Summe:` or `Total (12 bookings)`.
  static func isTotal(_ text: String) -> Bool {
    guard text.utf8.count <= 60, text.first?.isLetter == true else { return false }
    let words = text.foldedWords
    return (1...2).contains { totalWords.contains(words.prefix($0).joined(separator: " ")) }
  }

  /// Such as `EUR`, `(per night)` or `dd/mm/yyyy`.
  static func isUnit(_ text: String) -> Bool {
    guard text.utf8.count <= 60, !text.contains(where: \.isNumber) else { return false }
    if text.first == "(", text.last == ")" { return true }
    if text.first == "[", text.last == "]" { return true }
    return text.split { $0.isWhitespace || "/.-,#%".contains($0) }.allSatisfy { word in
      let folded = word.folded
      // Day, month and year start with these letters in the languages that are read.
      let isDatePart =
        folded.count > 1 && Set(folded).count == 1 && "dmytjag".contains(folded.prefix(1))
      return isDatePart || unitWords.contains(folded) || Currency.isNamed(by: word)
    }
  }

  /// A room type or a season may have any name, even "Total".
  private func namesSomething(_ row: SheetRow) -> Bool {
    let season = row[layout["season"]].text
    let room = layout.dated.isEmpty ? "" : row[layout["room"]].text
    guard !season.isEmpty || !room.isEmpty else { return false }
    guard let settings = try? intake.property(row[layout["property"]].text).settings else {
      return false
    }
    return settings.seasonIndex(named: season) != nil || (try? settings.room(named: room)) != nil
  }

  /// Units are passed over only if they agree with how the prices will be read.
  private func checkUnits(in row: SheetRow) throws {
    let plainPrices = [layout["price"]].compactMap(\.self) + layout.dated
    for index in plainPrices {
      try intake.options.checkBasis(against: row[index].written, line: row.line)
    }
    guard layout["property"] == nil, let currency = try? intake.property(nil).settings.currency
    else { return }
    for (column, index) in layout.indices where column.hasPrefix("price") || column == "total" {
      try intake.checkDollar(in: row[index].written, against: currency, line: row.line)
      let words = row[index].written.split { $0.isWhitespace || "()[]/".contains($0) }
      let namesOtherCurrency = words.contains { word in
        Currency.isNamed(by: word) && !currency.isWritten(as: String(word))
      }
      guard namesOtherCurrency else { continue }
      throw Fault(
        currency.mismatch.message, value: row[index].written, line: row.line, column: column)
    }
  }
}
