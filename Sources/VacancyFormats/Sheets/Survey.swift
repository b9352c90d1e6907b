import Sheets
import VacancyDomain

extension Conventions {
  /// Searches the rows from a line on, until one settles a doubt.
  mutating func survey(
    _ source: some RowSource, layout: Layout, from line: Int, toSettle doubt: Doubt
  ) throws {
    let dateColumns = ["date", "from", "to", "check_in", "check_out", "left_on", "booked_on"]
      .compactMap { layout[$0] }
    let namedAmounts = layout.indices.filter { column, _ in
      column.hasPrefix("price") || column == "total" || column == "single_supplement"
    }
    let amountColumns = namedAmounts.values.sorted() + layout.dated
    let availability = layout["available"]
    let stay = (
      checkIn: layout["check_in"], checkOut: layout["check_out"], nights: layout["nights"]
    )
    do {
      try source.forEachRow { row in
        guard row.line >= line, !layout.header.isRepeated(by: row) else { return }
        for index in dateColumns {
          order.admits(DateText(row[index].bytes)?.evidence, from: row[index].written)
        }
        if order.choice == nil {
          observeStay(from: row[stay.checkIn], to: row[stay.checkOut], nights: row[stay.nights])
        }
        for index in amountColumns { observe(amount: row[index]) }
        available.admits(Self.availability(of: row[availability]), from: row[availability].written)
        if isSettled(doubt) { throw StopReading() }
      }
      isSurveyed = true
    } catch is StopReading {}
  }

  /// Takes what a cell proves of the decimal mark, if it holds an amount.
  mutating func observe(amount cell: Cell) {
    guard !cell.isNumber, let number = NumberText(cell.bytes) else { return }
    observe(number, in: cell)
  }

  /// A count of nights settles the order of day and month where only one order fits it.
  private mutating func observeStay(from checkIn: Cell, to checkOut: Cell, nights: Cell) {
    guard !nights.isEmpty, let count = Int(nights.written.prefix { $0.isNumber }) else { return }
    guard let first = DateText(checkIn.bytes), let last = DateText(checkOut.bytes) else { return }
    let fitting = ImportOptions.DateOrder.allCases.filter { order in
      guard let start = first.day(in: order), let end = last.day(in: order) else { return false }
      return end - start == count
    }
    guard fitting.count == 1 else { return }
    order.admits(
      fitting[0], from: "\(checkIn.written) to \(checkOut.written), \(counted(count, "night"))")
  }

  private func isSettled(_ doubt: Doubt) -> Bool {
    switch doubt {
    case .dates: order.choice != nil
    case .decimal: mark.choice != nil
    case .available: available.choice != nil
    }
  }
}
