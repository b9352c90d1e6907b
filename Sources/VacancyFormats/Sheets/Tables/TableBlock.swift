import Sheets
import VacancyDomain

/// Where the parts of one season table lie. A sheet may have several, one below the other.
struct TableBlock {
  /// Periods run down the side. Otherwise they run across the top.
  let isPeriodsDown: Bool
  /// The rows above the first prices that say something of the columns.
  private(set) var headerRows: [TextRow] = []
  /// The index of the first row with prices.
  let bodyStart: Int
  /// The columns that say what each row is for, with our names for their titles.
  private(set) var labelColumns: [(index: Int, titles: Set<String>)] = []
  /// The other columns, with what their headers say.
  private(set) var valueColumns: [(index: Int, heading: Heading)] = []

  /// Finds the first table that starts near the top of some rows.
  init?(in rows: ArraySlice<TextRow>, headings: HeadingReader) {
    guard let (start, first) = Self.firstRow(in: rows, headings: headings) else { return nil }
    bodyStart = start
    isPeriodsDown = first.isPeriodsDown
    headerRows = Self.headerRows(among: rows[..<start], from: first.firstValueColumn)
    guard let top = headerRows.first else { return nil }

    let titleRows = rows[..<start].filter { $0.line >= top.line }
    let width = (titleRows + [rows[start]]).map(\.cells.count).max() ?? 0
    var values: [Int] = []
    for index in 0..<width {
      var titles = Set(titleRows.compactMap { headings.key(titled: $0[index]) })
      // At the left of periods that run across, "from" and "to" are the titles of rows.
      if !isPeriodsDown { titles.subtract(HeadingReader.dateTitles) }
      let above = headerRows.map { headings.heading($0[index]) }
      let isHeaded = above.contains { $0.content != nil }
      let mayHoldValues = titles.isEmpty || above.contains(where: \.hasTime)
      let isPastLabels = index >= first.firstValueColumn && mayHoldValues
      // The labels may also stand to the right of the prices.
      let isPriced =
        titles.isEmpty && headings.isAmount(rows[start][index])
        && above.contains { places(column: $0) }
      if isHeaded || isPastLabels || isPriced {
        values.append(index)
      } else {
        labelColumns.append((index, titles))
      }
    }
    readColumns(values, headings: headings)
  }

  /// How many of its columns are understood.
  var understoodCount: Int { valueColumns.count { $0.heading.hasSubject || $0.heading.hasTime } }

  var namesRoomsAbove: Bool { valueColumns.contains { $0.heading.room != nil } }

  /// Whether a heading says what a row, or a column, of this table must say.
  func places(row heading: Heading) -> Bool { isPeriodsDown ? heading.hasTime : heading.hasSubject }
  func places(column heading: Heading) -> Bool {
    isPeriodsDown ? heading.hasSubject : heading.hasTime
  }

  func hasValues(_ row: TextRow) -> Bool {
    !row.isTitle && valueColumns.contains { !row[$0.index].isEmpty }
  }

  /// What the labels of each row say.
  func rowHeadings(of body: ArraySlice<TextRow>, headings: HeadingReader) -> [Heading] {
    // The corner may hold the title of the header's row.
    let titles = labelColumns.map { namesRoomsAbove ? $0.titles.subtracting(["room"]) : $0.titles }
    var previous: [String] = []
    return body.map { row in
      var labels = labelColumns.map { row[$0.index] }
      let hasTime = Heading(labels, titles: titles, headings: headings).hasTime
      labels.fillStart(from: previous, keepingDatesOut: hasTime, headings: headings)
      previous = labels
      var heading = Heading(labels, titles: titles, headings: headings)
      if !isPeriodsDown { heading.dropTime() }
      let lacksEnd =
        titles.contains { $0.contains("from") } && heading.periods.contains(where: \.isSingleDay)
      if lacksEnd, let text = heading.periodTexts.last { heading.unknown.append((text, "to")) }
      return heading
    }
  }

  /// A column's header, for the report and for faults.
  func title(of index: Int) -> String {
    headerRows.map { $0[index] }.filter { !$0.isEmpty }.distinct.joined(separator: " / ")
  }

  /// Whether a row is the header of another table.
  func isEnded(by row: TextRow, headings: HeadingReader) -> Bool {
    guard !row.isTitle else { return false }
    guard !valueColumns.contains(where: { headings.isAmount(row[$0.index]) }) else { return false }
    return valueColumns.contains { column in
      let heading = headings.heading(row[column.index])
      return heading.room != nil || heading.hasTime
    }
  }

  private static func firstRow(in rows: ArraySlice<TextRow>, headings: HeadingReader) -> (
    index: Int, row: FirstPriceRow
  )? {
    var above = ColumnsAbove()
    for index in rows.indices.prefix(SheetLimits.rowsAboveHeader) {
      guard rows[index].cells.count <= FirstPriceRow.maxColumns else { return nil }
      if index > rows.startIndex,
        let first = FirstPriceRow(rows[index], below: above, reader: headings)
      {
        return (index, first)
      }
      above.add(rows[index], reader: headings)
    }
    return nil
  }

  /// Going up from the prices, the header ends at a title: one text, that is merged across or
  /// stands apart.
  private static func headerRows(among rows: ArraySlice<TextRow>, from firstValue: Int) -> [TextRow]
  {
    var header: [TextRow] = []
    for row in rows.reversed() {
      let texts = row.cells.dropFirst(firstValue).filter { !$0.isEmpty }.distinct
      guard !texts.isEmpty, !row.isTitle else { continue }
      if let below = header.first, below.line > row.line + 1, texts.count == 1 { break }
      header.insert(row, at: 0)
    }
    return header
  }

  private mutating func readColumns(_ indices: [Int], headings: HeadingReader) {
    let rowTitles = headerRows.map { row in
      Set(labelColumns.compactMap { headings.key(titled: row[$0.index]) })
    }
    let lowestLabels = indices.map { index in headerRows.map { $0[index] }.last { !$0.isEmpty } }
    var previous: [String] = []
    for (index, lowest) in zip(indices, lowestLabels) {
      var labels = headerRows.map { $0[index] }
      let own = Heading(labels, titles: rowTitles, headings: headings)
      // One column of minimum stays, after those of the room types, is for them all.
      let standsAlone = own.content != nil && lowestLabels.count { $0 == lowest } == 1
      if !standsAlone {
        labels.fillStart(from: previous, keepingDatesOut: own.hasTime, headings: headings)
      }
      previous = labels

      var heading = Heading(labels, titles: rowTitles, headings: headings)
      // A row's title may be that of the column of labels below it, and so says nothing of what is
      // unknown.
      heading.unknown = heading.unknown.map { ($0.text, $0.expected == "season" ? "season" : nil) }
      if isPeriodsDown { heading.dropTime() }
      valueColumns.append((index, heading))
    }
  }
}
