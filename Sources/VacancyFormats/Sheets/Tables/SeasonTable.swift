import Sheets
import VacancyDomain

/// Reads a price list as hotels print it: periods down and room types across, or the other way
/// round.
///
/// It is read whole, since a period's last night depends on where the others start.
struct SeasonTable {
  private static let maxRows = 5000
  private static let maxBytes = 16 << 20

  let sheet: Sheet
  let intake: Intake
  let property: NamedProperty
  let priceWords: ValueMap
  /// Holds a cell while it is read, and the price per person beside a supplement.
  let scratch = SheetRow()

  static func read(_ source: some RowSource, headings: HeadingReader, into intake: Intake) throws {
    let table = SeasonTable(
      sheet: Sheet(source, titles: [], intake: intake), intake: intake,
      property: try intake.property(nil),
      priceWords: ValueMap(for: "price", options: intake.options))
    let (allRows, lastRow) = try rows(of: source)
    headings.serialEpoch = source.dateSystem?.epoch ?? DateSystem.from1900.epoch
    headings.languages = Vocabulary.rates(.translated).languages(
      of: allRows.prefix(SheetLimits.rowsAboveHeader).flatMap(\.cells))
    let legend = headings.readLegend(in: allRows)
    let valueLines = try table.read(legend.otherRows, headings: headings)
    if let lastRow, let last = legend.otherRows.last, last.line == lastRow.line {
      // A row that was cut before its first price has passed for a note.
      let label = headings.heading(last[0])
      let isLabelled = valueLines.contains(last.line - 1) && (label.hasTime || label.room != nil)
      if valueLines.contains(last.line) || isLabelled {
        try lastRow.check(against: source, in: intake) { valueLines.contains($0.line) }
      }
    }
    if !legend.lines.isEmpty {
      intake.note("legend", "These lines give the seasons their dates: \(listed(legend.lines)).")
    }
    try table.sheet.finish()
    if intake.rows == 0 { intake.warn("no_rows", "No row of the table has a price.") }
  }

  private static func rows(of source: some RowSource) throws -> (all: [TextRow], last: LastRow?) {
    var rows: [TextRow] = []
    var last: LastRow?
    var bytes = 0
    try source.forEachRow { row in
      guard !row.isBlank else { return }
      let copy = TextRow(row)
      rows.append(copy)
      if row.lacksLineEnd { last = LastRow(row) }
      bytes += copy.byteCount
      guard rows.count <= maxRows, bytes <= maxBytes, copy.cells.count <= FirstPriceRow.maxColumns
      else {
        throw Fault.final(
          "A season table is over the limit of 5,000 rows, 2,000 columns or 16 MiB.", line: row.line
        )
      }
    }
    return (rows, last)
  }

  /// Gives the lines that have values.
  private func read(_ rows: [TextRow], headings: HeadingReader) throws -> Set<Int> {
    let table = try TableCells(rows, headings: headings, sheet: sheet, settings: property.settings)
    guard let first = table.blocks.first else { throw Fault("The table has no prices.") }
    intake.sheets.append(first.reading(of: intake.fileName, options: intake.options))
    try checkTitles(of: table, rows: rows, headings: headings)

    let titles = rows[..<first.bodyStart].flatMap(\.distinctTexts)
    let periods = try TablePeriods(
      of: table.cells, titles: titles, sheet: sheet, settings: property.settings)
    intake.sheets[intake.sheets.count - 1].periods = periods.listed
    let values = try TableValues(table.cells, periods: periods, options: intake.options)
    try values.checkOverlaps(in: sheet)
    let priced = values.all.filter { $0.cell.isPrice && !$0.cell.isDash }.map(\.nights).distinct
    try table.remarks.checkClosures(against: priced, in: sheet)
    values.warnOfTwoPrices(to: intake)
    try stage(values.all)
    table.report(periods: periods, headings: headings, to: intake)
    return Set(table.cells.map(\.row.line))
  }

  /// What stands above the prices must agree with how they are read.
  private func checkTitles(of table: TableCells, rows: [TextRow], headings: HeadingReader) throws {
    let currency = property.settings.currency
    if let cell = table.cells.first(where: { !currency.isWritten(as: $0.heading.currency ?? "") }) {
      throw cell.fault(currency.mismatch.message)
    }
    for cell in table.cells {
      try intake.checkDollar(
        in: cell.heading.currency ?? "", against: currency, line: cell.row.line)
      if cell.isPrice {
        try intake.checkDollar(in: cell.text, against: currency, line: cell.row.line)
      }
    }
    let labelColumns = table.blocks.flatMap(\.labelColumns)
    if labelColumns.contains(where: { $0.titles.contains("property") }) {
      throw Fault(
        """
        A season table is for one property. \
        Name it with --property, and skip its column with --column.
        """
      )
    }
    let hasPlainPrices = table.cells.contains { $0.heading.holdsPlainPrice }
    try table.remarks.check(hasPlainPrices: hasPlainPrices, in: intake)
    guard hasPlainPrices else { return }
    let above = rows[..<table.blocks[0].bodyStart] + table.blocks.dropFirst().flatMap(\.headerRows)
    for row in above {
      let texts = row.distinctTexts
      for text in texts {
        // A header such as "Price per week" says what its own column holds, and leaves no doubt.
        let namesValues = headings.column(titled: text) != nil && headings.key(titled: text) == nil
        let headsValues = namesValues && texts.count > 1
        if !headsValues { try intake.options.checkBasis(against: text, line: row.line) }
      }
    }
    for cell in table.cells where cell.heading.content == nil {
      for label in cell.heading.unknown {
        try intake.options.checkBasis(against: label.text, line: cell.row.line)
      }
    }
  }

}
