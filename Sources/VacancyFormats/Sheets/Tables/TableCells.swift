import Sheets
import VacancyDomain

/// Gathers the values of a season table. Rows that are notes are passed over, and labels that are
/// not known refused.
struct TableCells {
  private typealias Column = (index: Int, heading: Heading)

  private static let maxCells = 200_000
  private static let measureWords = SheetLanguage.everyWord(\.measures)

  private(set) var cells: [TableCell] = []
  private(set) var blocks: [TableBlock] = []
  /// The rows that are not read, by line.
  private(set) var notes: [TextRow] = []
  /// Labels that add nothing to what others say, such as a name beside a period's dates.
  private(set) var unusedLabels: [String] = []
  private(set) var remarks = TableRemarks()

  private let rows: [TextRow]
  private let headings: HeadingReader
  private let sheet: Sheet
  private let settings: Property

  init(_ rows: [TextRow], headings: HeadingReader, sheet: Sheet, settings: Property) throws {
    self.rows = rows
    self.headings = headings
    self.sheet = sheet
    self.settings = settings
    var start = 0
    while let block = TableBlock(in: rows[start...], headings: headings) {
      let titles = rows[start..<block.bodyStart].filter(\.isTitle)
      let sections = titles.compactMap { section(in: $0, of: block) }
      if start > 0 {
        let between = rows[start..<block.bodyStart].filter { $0.line < block.headerRows[0].line }
        notes += between.filter { section(in: $0, of: block) == nil }
      }
      blocks.append(block)
      start = try read(block, under: sections.reduce(into: Heading()) { $0.merge($1) })
    }
    notes += rows[start...]
    let titles = rows[..<(blocks.first?.bodyStart ?? 0)].filter(\.isTitle)
    for row in titles + notes {
      remarks.add(note: row, isForAll: blocks.count == 1, headings: headings)
    }
    cells += remarks.limitCells(beside: cells)
  }

  /// Gives the index of the row after the last that has values.
  private mutating func read(_ block: TableBlock, under firstSection: Heading) throws -> Int {
    let later = rows[(block.bodyStart + 1)...]
    let bodyEnd = later.firstIndex { block.isEnded(by: $0, headings: headings) } ?? rows.count
    let body = rows[block.bodyStart..<bodyEnd]
    let columns = try placedColumns(of: block, body: body)
    try checkAmountsAmongLabels(of: block)
    let labels = Array(zip(body.indices, block.rowHeadings(of: body, headings: headings)))
    let placed = labels.filter { index, own in
      block.places(row: own) && block.hasValues(rows[index])
    }
    let lastPlaced = placed.last.map { index, _ in index }

    var section = firstSection
    var pricedRow: TextRow?
    var end = block.bodyStart + 1
    for (index, own) in labels {
      let row = rows[index]
      var heading = section
      heading.merge(own)
      if block.hasValues(row), block.places(row: own), !own.isSkipped {
        heading.merge(readMargin(of: row, beside: columns, in: block))
      }
      var isNote = false
      if own.isSkipped {
        end = index + 1
      } else if block.hasValues(row), isUnderstood(own, within: heading, in: block) {
        try sheet.intake.row(line: row.line) {
          try add(row, heading: heading, columns: columns, in: block)
        }
        pricedRow = row
        end = index + 1
        continue
      } else if block.hasValues(row) {
        isNote = !block.places(row: own) && looksLikeNote(at: index, after: lastPlaced, in: block)
        if !isNote {
          try refuseLabels(of: row, heading: own, in: block)
          end = index + 1
        }
      } else if let pricedRow, continuesPeriod(row, heading: own, in: block) {
        sheet.intake.note(
          "row",
          "Line \(row.line) has a period and no prices, and takes those of line \(pricedRow.line).")
        try sheet.intake.row(line: row.line) {
          try add(pricedRow, heading: heading, columns: columns, in: block)
        }
        end = index + 1
        continue
      } else if let next = self.section(in: row, of: block) {
        section.stayLimits = [:]
        section.merge(next)
      } else {
        isNote = true
      }
      pricedRow = nil
      if isNote { notes.append(row) }
    }
    // What follows the last values may be the top of another table, and is left to the caller.
    notes.removeAll { $0.line > rows[end - 1].line }
    return end
  }

