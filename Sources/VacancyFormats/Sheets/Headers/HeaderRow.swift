import Sheets
import VacancyDomain

/// One of a sheet's first rows, as a candidate for its header.
struct HeaderRow {
  enum Shape: Int, Comparable {
    case unlikely
    /// It has a column for each date.
    case wide
    /// It names the columns that hold the dates.
    case plain

    static func < (left: Shape, right: Shape) -> Bool { left.rawValue < right.rawValue }
  }

  /// No name is this long, and so a long cell costs no time.
  private static let maxNameLength = 200

  let line: Int
  let dialect: Vocabulary.Dialect
  /// As they were written.
  let titles: [String]
  /// After `--column`. `nil` for one that it skips.
  let names: [String?]
  /// The columns that `--column` names.
  let renamed: Set<Int>
  /// The columns that are headed by a date, or by a spreadsheet's number for one.
  let datedColumns: [Int]
  let shape: Shape
  /// No later row could be a better header.
  let isCertain: Bool
  /// It has no column that could hold values, as over a price list's legend of seasons.
  let namesOnlyKeys: Bool
  /// The row with the highest is the header: by shape, then by the cells that are understood, then
  /// by those with words.
  let rank: (shape: Shape, understood: Int, words: Int)

  init(_ row: TextRow, aliases: [ColumnAlias], dialect: Vocabulary.Dialect) {
    let titles = row.cells
    let shortened = titles.map { String($0.prefix(Self.maxNameLength)) }
    let ours = ColumnAlias.byKey(aliases)
    let given = shortened.map { ours.isEmpty ? nil : ours[Vocabulary.key($0)] }
    line = row.line
    self.dialect = dialect
    self.titles = titles
    names = zip(given, shortened).map { $0 ?? $1 }
    renamed = Set(given.indices.filter { given[$0] != nil })

    // What each name stands for, in a rate sheet and in a booking sheet.
    let vocabularies = [Vocabulary.rates(dialect), Vocabulary.bookings(dialect)]
    let known = names.compactMap(\.self).map { name in vocabularies.compactMap { $0.column(name) } }
    let knownCount = known.count { !$0.isEmpty }
    let columns = Set(known.joined())
    let namesDates = !columns.isDisjoint(with: ["date", "from", "check_in"])
    let namesSeason =
      !columns.isDisjoint(with: ["season", "period"]) && !columns.isSubset(of: Layout.keys)

    var dated = titles.indices.filter { DateText(titles[$0]) != nil }
    if dated.isEmpty, !columns.isEmpty, columns.isSubset(of: Layout.subjectKeys) {
      dated = titles.indices.filter { DateText.serialDay(titles[$0]) != nil }
    }
    datedColumns = dated

    let isAllDates = dated.count == titles.count { !$0.isEmpty }
    let hasDateColumns = !columns.isDisjoint(with: ["date", "from", "to"])
    if dated.isEmpty, knownCount >= 2, namesDates || namesSeason {
      shape = .plain
    } else if !dated.isEmpty, knownCount > 0 || isAllDates, !hasDateColumns {
      shape = .wide
    } else {
      shape = .unlikely
    }
    isCertain = shape == .plain && namesDates
    namesOnlyKeys = knownCount == titles.count && columns.isSubset(of: Layout.keys)

    // A title has one text, however many cells it is merged across.
    let texts = row.distinctTexts
    let wordCount = texts.count { text in !text.utf8.contains { $0.digit != nil } }
    switch shape {
    // A header that is certain beats any that is not, however many names that has.
    case .plain where isCertain: rank = (shape, knownCount + SheetLimits.columns, 0)
    case .plain: rank = (shape, knownCount, 0)
    case .wide: rank = (shape, knownCount + dated.count, 0)
    case .unlikely: rank = texts.count > 1 ? (shape, knownCount, 1 + wordCount) : (shape, 0, 0)
    }
  }

  /// Whether a later row says the same again, as where files were joined.
  func isRepeated(by row: SheetRow) -> Bool {
    titles.indices.allSatisfy { row[$0].bytes.elementsEqual(titles[$0].utf8) }
  }
}
