import Sheets
import VacancyDomain

/// The last row of a text that stops without a line end. Many editors save it so, but a download
/// that broke off looks the same, and its last price may have lost some digits.
struct LastRow {
  let line: Int
  private let cellCount: Int
  private let lastCell: String
  private let amount: ExactDecimal?

  init(_ row: SheetRow) {
    line = row.line
    cellCount = row.count
    let cell = row[max(0, row.count - 1)]
    lastCell = cell.written
    amount = NumberText(cell.bytes)?.value
  }

  /// Refuses the file if this row falls short of every other, of which there must be two or more.
  func check(against source: some RowSource, in intake: Intake, isData: (SheetRow) -> Bool) throws {
    guard !intake.options.force else { return }
    var otherRows = 0
    var otherAmounts = 0
    var hasFewestCells = true
    var hasSlightestAmount = amount != nil
    do {
      try source.forEachRow { row in
        guard row.line < line, isData(row) else { return }
        otherRows += 1
        if row.count <= cellCount { hasFewestCells = false }
        if let other = NumberText(row[cellCount - 1].bytes)?.value {
          otherAmounts += 1
          if !isSlighter(than: other) { hasSlightestAmount = false }
        }
        guard hasFewestCells || hasSlightestAmount else { throw StopReading() }
      }
    } catch is StopReading {
      return
    }
    guard otherRows >= 2, hasFewestCells || otherAmounts > 0 else { return }
    let sign: Message =
      hasFewestCells
      ? "has fewer cells than any other" : "ends in '\(lastCell.excerpt)', far below the others"
    try intake.refuse(
      .forcible(
        """
        The file looks cut short: its last row has no line end, and \(sign). \
        That row would be loaded as it stands, and any after it would be missing.
        """,
        line: line))
  }

  /// Whether its amount could be the start of one like `other`: it has fewer decimals, and is under
  /// a fifth of it.
  private func isSlighter(than other: ExactDecimal) -> Bool {
    guard let amount, amount.decimals < other.decimals else { return false }
    let size = { (number: ExactDecimal) in Double(number.description)?.magnitude ?? 0 }
    return 5 * size(amount) < size(other)
  }
}
