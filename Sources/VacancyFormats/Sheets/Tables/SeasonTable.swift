import Sheets
import VacancyDomain

/// Reads a price list as hotels print it: periods down and room types across, or the other way
/// round.
///
/// It is read whole, since a period's last night depends on where the others start.
struct SeasonTable {
  private static let maxRows = 5000
  private static let maxBytes = 16 << 20

  private let sheet: Sheet
  private let intake: Intake
  private let property: NamedProperty
  private let priceWords: ValueMap
  /// Holds a cell while it is read, and the price per person beside a supplement.
  private let scratch = SheetRow()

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
      rows.append(TextRow(row))
      if row.lacksLineEnd { last = LastRow(row) }
      bytes += rows[rows.count - 1].byteCount
      guard rows.count <= maxRows, bytes <= maxBytes,
        rows[rows.count - 1].cells.count <= FirstPriceRow.maxColumns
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
    if table.blocks.contains(where: { block in
      block.labelColumns.contains { $0.titles.contains("property") }
    }) {
      throw Fault(
        """
        A season table is for one property. \
        Name it with --property, and skip its column with --column.
        """
      )
    }
    let hasPlainPrices = table.cells.contains { $0.heading.content ?? "price" == "price" }
    try table.remarks.check(hasPlainPrices: hasPlainPrices, in: intake)
    guard hasPlainPrices else { return }
    let above = rows[..<table.blocks[0].bodyStart] + table.blocks.dropFirst().flatMap(\.headerRows)
    for row in above {
      let texts = row.distinctTexts
      for text in texts {
        // A header such as "Price per week" says what its own column holds, and leaves no doubt.
        let headsValues =
          texts.count > 1 && headings.column(titled: text) != nil
          && headings.key(titled: text) == nil
        if !headsValues { try intake.options.checkBasis(against: text, line: row.line) }
      }
    }
    for cell in table.cells where cell.heading.content == nil {
      for label in cell.heading.unknown {
        try intake.options.checkBasis(against: label.text, line: cell.row.line)
      }
    }
  }

  private func stage(_ values: [TableValue]) throws {
    for value in values { try sheet.conventions.observe(amount: load([value.cell])[0]) }
    sheet.conventions.isSurveyed = true

    let perPerson = values.filter { value in
      guard case .price(.person, let guests) = value.target.content else { return false }
      return guests ?? 2 == 2
    }
    let bases = Dictionary(grouping: perPerson) {
      [$0.target.room, $0.target.plan, "\($0.nights)"]
    }
    var subjects: [[String?]: Subject] = [:]
    for value in values {
      let key = [value.target.room, value.target.plan]
      let subject =
        subjects[key] ?? Subject(property, room: key[0] ?? "", plan: key[1] ?? "", intake: intake)
      subjects[key] = subject
      do {
        try intake.addition {
          try stage(value, of: subject, beside: bases[key + ["\(value.nights)"], default: []])
        }
      } catch let fault as Fault {
        // A room type or a plan that is not named would be missed for every cell.
        guard fault.column == nil else { throw fault }
        try sheet.refuse(locate(fault, at: value))
      }
    }
  }

  /// `bases` are the prices per person for the same product and period.
  private func stage(_ value: TableValue, of subject: Subject, beside bases: [TableValue]) throws {
    let writer = RateWriter(sheet)
    let season = value.cell.heading.periods.isEmpty ? value.cell.heading.season : nil
    let dates = { (weekdays: Weekdays) in
      try Dates(from: value.nights.lowerBound, to: value.nights.upperBound, weekdays: weekdays)
        .inSeason(season, among: [value.nights])
    }
    guard value.target.content == .singleSupplement else {
      let cell = try load([value.cell])[0]
      if case .price(let basis, _) = value.target.content {
        try checkUnit(of: value.cell, against: basis)
      }
      if !cell.isEmpty {
        try writer.set(value.target.content, to: cell, of: subject, on: dates(value.weekdays))
      }
      return
    }
    guard !bases.isEmpty || intake.options.priceBasis == .person else {
      let message: Message =
        """
        A supplement is added to a price per person. \
        If the table holds those, pass --as price_per_person.
        """
      throw Fault.doubt(message, option: "as", choices: ["price_per_person"])
    }
    for base in bases where !base.weekdays.isDisjoint(with: value.weekdays) {
      let cells = try load([value.cell, base.cell])
      guard !cells[0].isEmpty, !cells[1].isEmpty else { continue }
      let nights = try dates(base.weekdays.intersection(value.weekdays))
      try writer.setSingle(supplement: cells[0], perPerson: cells[1], of: subject, on: nights)
    }
  }

  private func checkUnit(of cell: TableCell, against basis: ImportOptions.PriceBasis) throws {
    let price = PrintedPrice(cell.text)
    guard priceWords[cell.text] == nil, !price.fits(basis) else { return }
    let stated = ImportOptions.PriceBasis(suggestedBy: price.unit) ?? .night
    let message: Message =
      """
      This is a \(stated.rawValue), and would be read as a \(basis.rawValue). \
      Pass --as \(stated.rawValue).
      """
    throw Fault.doubt(message, option: "as", choices: [stated.rawValue])
  }

  /// The cells as readers take them, until the next call.
  private func load(_ cells: [TableCell]) throws -> SheetRow {
    scratch.start(line: 0)
    for cell in cells {
      let mapped = priceWords[cell.text]
      let text = mapped ?? cell.plainText
      try scratch.append(text, isNumber: mapped == nil && cell.row.holdsNumber(in: cell.column))
    }
    return scratch
  }

  /// A word in place of a price, such as "closed" or "on request", can be mapped to `-` or to
  /// nothing.
  private func locate(_ fault: Fault, at value: TableValue) -> Fault {
    let text = value.cell.text
    var located = fault
    if scratch[0].isErrorValue {
      located = Cell.errorValue
    } else if value.target.content.isPrice, !text.contains(where: \.isNumber) {
      located = .unplaced(
        text, in: "price", "This is not an amount. As -, it would clear the price.", choices: ["-"])
    }
    let position = value.cell.fault("")
    located.line = position.line
    located.column = position.column
    located.value = position.value
    return located
  }
}
