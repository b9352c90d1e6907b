import Sheets

/// The first row of prices in a season table. Its labels, and those above it, show which way the
/// table runs.
struct FirstPriceRow {
  /// A row that is wider is a list of something else.
  static let maxColumns = 2000

  private(set) var isPeriodsDown = true
  private(set) var firstValueColumn: Int

  private let row: TextRow
  private let above: ColumnsAbove
  /// The columns in which this row has an amount, or the value that a header such as "Stop sell"
  /// asks for.
  private let values: Set<Int>
  /// What each of its other cells says.
  private let labels: [Heading]

  /// Gives `nil` for a title, a row of the header, and a row of any other kind of sheet.
  init?(_ row: TextRow, below above: ColumnsAbove, reader: HeadingReader) {
    let values = Set(row.cells.indices.filter { above.isValue(row[$0], in: $0, reader: reader) })
    guard let firstValue = values.min() else { return nil }
    self.row = row
    self.above = above
    self.values = values
    firstValueColumn = firstValue
    labels = row.cells.indices.map { index in
      values.contains(index)
        ? Heading() : reader.heading(row[index], under: above.titles(of: index))
    }

    guard !isHeader(reader: reader) else { return nil }
    let timesAtLeft = timesAtLeft
    let timesAbove = row.cells.indices.dropFirst().filter { above[$0].hasTime }
    if let time = timesAtLeft.first {
      guard showsPeriodsDown(in: timesAtLeft) else { return nil }
      let after = row.cells.indices.first {
        $0 > time && (above[$0].room != nil || values.contains($0))
      }
      firstValueColumn = after ?? firstValue
    } else if let time = timesAbove.first {
      guard showsPeriodsAcross(in: timesAbove) else { return nil }
      isPeriodsDown = false
      firstValueColumn = time
    } else {
      guard showsRoomsAlone else { return nil }
      isPeriodsDown = namesRoomsAbove
      let firstRoom = row.cells.indices.dropFirst().first { above[$0].room != nil }
      firstValueColumn = min(firstRoom ?? firstValue, firstValue)
    }
  }

  /// Such as "Persons, 1, 2", "from, 46447, 46569", or "Period, 101, 102" where rooms are numbered.
  private func isHeader(reader: HeadingReader) -> Bool {
    let titles = Set(row.cells[..<firstValueColumn].compactMap(reader.key))
    guard !titles.isEmpty, !labels.contains(where: { $0.hasSubject || $0.hasTime }) else {
      return false
    }
    if titles.contains("guests") || !titles.isDisjoint(with: HeadingReader.dateTitles) {
      return true
    }
    return values.allSatisfy { !reader.isAmount(row[$0]) || reader.heading(row[$0]).room != nil }
  }

  private var namesRoomsAbove: Bool { values.contains { above[$0].room != nil } }

  private func isTitledPeriod(_ index: Int) -> Bool {
    !above.titles(of: index).isDisjoint(with: ["season", "period"])
  }

  /// The columns in which this row says when it is.
  private var timesAtLeft: [Int] {
    let lastValue = values.max() ?? 0
    return row.cells.indices.filter { index in
      guard !values.contains(index), !row[index].isEmpty else { return false }
      if labels[index].hasTime { return index < lastValue || !above.titles(of: index).isEmpty }
      // Where periods run across, the corner may hold the title of their row.
      return isTitledPeriod(index) && labels[index].room == nil && !above[lastValue].hasTime
    }
  }

  /// Full dates beside numbers could be any list, so something more must show that this is a price
  /// list.
  private func showsPeriodsDown(in columns: [Int]) -> Bool {
    let hasRange = columns.contains { labels[$0].hasRange || isTitledPeriod($0) }
    let lacksYear = columns.contains { index in
      labels[index].periods.contains { $0.statedYear == nil }
    }
    let hasTitledEnd = columns.contains { above.titles(of: $0).contains("to") }
    return namesRoomsAbove || hasRange || lacksYear || (hasTitledEnd && values.count > 1)
  }

  /// One full date over each column makes a wide sheet, even with a season's name among them.
  private func showsPeriodsAcross(in columns: [Int]) -> Bool {
    let dated = columns.map { above[$0].periods }.filter { !$0.isEmpty }
    let isOneFullDate = { (periods: [PeriodText]) in
      periods.count == 1 && periods[0].isSingleDay && periods[0].statedYear != nil
    }
    return dated.isEmpty || !dated.allSatisfy(isOneFullDate)
  }

  /// No period is understood, but room types on one side still show a table, whose other side then
  /// needs mapping.
  private var showsRoomsAlone: Bool {
    let isRateSheet = row.cells.indices.contains { index in
      above[index].content != nil
        || !above.titles(of: index).isDisjoint(with: HeadingReader.dateTitles)
    }
    let namesRoomAtLeft = (0..<firstValueColumn).contains { index in
      labels[index].room != nil || (above.titles(of: index).contains("room") && !namesRoomsAbove)
    }
    let hasLabel = row.cells[..<firstValueColumn].contains { !$0.isEmpty }
    return !isRateSheet && hasLabel && namesRoomsAbove != namesRoomAtLeft
  }
}
