import Sheets
import VacancyDomain

/// The texts in and around a season table that are neither values nor labels that place them.
///
/// One that changes what the prices mean is either followed or refused.
struct TableRemarks {
  private var texts: [(text: String, line: Int)] = []
  /// What a note such as "Minimum stay: 2 nights" says of the whole table.
  private var generalLimits: [String: Int] = [:]

  /// Takes a title, or a row that is not read. If the sheet has several tables, it may be for any.
  mutating func add(note row: TextRow, isForAll: Bool, headings: HeadingReader) {
    let text = row.distinctTexts.joined(separator: " ")
    if isForAll, case let heading = headings.heading(text), heading.isOnlyStayLimits {
      generalLimits.merge(heading.stayLimits, uniquingKeysWith: max)
    } else {
      add(text, line: row.line)
    }
  }

  mutating func add(_ text: String, line: Int) { texts.append((text, line)) }

  /// A cell for each limit on stays that the labels of a price give, or else a note.
  func limitCells(beside cells: [TableCell]) -> [TableCell] {
    // A row or a column of limits has the last word.
    let listed = Set(cells.compactMap { $0.heading.content?.prefix("min_stay".count) })
    let general = generalLimits.filter { !listed.contains($0.key[...]) }
    return cells.filter { $0.isPrice && !$0.isDash }.flatMap { price in
      let limits = price.heading.stayLimits.merging(general) { own, _ in own }
      return limits.sorted { $0.key < $1.key }.map { column, nights in
        var cell = price
        cell.text = String(nights)
        cell.heading.content = column
        cell.heading.guests = nil
        return cell
      }
    }
  }

  func check(hasPlainPrices: Bool, in intake: Intake) throws {
    var seen: Set<String> = []
    for (text, line) in texts where seen.insert(text).inserted {
      if hasPlainPrices { try intake.options.checkBasis(againstNote: text, line: line) }
      if let advice = advice(on: text) { try refuse(text, line: line, advice: advice, in: intake) }
    }
  }

  /// A note that closes some dates matters only where the table prices them.
  func checkClosures(against priced: [ClosedRange<Day>], in sheet: Sheet) throws {
    // A period with no year may start in any that is priced, or in the one before.
    let firstYears = priced.map(\.lowerBound.parts.year)
    let years = Set(firstYears + firstYears.map { $0 - 1 } + priced.map(\.upperBound.parts.year))
    func isPriced(_ period: PeriodText) -> Bool {
      let candidates = period.statedYear.map { [$0] } ?? years
      return candidates.contains { year in
        guard let order = try? sheet.conventions.order(of: period, year: year) else { return true }
        guard let nights = period.nights(order: order, startingIn: year) else { return false }
        return priced.contains(where: nights.overlaps)
      }
    }
    for (text, line) in texts where Self.periodsClosed(by: text).contains(where: isPriced) {
      try refuse(
        text, line: line, advice: "Set stop_sell on those nights, in a rate sheet.",
        in: sheet.intake)
    }
  }

  private func refuse(_ text: String, line: Int, advice: Message, in intake: Intake) throws {
    guard !intake.options.force else { return }
    var fault = Fault.forcible(
      "This rule cannot be placed, so the prices would sell without it. \(advice)", line: line)
    fault.value = text.excerpt
    try intake.refuse(fault)
  }

  /// How to state the rule on stays that a text holds, if it holds one.
  private func advice(on text: String) -> Message? {
    if Weekdays.isChangeover(text) {
      return "Set closed_to_arrival and closed_to_departure on the other days, in a rate sheet."
    }
    guard StayLimitText.isMentioned(in: text) else { return nil }
    return "Write it beside a period's dates, as in '1 Jul - 31 Aug (minimum 7 nights)'."
  }

  private static let closedWords = SheetLanguage.everyWord(\.closed)

  /// Reads "Closed 1 - 15 May". With more words, it is about the pool or the restaurant.
  private static func periodsClosed(by text: String) -> [PeriodText] {
    let words = text.split { $0.isWhitespace || $0 == ":" }
    let rest = words.filter { !closedWords.contains($0.folded) }
    guard rest.count < words.count else { return [] }
    return PeriodParser.periods(in: rest.joined(separator: " ")) ?? []
  }
}