  /// A title such as "Half board" says what the rows below it are for.
  private func section(in row: TextRow, of block: TableBlock) -> Heading? {
    guard row.isTitle else { return nil }
    let named = headings.heading(row[0])
    let room = block.isPeriodsDown && !block.namesRoomsAbove ? named.room : nil
    guard !named.hasTime, room != nil || named.plan != nil else { return nil }
    return Heading(room: room, plan: named.plan, stayLimits: named.stayLimits)
  }

  /// `own` is what a row's labels say, and `heading` that together with its section.
  private func isUnderstood(_ own: Heading, within heading: Heading, in block: TableBlock) -> Bool {
    guard block.places(row: own), !own.hasMisfit else { return false }
    // Where nothing else gives the room type, a label that is not known must be meant as one.
    let lacksRoom =
      !block.isPeriodsDown && heading.room == nil && heading.content == nil
      && !block.namesRoomsAbove
    return !lacksRoom || own.unknown.isEmpty
  }

  private mutating func add(
    _ row: TextRow, heading: Heading, columns: [Column], in block: TableBlock
  ) throws {
    leaveUnused(heading, line: row.line)
    let hasNightlyPrice = columns.contains { column in
      column.heading.holdsPlainPrice && headings.isAmount(row[column.index])
    }
    for (index, columnHeading) in columns where !row[index].isEmpty {
      guard cells.count < Self.maxCells else {
        throw Fault.final(
          "The table is over the limit of 200,000 values. Write it as a rate sheet.")
      }
      var merged = columnHeading
      // The nightly price stands, and so the weekly one's minimum does not.
      if hasNightlyPrice, merged.content == "price_per_week" { merged.stayLimits = [:] }
      merged.merge(heading)
      cells.append(
        TableCell(
          row: row, column: index, title: block.title(of: index), block: blocks.count - 1,
          heading: merged, text: row[index]))
    }
  }

  private mutating func leaveUnused(_ heading: Heading, line: Int) {
    for (text, _) in heading.unknown {
      unusedLabels.append(text)
      remarks.add(text, line: line)
    }
  }

  /// What the cells in no column of the table, such as one of remarks, say of their row's stays.
  private mutating func readMargin(of row: TextRow, beside columns: [Column], in block: TableBlock)
    -> Heading
  {
    let skipped = block.valueColumns.filter(\.heading.isSkipped)
    let taken = Set((columns + skipped).map(\.index) + block.labelColumns.map(\.index))
    var limits = Heading()
    for index in row.cells.indices where !taken.contains(index) && !row[index].isEmpty {
      let heading = headings.heading(row[index])
      if heading.isOnlyStayLimits {
        limits.merge(heading)
      } else {
        remarks.add(row[index], line: row.line)
      }
    }
    return limits
  }

  /// The columns whose headers are understood. Any other that holds amounts is refused.
  private mutating func placedColumns(of block: TableBlock, body: ArraySlice<TextRow>) throws
    -> [Column]
  {
    var placed: [Column] = []
    for (index, heading) in block.valueColumns where !heading.isSkipped {
      let title = block.title(of: index)
      let hasAmounts = body.contains { row in
        !row.isTitle && (headings.isAmount(row[index]) || headings.mentionsAmount(row[index]))
      }
      if block.places(column: heading), !heading.hasMisfit, !lacksRoom(above: heading, in: block) {
        placed.append((index, heading))
        leaveUnused(heading, line: block.headerRows.last?.line ?? 0)
      } else if hasAmounts, heading.content == nil {
        var fault = heading.refusal(
          as: block.isPeriodsDown ? "room" : "season", titled: title, at: settings)
        if block.isPeriodsDown, let remedy = fault.remedy, remedy.column == "room" {
          fault = Fault(
            """
            \(fault.message) If the column holds something else, name it, as in --column \
            'THEIRS=price_per_week'.
            """,
            value: remedy.unplaced.first, remedy: remedy)
        }
        fault.line = block.headerRows.last?.line
        fault.column = "column \(index + 1)"
        try sheet.refuse(fault)
      } else if !title.isEmpty {
        sheet.intake.warn(
          "unknown_column",
          "The column '\(title.excerpt)' has no place in the table, and is skipped.")
      }
    }
    return placed
  }

