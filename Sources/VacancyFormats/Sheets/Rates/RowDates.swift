import Sheets
import VacancyDomain

/// Reads the nights that a row of rates is for.
struct RowDates {
  private static let maxRemembered = 1000

  private let sheet: Sheet
  private let columns: (date: Int?, from: Int?, to: Int?, days: Int?, season: Int?)
  private let languages: Set<Int>
  private var knownWeekdays: [String: Weekdays] = [:]
  /// By the property's key and the season's index.
  private var knownSeasons: [String: [ClosedRange<Day>]] = [:]

  init(_ sheet: Sheet, layout: Layout) {
    self.sheet = sheet
    columns = (
      layout["date"], layout["from"], layout["to"], layout["days"],
      layout["season"] ?? layout["period"]
    )
    languages = layout.vocabulary.languages(of: layout.header.names.compactMap(\.self))
  }

  @inline(__always)
  mutating func weekdays(of row: SheetRow) throws -> Weekdays {
    let sheet = sheet
    return try sheet.cell(columns.days, of: row) { try weekdays(in: $0.written) } ?? .all
  }

  /// Where a row has dates too, its season is only a name for them.
  @inline(__always)
  func namesSeason(_ row: SheetRow) -> Bool {
    !row[columns.season].isEmpty && row[columns.date].isEmpty && row[columns.from].isEmpty
      && row[columns.to].isEmpty
  }

  @inline(__always)
  func dates(of row: SheetRow, on weekdays: Weekdays) throws -> Dates {
    let date = try day(columns.date, of: row)
    let from = try day(columns.from, of: row)
    let to = try day(columns.to, of: row)
    do {
      let hasBothKinds = date != nil && (from != nil || to != nil)
      guard !hasBothKinds, let first = date ?? from, let last = date ?? to else {
        if columns.season == nil { throw Fault("The row needs a date, or both from and to.") }
        throw Fault("The row needs a date, or both from and to, or a season.")
      }
      return try Dates(from: first, to: last, weekdays: weekdays)
    } catch let fault as Fault {
      let hasGoodStart = from.map((Dates.earliest...Dates.latest).contains) ?? false
      let faultyEnd = hasGoodStart ? columns.to : columns.from
      let rangeColumn = date == nil ? faultyEnd : nil
      throw sheet.locate(fault, at: rangeColumn ?? columns.date ?? columns.season ?? 0, of: row)
    }
  }

  mutating func seasonDates(of row: SheetRow, on weekdays: Weekdays, at property: NamedProperty)
    throws -> [Dates]
  {
    let name = row[columns.season].text
    guard let season = property.settings.seasonIndex(named: name) else {
      throw sheet.locate(property.settings.unknownSeason(name), at: columns.season ?? 0, of: row)
    }
    let key = "\(property.code.key) \(season)"
    let runs = knownSeasons[key] ?? sheet.intake.nights(ofSeason: season, at: property.settings)
    if knownSeasons.count >= Self.maxRemembered { knownSeasons = [:] }
    knownSeasons[key] = runs
    return try runs.map { run in
      let dates = try Dates(from: run.lowerBound, to: run.upperBound, weekdays: weekdays)
      return dates.inSeason(season, among: runs)
    }
  }

  @inline(__always)
  private func day(_ index: Int?, of row: SheetRow) throws -> Day? {
    try sheet.cell(index, of: row) { try sheet.conventions.day($0) }
  }

  private mutating func weekdays(in text: String) throws -> Weekdays {
    if let known = knownWeekdays[text] { return known }
    do {
      let days = try Weekdays(text, preferring: languages)
      if knownWeekdays.count < Self.maxRemembered { knownWeekdays[text] = days }
      return days
    } catch let fault as Fault {
      throw Fault.unplaced(text, in: "days", fault.message, choices: [])
    }
  }
}
