import Sheets
import VacancyDomain

/// Watches the columns that a booking sheet skips, for one that holds what the sheet lacks.
struct UnreadColumns {
  /// Each is named after the column that would hold it.
  private enum Lack: String, CaseIterable {
    case total, status, reference

    var consequence: Message {
      switch self {
      case .total: "holds money. The bookings would have no price."
      case .status: "tells of a cancellation. Cancelled bookings would take rooms."
      case .reference: "seems to number the bookings. A change to one would add a second."
      }
    }
  }

  private struct Column {
    let index: Int
    let title: String
    let namesMoney: Bool
    let namesReference: Bool
    let namesCancellation: Bool
  }

  private static let moneyWords = SheetLanguage.everyWord(\.money)
  private static let referenceWords = SheetLanguage.everyWord(\.references)
  /// A time of day, a score or a count of nights is no higher.
  private static let highestCount = 31
  private static let maxCellBytes = 60

  private let columns: [Column]
  /// What the sheet lacks and has not been refused for.
  private var lacks: [Lack]

  init(_ layout: Layout, options: ImportOptions) {
    lacks = options.force ? [] : Lack.allCases.filter { layout[$0.rawValue] == nil }
    // A day of cancellation tells the status too.
    if layout["cancelled_on"] != nil { lacks.removeAll { $0 == .status } }
    columns = layout.unplaced.prefix(SheetReading.maxListed).map { index in
      let title = layout.header.titles[index].excerpt
      let words = title.foldedWords
      return Column(
        index: index, title: title.nonEmpty ?? "column \(index + 1)",
        namesMoney: !Self.moneyWords.isDisjoint(with: words),
        namesReference: !Self.referenceWords.isDisjoint(with: words),
        namesCancellation: words.contains { Booking.Status(spelled: $0)?.takesRooms == false })
    }
  }

  /// Notes one fault for each lack, at the first cell that would make up for it.
  mutating func check(_ row: SheetRow, in intake: Intake) throws {
    for lack in lacks {
      guard let column = columns.first(where: { Self.fills(lack, row[$0.index], of: $0) }) else {
        continue
      }
      lacks.removeAll { $0 == lack }
      var fault = Fault.forcible(
        """
        The sheet has no \(lack), and this column, which is not read, \(lack.consequence) To \
        read it, pass --column '\(column.title)=\(lack)'; otherwise it is left out.
        """,
        column: column.title)
      fault.value = row[column.index].written.excerpt
      try intake.refuse(fault)
    }
  }

  private static func fills(_ lack: Lack, _ cell: Cell, of column: Column) -> Bool {
    guard !cell.isEmpty, cell.bytes.count <= maxCellBytes else { return false }
    switch lack {
    case .total:
      return isMoney(cell, isTitledSo: column.namesMoney)
    case .status:
      if column.namesCancellation, cell.flag == true || DateText(cell.bytes) != nil { return true }
      return cell.bytes[0].digit == nil
        && Booking.Status(spelled: cell.written)?.takesRooms == false
    case .reference:
      let isCode =
        cell.bytes.contains { $0.digit != nil } && !cell.bytes.contains(UInt8(ascii: " "))
      return column.namesReference && !column.namesMoney && isCode && DateText(cell.bytes) == nil
    }
  }

  /// An amount with a currency, or a sizeable number that has cents or a title such as "Price".
  private static func isMoney(_ cell: Cell, isTitledSo: Bool) -> Bool {
    guard let number = NumberText(cell.bytes), number.value.units != 0 else { return false }
    let unit = number.unit.split(separator: " ")
    if !unit.isEmpty, unit.allSatisfy(Currency.isNamed) { return true }
    guard unit.isEmpty || (isTitledSo && unit != ["%"]) else { return false }
    let value = number.doubtful == nil ? number.value : number.whole
    let hasCents = (1...2).contains(value.decimals)
    let isSizeable = value.scaled(toDecimals: 0).units > highestCount
    return isSizeable && (hasCents || isTitledSo)
  }
}
