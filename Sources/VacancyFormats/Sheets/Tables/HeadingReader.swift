import Foundation
import Sheets
import VacancyDomain

/// Tells what each label of a season table stands for.
final class HeadingReader {
  private static let maxLabelBytes = 1000

  private static let exceptingWords = SheetLanguage.everyWord(\.excepting)
  private static let listWords = SheetLanguage.everyWord(\.and)
  /// The titles under which a bare number is a date.
  static let dateTitles: Set = ["date", "from", "to"]

  /// Those that the table's titles are written in, as indices in `SheetLanguage.all`.
  var languages: Set<Int> = [] { didSet { known = [:] } }
  /// The dates that the sheet itself gives its seasons, as in `SeasonLegend.seasons`.
  private var legend: [String: Heading] = [:] { didSet { known = [:] } }
  var serialEpoch = DateSystem.from1900.epoch

  private let settings: Property?
  private let renamed: [String: String?]
  private let maps: [(column: String, words: ValueMap)]
  private var known: [String: Heading] = [:]

  init(_ settings: Property?, options: ImportOptions) {
    self.settings = settings
    renamed = ColumnAlias.byKey(options.columns)
    maps = ["room", "plan", "season", "period", "days"].map {
      ($0, ValueMap(for: $0, options: options))
    }
  }

  /// Finds the legend among some rows, and from then on reads its names as their dates.
  func readLegend(in rows: [TextRow]) -> SeasonLegend {
    legend = [:]
    let found = SeasonLegend(in: rows, headings: self)
    legend = found.seasons
    return found
  }

  /// Our name for the column that a text is the title of, such as `from` or `price`.
  func column(titled text: String) -> String? {
    // Seasons and room types are often lettered, and "A" is also a word for "to".
    guard (2...Self.maxLabelBytes).contains(text.utf8.count) else { return nil }
    guard let name = renamed[Vocabulary.key(text)] ?? text else { return nil }
    return Vocabulary.rates(.translated).column(name)
  }

  /// The same, for a title over labels and not over values.
  func key(titled text: String) -> String? {
    column(titled: text).flatMap { Layout.keys.contains($0) ? $0 : nil }
  }

  /// Whether a cell could be a price, and is no date such as `01.03.`.
  func isAmount(_ text: String) -> Bool {
    var text = PrintedPrice(text).amount
    guard let unit = text.withUTF8({ NumberText($0)?.unit }) else { return false }
    let isCurrency = { [settings] (word: Substring) in
      Currency.isNamed(by: word) || settings?.currency.isWritten(as: String(word)) == true
    }
    guard unit.split(separator: " ").allSatisfy(isCurrency) else { return false }
    let hasLeadingZero = text.count > 1 && text.hasPrefix("0") && !text.hasPrefix("0.")
    let looksDated = hasLeadingZero || text.hasSuffix(".")
    return !looksDated || PeriodParser.periods(in: text) == nil
  }

  /// Whether a sentence has a number beside a currency, as "Final cleaning £40" does.
  func namesMoney(in sentence: String) -> Bool {
    let words = sentence.split(whereSeparator: \.isWhitespace).map(String.init)
    let pairs = zip(words, words.dropFirst()).map { "\($0) \($1)" }
    return (words + pairs).contains { text in
      isAmount(text) && text.contains { $0.isLetter || $0.isCurrencySymbol }
    }
  }

  /// Whether a cell was meant as a price, even if it is not a plain one, as "from €70" is not.
  func mentionsAmount(_ text: String) -> Bool {
    text.contains(where: \.isCurrencySymbol) && text.contains(where: \.isNumber)
      && !heading(text).hasTime
  }

  /// What one label says, below or beside some titles.
  func heading(_ text: String, under titles: Set<String> = []) -> Heading {
    guard !text.isEmpty else { return Heading() }
    if titles.contains("guests"), let guests = Int(text) { return Heading(guests: guests) }
    if !titles.isDisjoint(with: Self.dateTitles), let date = date(in: text) { return date }
    if titles.contains("plan"), let plan = name(text, of: "plan") { return plan }
    var heading = known[text] ?? read(text)
    known[text] = heading
    if !heading.hasTime, !heading.hasSubject, heading.currency == nil {
      let kinds = ["room", "plan", "days", "guests", "currency", "from", "to"]
      let expected = kinds.first(where: titles.contains)
      heading.unknown = heading.unknown.map { ($0.text, $0.expected ?? expected) }
    }
    return heading
  }

  /// Under a title such as "from", even what looks like an amount is a date.
  private func date(in text: String) -> Heading? {
    let serial = DateText.serialDay(text, from: serialEpoch)?.description
    return PeriodParser.periods(in: serial ?? text).map {
      Heading(periods: $0, periodTexts: [text])
    }
  }

  private func read(_ text: String) -> Heading {
    let unknown = Heading(unknown: [(text, nil)])
    guard text.utf8.count <= Self.maxLabelBytes else { return unknown }
    if case .some(nil) = renamed[Vocabulary.key(text)] { return Heading(isSkipped: true) }
    for (column, words) in maps {
      guard let ours = words[text] else { continue }
      if ours == "-" { return Heading(isSkipped: true) }
      return name(ours, of: column) ?? wholeHeading(ours) ?? Heading(unknown: [(text, column)])
    }
    if !legend.isEmpty, let dates = legend[SeasonLegend.key(text)] { return dates }
    if let heading = wholeHeading(text) ?? wholeHeading(text.withoutFootnoteMark) { return heading }
    if let limit = StayLimitText(in: text) {
      var heading = limit.rest.isEmpty ? Heading() : read(limit.rest)
      heading.merge(Heading(stayLimits: [limit.column: limit.nights]))
      return heading
    }
    guard Self.exceptingWords.isDisjoint(with: text.foldedWords) else {
      return Heading(unknown: [(text, "season")])
    }

    return heading(ofParts: text) ?? unknown
  }