  /// Left of the first period that is understood, a column of numbers may hold sizes, or prices
  /// under an unknown period.
  private func checkAmountsAmongLabels(of block: TableBlock) throws {
    for (index, titles) in block.labelColumns where index > 0 && titles.isEmpty {
      let text = rows[block.bodyStart][index]
      let title = block.title(of: index)
      guard headings.isAmount(text), headings.heading(text).room == nil,
        !headings.heading(title).isSkipped
      else {
        continue
      }
      let name: Message = title.isEmpty ? "Column \(index + 1)" : "The column '\(title.excerpt)'"
      let advice: Message =
        "If they are prices, say what for, as in --value 'season:THEIRS=1.7.-31.8.2027'."
      // A count of beds or a floor is too low for a price.
      let isLow = Int(text).map { $0 <= 20 } ?? false
      let isMeasure = isLow || !Self.measureWords.isDisjoint(with: title.foldedWords)
      if isMeasure || sheet.intake.options.force {
        sheet.intake.warn("unknown_column", "\(name) holds numbers, and is skipped. \(advice)")
      } else {
        let problem: Message =
          "\(name) holds numbers, and would be skipped. \(advice) Or leave it out."
        try sheet.refuse(.forcible(problem, line: block.headerRows.last?.line))
      }
    }
  }

  /// A season with several periods may have its name and its prices only beside the first.
  private func continuesPeriod(_ row: TextRow, heading: Heading, in block: TableBlock) -> Bool {
    guard block.isPeriodsDown, heading.hasTime, let first = block.labelColumns.first else {
      return false
    }
    let nameAbove = rows[block.bodyStart][first.index]
    guard row[first.index].isEmpty, !nameAbove.isEmpty else { return false }
    return headings.heading(nameAbove, under: first.titles).periods.isEmpty
  }

  /// Whether a column's unknown label must be its room type, as nothing else gives one.
  private func lacksRoom(above heading: Heading, in block: TableBlock) -> Bool {
    guard block.isPeriodsDown, heading.room == nil, !heading.unknown.isEmpty else { return false }
    let isTitledAtLeft = block.labelColumns.contains { $0.titles.contains("room") }
    if block.namesRoomsAbove { return true }
    return heading.content == nil && !isTitledAtLeft && settings.rooms.count > 1
  }

  /// A row with values and no known label is a note only if it is set apart from the table, or
  /// looks unlike its rows.
  private func looksLikeNote(at index: Int, after lastPlaced: Int?, in block: TableBlock) -> Bool {
    let row = rows[index]
    let amountCount = block.valueColumns.count { headings.isAmount(row[$0.index]) }
    let label = row.distinctTexts.first ?? ""
    if amountCount == 0 || NonDataRows.isTotal(label) { return true }
    guard let lastPlaced, index > lastPlaced, label.first?.isNumber != true else { return false }
    let isSetApart = (lastPlaced..<index).contains(where: hasBlankLine(below:))
    let isSpacedThroughout = lastPlaced > 0 && hasBlankLine(below: lastPlaced - 1)
    let hasLoneAmount = amountCount == 1 && block.valueColumns.count > 1
    return hasLoneAmount || (isSetApart && !isSpacedThroughout)
  }

  private func hasBlankLine(below index: Int) -> Bool {
    rows[index + 1].line > rows[index].line + 1
  }

  private func refuseLabels(of row: TextRow, heading: Heading, in block: TableBlock) throws {
    let column = block.labelColumns.first?.index ?? 0
    var fault = heading.refusal(
      as: block.isPeriodsDown ? "season" : "room", titled: row[column], at: settings)
    fault.line = row.line
    fault.column = "column \(column + 1)"
    try sheet.refuse(fault)
  }
}
