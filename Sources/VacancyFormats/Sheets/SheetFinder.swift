import Sheets
import VacancyDomain

/// Works out what kind of sheet a file holds, and hands it to that kind's reader.
struct SheetFinder<Source: RowSource> {
  private let intake: Intake
  /// The ways to cut the file into cells: one for each delimiter of text, and one for a workbook.
  private let candidates: [Source]
  private var tops: [SheetTop] = []

  static func read(_ candidates: [Source], into intake: Intake) throws {
    var finder = SheetFinder(intake: intake, candidates: candidates)
    try finder.read()
  }

  private mutating func read() throws {
    for source in candidates {
      // The first reading is the one that stands if no other shows a header, so it is not cut
      // short.
      let rows = tops.isEmpty ? source : source.sample
      tops.append(SheetTop(of: rows, aliases: intake.options.columns))
      if tops.last?.ownHeader?.isCertain == true { break }
    }
    // From the surest reading to the least sure: a plain header in our own names, one in any
    // language, a season table, a wide sheet, and last whatever gives the most useful fault.
    let own = bestLayout(\.ownHeader)
    if let own, own.layout.header.shape == .plain, isEnough(own) { return try read(own) }

    let translated = bestLayout(\.translatedHeader)
    if let translated, translated.layout.header.shape == .plain, translated.layout.isComplete,
      !isTable(translated)
    {
      return try read(translated)
    }
    let allowsTable = translated.map(mayBeTable) ?? true
    if allowsTable, try readTable() { return }
    if let own, isEnough(own) { return try read(own) }

    guard let translated else { throw tops.first?.failure ?? Fault("The sheet is empty.") }
    if let failure = tops[translated.candidate].failure,
      translated.layout.header.shape == .unlikely
    {
      throw failure
    }
    try read(translated)
  }

  private typealias Choice = (candidate: Int, layout: Layout)

  private func bestLayout(_ header: (SheetTop) -> HeaderRow?) -> Choice? {
    let headers = tops.indices.compactMap { index in
      header(tops[index]).map { (index: index, row: $0) }
    }
    guard let best = headers.max(by: { $0.row.rank < $1.row.rank }) else { return nil }
    return (best.index, Layout(best.row, options: intake.options))
  }

  private func read(_ choice: Choice) throws {
    let layout = choice.layout
    if layout["price"] != nil || !layout.dated.isEmpty {
      // A title may say what the prices are for, and so may a column that is not read.
      for row in tops[choice.candidate].rows where row.line != layout.header.line {
        let isTitle = row.line < layout.header.line
        let texts = isTitle ? row.distinctTexts : layout.unplaced.map { row[$0] }
        try intake.options.checkBasis(againstNote: texts.joined(separator: " "), line: row.line)
      }
    }
    try Sheet.read(candidates[choice.candidate], layout: layout, into: intake)
  }

  /// Whether our own names alone make a sheet that can load.
  private func isEnough(_ choice: Choice) -> Bool {
    let layout = choice.layout
    guard layout.isComplete, !hasLoosePeriods(choice) else { return false }
    if layout.unplaced.isEmpty || layout["room"] != nil || layout["property"] != nil { return true }
    // No column gives the room type, so those that are not understood may each be for one.
    if intake.options.priceBasis != nil, namesRooms(layout) { return false }
    let holdsOnlyLabels = Set(layout.indices.keys).subtracting(Layout.keys) == ["label"]
    if holdsOnlyLabels || layout["plan"] != nil || intake.options.room != nil { return true }
    // Otherwise it loads only if there is one room type to mean.
    return settings.map { $0.rooms.count == 1 } ?? true
  }

  private func isTable(_ choice: Choice) -> Bool {
    let layout = choice.layout
    guard !layout.isBookings else { return false }
    if hasLoosePeriods(choice) { return true }
    return layout["room"] == nil && layout["property"] == nil && namesRooms(layout)
  }

  /// A wide sheet may be the top of a table whose periods have their first and last days in two
  /// rows.
  private func mayBeTable(_ choice: Choice) -> Bool {
    let layout = choice.layout
    if layout.header.shape == .plain { return !layout.isBookings && layout["property"] == nil }
    guard layout.isComplete, let dated = layout.dated.first else { return true }
    // Under a wrong delimiter, a whole row such as "May 2027,2" reads as one date.
    guard layout.header.titles.count > 1 else { return true }
    let others = tops[choice.candidate].rows.filter { $0.line != layout.header.line }
    return layout["property"] == nil && others.contains { DateText($0[dated]) != nil }
  }

  private func namesRooms(_ layout: Layout) -> Bool {
    let headings = HeadingReader(settings, options: intake.options)
    return layout.unplaced.contains { headings.heading(layout.header.titles[$0]).room != nil }
  }

  /// Whether its dates are as only a season table takes them: ranges in one cell, with no year, in
  /// a legend, or under sections.
  private func hasLoosePeriods(_ choice: Choice) -> Bool {
    let layout = choice.layout
    guard !layout.isBookings, layout.dated.isEmpty, layout["property"] == nil else { return false }
    guard let index = layout["date"] ?? layout["from"] ?? layout["period"] ?? layout["season"]
    else { return false }
    let isNamed = index == layout["period"] || index == layout["season"]
    let rows = tops[choice.candidate].rows.filter { $0.line > layout.header.line }
    let texts = rows.map { $0[index] }.filter { DateText($0) == nil }
    if isNamed, texts.count < rows.count { return true }
    guard !texts.isEmpty else { return false }
    let headings = HeadingReader(settings, options: intake.options)
    if isNamed, !headings.readLegend(in: tops[choice.candidate].rows).seasons.isEmpty {
      return true
    }
    return texts.contains { text in
      let heading = headings.heading(text)
      let isSection = heading.room != nil || heading.plan != nil
      guard heading.season == nil else { return false }
      return !heading.periods.isEmpty || (isSection && isNamed)
    }
  }

  private func readTable() throws -> Bool {
    // Without a property there are no names to look for, but periods still show a table, which then
    // asks for one.
    let headings = HeadingReader(settings, options: intake.options)
    // Under a wrong delimiter, a price such as 70,00 also falls into cells. The right one shows
    // more of the header.
    let blocks = tops.indices.compactMap { index -> (index: Int, block: TableBlock)? in
      let rows = headings.readLegend(in: tops[index].rows).otherRows
      return TableBlock(in: rows[...], headings: headings).map { (index: index, block: $0) }
    }
    guard let best = blocks.max(by: { $0.block.understoodCount < $1.block.understoodCount }) else {
      return false
    }
    try SeasonTable.read(candidates[best.index], headings: headings, into: intake)
    return true
  }

  /// Those of the property that a sheet with no column for it would be for.
  private var settings: Property? { try? intake.property(nil).settings }
}
