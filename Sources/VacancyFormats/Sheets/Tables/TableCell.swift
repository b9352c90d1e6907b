import Sheets
import VacancyDomain

/// One value of a season table, with all that its row and its column say of it.
struct TableCell {
  /// The row and the column that its text is in.
  let row: TextRow
  let column: Int
  let title: String
  /// Which of the sheet's tables it is in.
  let block: Int
  var heading: Heading
  var text: String

  var isPrice: Bool {
    guard let content = heading.content else { return true }
    return content.hasPrefix("price") && content != "price_change"
  }
  var isDash: Bool { ["-", "–", "—"].contains(text) }

  /// As a rate sheet would have it, with no unit.
  var plainText: String {
    if isDash { return "-" }
    let isStayLimit = heading.content?.contains("_stay") == true
    if isStayLimit, let nights = StayLimitText.nights(in: text) { return String(nights) }
    return PrintedPrice(text).amount
  }

  func fault(_ message: Message) -> Fault {
    Fault(
      message, value: text, line: row.line,
      column: title.nonEmpty?.excerpt ?? "column \(column + 1)")
  }
}
