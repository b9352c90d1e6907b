import Sheets
import VacancyDomain

/// Reads `available`, in which words are the opposite of `stop_sell`, and numbers are `rooms_left`.
struct AvailableColumn {
  /// 0 and 1 may mean closed and open. This refuses the file, unless the column also holds a higher
  /// number.
  private var ambiguity: Fault?
  private var holdsCounts = false

  @inline(__always)
  mutating func set(_ cell: Cell, of subject: Subject, on dates: Dates, in sheet: Sheet) throws {
    switch try sheet.conventions.availability(cell) {
    case .words:
      let isOpen = cell.flag
      guard isOpen != nil || cell.isDash else { throw Cell.notFlag }
      try sheet.intake.set(
        .stopSell, to: isOpen.map { $0 ? 0 : 1 }, of: subject.products.get(), on: dates)
    case .numbers:
      try setCount(cell, of: subject, on: dates, in: sheet)
    case nil:
      throw Fault("The column must hold yes and no, or counts. Or name it stop_sell or rooms_left.")
    }
  }

  func finish() throws {
    if let ambiguity, !holdsCounts { throw ambiguity }
  }

  private mutating func setCount(
    _ cell: Cell, of subject: Subject, on dates: Dates, in sheet: Sheet
  ) throws {
    let count = cell.isDash ? nil : try sheet.conventions.integer(cell)
    let target = try subject.rooms.get()
    try sheet.intake.setRoomsLeft(count, of: target, on: dates)
    if let count, count > 1 { holdsCounts = true }
    guard ambiguity == nil else { return }
    let hasSeveralRooms = target.rooms.contains { target.property.settings.rooms[$0].count > 1 }
    guard hasSeveralRooms else { return }
    let title =
      sheet.titles.first { Vocabulary.rates(.translated).column($0) == "available" } ?? "available"
    ambiguity = Fault(
      """
      With only 0s and 1s, and a room type of several rooms, this is ambiguous. \
      For counts, pass --column '\(title.excerpt)=rooms_left'. \
      For open and closed, write yes and no, or use stop_sell.
      """,
      value: cell.written, line: sheet.intake.line, column: "available",
      remedy: Remedy(option: "column", unplaced: [title], choices: ["rooms_left", "-"]))
  }
}
