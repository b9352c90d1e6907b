import Sheets
import VacancyDomain

/// What the readers of one sheet share.
final class Sheet {
  let intake: Intake
  /// How a fault names each column.
  var titles: [String]
  var conventions: Conventions

  private var unplaced = UnplacedWords()

  init(_ source: some RowSource, titles: [String], intake: Intake) {
    self.intake = intake
    self.titles = titles
    conventions = Conventions(intake.options, serialEpoch: source.dateSystem?.epoch)
  }

  /// Reads one cell with `body`, unless it is empty, and adds the column and the value to its
  /// fault.
  @inline(__always)
  func cell<Value>(_ index: Int?, of row: SheetRow, _ body: (Cell) throws -> Value) throws -> Value?
  {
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
    var fault = row[index].isErrorValue ? Cell.errorValue : fault
    fault.column = titles[index].nonEmpty?.excerpt ?? "column \(index + 1)"
    fault.value = row[index].written.nonEmpty?.excerpt
    return fault
  }

  /// A row's `currency`, which must be its property's.
  func check(currency index: Int?, of row: SheetRow, against currency: Currency) throws {
    try cell(index, of: row) { cell in
      guard cell.isDash || currency.isWritten(as: cell.written) else { throw currency.mismatch }
      try checkDollar(in: cell, against: currency)
    }
  }

  /// Notes a fault. Those about words that `--value` could place are kept until `finish`, to be
  /// listed together.
  func refuse(_ fault: Fault) throws {
    guard fault.remedy?.option == "value" else { return try intake.refuse(fault) }
    unplaced.add(fault, line: fault.line ?? intake.line)
    guard unplaced.isFull else { return }
    try refuseUnplaced()
    throw ImportRefusal(intake.faults, sheets: intake.sheets)
  }

  /// Refuses the words that have no place, and says how dates and numbers were read.
  func finish() throws {
    if let last = intake.sheets.indices.last {
      intake.sheets[last].dates =
        conventions.order.choice ?? (conventions.reliesOnDots ? .dmy : nil)
      intake.sheets[last].decimal = conventions.mark.choice
    }
    try refuseUnplaced()
    if let proof = conventions.order.proof {
      let first: Message = conventions.order.choice == .dmy ? "day" : "month"
      intake.note("dates", "Dates are read with the \(first) first, as '\(proof)' shows.")
    } else if conventions.reliesOnDots {
      intake.note("dates", "Dates with dots are read with the day first.")
    }
    if let (written, day) = conventions.firstSerial {
      intake.note(
        "dates",
        "Numbers in place of dates are read as a spreadsheet's: \(written.excerpt) is \(day).")
    }
  }

  private func refuseUnplaced() throws {
    for fault in unplaced.faults { try intake.refuse(fault) }
    unplaced = UnplacedWords()
  }
}