  /// Reads a label such as "High season (1 Jul - 31 Aug)" or "Suite, 2 persons".
  private func heading(ofParts text: String) -> Heading? {
    var heading = Heading()
    let parts = Self.pieces(of: text) { "():[]".contains($0) }
    for part in parts.flatMap(headings(ofPart:)) { heading.merge(part) }
    // What is left over must not be a period that was misspelled.
    let hasLostDates = heading.unknown.contains { label in
      let numbers = label.text.split { !$0.isNumber }
      return numbers.count > 1
    }
    if hasLostDates, heading.hasTime { return Heading(unknown: [(text, "season")]) }
    return heading.hasTime || heading.hasSubject ? heading : nil
  }

  private func headings(ofPart part: String) -> [Heading] {
    if let heading = wholeHeading(part) { return [heading] }
    return Self.pieces(of: part, at: \.isNewline).map(heading(ofLine:))
  }

  private func heading(ofLine line: String) -> Heading {
    wholeHeading(line) ?? namedPeriod(line) ?? heading(ofList: line)
  }

  /// What a text stands for, if all of it is one thing.
  private func wholeHeading(_ text: String) -> Heading? {
    for column in ["room", "plan", "season"] {
      if let named = name(text, of: column) { return named }
    }
    if let column = column(titled: text) {
      // "Rooms" is more likely to stand over the room types than over counts of them.
      guard column != "rooms" || renamed[Vocabulary.key(text)] != nil else { return nil }
      let currency = Vocabulary.withoutCurrency(text)?.currency
      return Heading(content: Layout.keys.contains(column) ? nil : column, currency: currency)
    }
    if Currency.isNamed(by: text), DateText.month(named: text.folded) == nil {
      return Heading(currency: text)
    }
    if !isAmount(text), let periods = periods(in: text) {
      return Heading(periods: periods, periodTexts: [text])
    }
    if let weekdays = try? Weekdays(text, preferring: languages), !Weekdays.isChangeover(text) {
      return Heading(weekdays: weekdays)
    }
    if let guests = Self.guests(in: text) { return Heading(guests: guests) }
    // A dash or a word between the two dates of a period.
    let isJoiner = ["-", "–", "—"].contains(text) || PeriodParser.isRangeWord(text)
    return isJoiner ? Heading() : nil
  }

  /// A date with a time of day, as a workbook may give it, is a period too.
  private func periods(in text: String) -> [PeriodText]? {
    if let periods = PeriodParser.periods(in: text) { return periods }
    guard case .day(let day) = DateText(text) else { return nil }
    return PeriodParser.periods(in: day.description)
  }

  private func name(_ text: String, of column: String) -> Heading? {
    guard let settings else { return nil }
    let name = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    switch column {
    case "room" where name == "*": return Heading(room: name)
    case "room":
      return (try? settings.room(named: name)).map { Heading(room: settings.rooms[$0].code.text) }
    case "plan":
      return (try? settings.plan(named: name)).map { Heading(plan: settings.plans[$0].code.text) }
    case "season", "period": return settings.seasonIndex(named: name).map { Heading(season: $0) }
    default: return nil
    }
  }

  /// A name and then a range, as in "Hauptsaison 01.07.–31.08.".
  private func namedPeriod(_ text: String) -> Heading? {
    let words = text.split(separator: " ")
    let start = words.firstIndex { word in
      word.first?.isNumber == true || word.foldedWords.first.flatMap(DateText.month(named:)) != nil
    }
    guard let start, start > 0, let last = words[start - 1].last, !",;+&".contains(last) else {
      return nil
    }
    guard !Self.listWords.contains(words[start - 1].folded) else { return nil }
    let dates = words[start...].joined(separator: " ")
    guard let periods = PeriodParser.periods(in: dates) else { return nil }
    // Before a month alone, a word such as "mid" would change the meaning.
    guard periods.allSatisfy({ !$0.isSingleDay && !$0.first.isWholeMonth }) else { return nil }
    let beforeDates = words[..<start].joined(separator: " ")
    let name = beforeDates.trimmingCharacters(in: CharacterSet(charactersIn: " -–"))
    var heading = wholeHeading(name) ?? Heading(unknown: [(name, nil)])
    heading.merge(Heading(periods: periods, periodTexts: [dates]))
    return heading
  }

  /// Labels with commas or slashes between them, or a room type with its guests after it. All must
  /// be known.
  private func heading(ofList text: String) -> Heading {
    let words = text.split(separator: " ")
    let lastNumber = words.lastIndex { $0.first?.isNumber == true } ?? 0
    let withGuests = [words[..<lastNumber], words[lastNumber...]].map { $0.joined(separator: " ") }
    let parted = Self.pieces(of: text.replacing(" - ", with: ","), at: { ",/".contains($0) })
    for pieces in [parted, withGuests] where pieces.count > 1 {
      let parts = pieces.compactMap(wholeHeading)
      let namesOneRoom = parts.count { $0.room != nil } <= 1 && parts.count { $0.plan != nil } <= 1
      let areAllKnown = parts.count == pieces.count
      let namesTime = parts.contains(where: \.hasTime) || Weekdays.isChangeover(text)
      guard areAllKnown, namesOneRoom, !namesTime else { continue }
      return parts.reduce(into: Heading()) { $0.merge($1) }
    }
    return Heading(unknown: [(text, nil)])
  }

  private static func pieces(of text: String, at isSeparator: (Character) -> Bool) -> [String] {
    let pieces = text.split(whereSeparator: isSeparator)
    return pieces.map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
  }

}
