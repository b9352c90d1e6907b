import Sheets
import VacancyDomain

/// The nights that each period and season of a table stands for.
struct TablePeriods {
  /// A label's dates, or its season.
  enum Label: Hashable {
    case dates([PeriodText])
    case season(Int)

    init?(_ heading: Heading) {
      if !heading.periods.isEmpty {
        self = .dates(heading.periods)
      } else if let season = heading.season {
        self = .season(season)
      } else {
        return nil
      }
    }
  }

  /// In the table's order, for the report.
  private(set) var listed: [SheetReading.Period] = []
  /// The days on which one period ends and the next begins.
  private(set) var sharedDays: [Day] = []

  /// The day on which the list starts, if some periods with no year are read as in the next.
  private(set) var startBeforeNewYear: Day?

  private var runs: [Label: [ClosedRange<Day>]] = [:]

  /// `titles` are the texts above the table, in which a year may be found to suggest.
  init(of cells: [TableCell], titles: [String], sheet: Sheet, settings: Property) throws {
    var seen: Set<Label> = []
    // Each label, with the first cell that has it.
    var firsts: [(label: Label, cell: TableCell)] = []
    for cell in cells {
      if let label = Label(cell.heading), seen.insert(label).inserted {
        firsts.append((label, cell))
      }
    }
    for (_, cell) in firsts {
      for period in cell.heading.periods {
        sheet.conventions.order.admits(period.evidence, from: Self.written(cell))
      }
    }
    for (label, cell) in firsts {
      do {
        if case .season(let season) = label {
          runs[label] = sheet.intake.nights(ofSeason: season, at: settings)
        } else {
          runs[label] = try Self.nights(of: cell.heading.periods, titles: titles, sheet: sheet)
        }
      } catch var fault as Fault {
        fault.value = Self.written(cell).excerpt
        fault.line = cell.row.line
        try sheet.refuse(fault)
      }
    }
    try runIntoNextYear(among: firsts.map(\.label), sheet: sheet)
    if Self.areWeekly(cells, options: sheet.intake.options) { stretchSingleDaysToWeeks() }
    giveSharedDaysToLaterPeriods()
    for (label, cell) in firsts {
      var written = Self.written(cell)
      if case .season(let season) = label { written = settings.seasons[season].name }
      listed += runs[label, default: []].map { SheetReading.Period(written: written, nights: $0) }
    }
  }

  subscript(heading: Heading) -> [ClosedRange<Day>] { Label(heading).flatMap { runs[$0] } ?? [] }

  private static func written(_ cell: TableCell) -> String {
    let all = cell.heading.periodTexts.joined(separator: ", ")
    return all.split(whereSeparator: \.isNewline).joined(separator: " ")
  }

  /// In a list such as "1.3.-30.6., 1.9.-31.10.2027", a period with no year comes before the next
  /// that has one.
  private static func nights(of periods: [PeriodText], titles: [String], sheet: Sheet) throws
    -> [ClosedRange<Day>]
  {
    var runs: [ClosedRange<Day>] = []
    for period in periods.reversed() {
      let next = runs.first?.lowerBound
      guard let year = period.statedYear ?? sheet.intake.options.year ?? next?.parts.year else {
        let years = titles.flatMap { $0.matches(of: /20[0-9][0-9]/).map { String($0.0) } }.distinct
        let message: Message =
          "It has no year. Pass the year in which it starts, as in --year \(years.first ?? "2027")."
        throw Fault.doubt(message, option: "year", choices: years)
      }
      var run = try nights(of: period, startingIn: year, sheet: sheet)
      let borrowsYear = period.statedYear == nil && sheet.intake.options.year == nil
      if borrowsYear, let next, run.lowerBound > next {
        run = try nights(of: period, startingIn: year - 1, sheet: sheet)
      }
      runs.insert(run, at: 0)
    }
    return runs
  }

  private static func nights(of period: PeriodText, startingIn year: Int, sheet: Sheet) throws
    -> ClosedRange<Day>
  {
    let order = try sheet.conventions.order(of: period, year: year)
    guard let nights = period.nights(order: order, startingIn: year) else {
      throw Fault(
        """
        This is not a period. Its ends must be real days, and the first must not come after the \
        last.
        """
      )
    }
    _ = try Dates(from: nights.lowerBound, to: nights.upperBound)
    return nights
  }

  private static func areWeekly(_ cells: [TableCell], options: ImportOptions) -> Bool {
    let contents = Set(cells.map { $0.heading.content ?? "price" })
    if contents.contains("price") { return options.priceBasis == .week }
    return contents.contains("price_per_week")
  }

  /// A list of weekly prices may give only the day on which each week starts.
  private mutating func stretchSingleDaysToWeeks() {
    let all = runs.values.joined()
    let starts = Set(all.map(\.lowerBound)).sorted()
    let areWeeksApart = zip(starts, starts.dropFirst()).allSatisfy { earlier, later in
      later - earlier >= 7
    }
    guard areWeeksApart, all.allSatisfy({ $0.count == 1 }) else { return }
    for (label, days) in runs {
      guard case .dates = label else { continue }
      runs[label] = days.map { $0.lowerBound...$0.lowerBound + 6 }
    }
  }

  /// `--year` is the year in which the list starts, and a winter list runs on into the next.
  private mutating func runIntoNextYear(among labels: [Label], sheet: Sheet) throws {
    guard let year = sheet.intake.options.year else { return }
    let inYear = labels.compactMap { label -> [ClosedRange<Day>]? in
      guard case .dates = label else { return nil }
      return runs[label]?.filter { $0.lowerBound.parts.year == year }
    }
    guard let start = TableYears(labels: inYear.filter { !$0.isEmpty }).start else { return }
    for label in labels {
      guard case .dates(let periods) = label, let nights = runs[label] else { continue }
      runs[label] = try zip(periods, nights).map { period, run in
        guard period.statedYear == nil, run.lowerBound < start else { return run }
        startBeforeNewYear = start
        return try Self.nights(of: period, startingIn: year + 1, sheet: sheet)
      }
    }
  }

  /// Price lists often give a period from arrival to departure, so that it ends on the day that the
  /// next begins.
  private mutating func giveSharedDaysToLaterPeriods() {
    let starts = Set(runs.values.joined().filter { $0.count > 1 }.map(\.lowerBound))
    var shared: Set<Day> = []
    for (label, nights) in runs {
      guard case .dates = label else { continue }
      runs[label] = nights.map { run in
        guard run.count > 1, starts.contains(run.upperBound) else { return run }
        shared.insert(run.upperBound)
        return run.lowerBound...run.upperBound - 1
      }
    }
    sharedDays = shared.sorted()
  }
}
