import Sheets
import VacancyDomain

/// The words that `--value` gives for one column.
struct ValueMap {
  /// The columns in which a word mapped to `-` leaves its row out. Elsewhere `-` clears, as it does
  /// in a cell.
  static let skippingColumns: Set = ["property", "room", "plan", "season", "period", "status"]

  private var ours: [String: String] = [:]

  /// A column is named by any of its names, or by its header in the file.
  init(for column: String?, titled title: String? = nil, options: ImportOptions) {
    for alias in options.values where Self.isNamed(alias.column, column: column, title: title) {
      ours[Self.key(alias.theirs)] = alias.ours
    }
  }

  var isEmpty: Bool { ours.isEmpty }

  /// Letter case and runs of spaces do not tell words apart.
  subscript(theirs: String) -> String? { ours.isEmpty ? nil : ours[Self.key(theirs)] }

  static func isNamed(_ name: String, column: String?, title: String?) -> Bool {
    if let title, Vocabulary.key(name) == Vocabulary.key(title) { return true }
    guard let column else { return false }
    return [Vocabulary.rates(.translated), .bookings(.translated)].contains {
      $0.column(name) == column
    }
  }

  private static func key(_ word: String) -> String {
    word.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}

/// The rows of a sheet, with the words that `--value` names replaced.
final class MappedRows<Source: RowSource>: RowSource {
  private let source: Source
  private let headerLine: Int
  private var maps: [(index: Int, words: ValueMap, skips: Bool)] = []
  /// Rows may be read more than once, and are counted the first time.
  private var skipped = (count: 0, lastLine: 0)

  var dateSystem: DateSystem? { source.dateSystem }

  /// Gives `nil` if no word of this sheet is mapped.
  init?(_ source: Source, layout: Layout, intake: Intake) {
    guard !intake.options.values.isEmpty else { return nil }
    self.source = source
    headerLine = layout.header.line
    let columns = layout.indices.map { ($0.key, $0.value) } + layout.dated.map { ("price", $0) }
    for (column, index) in columns {
      let words = ValueMap(
        for: column, titled: layout.header.titles[index], options: intake.options)
      if !words.isEmpty { maps.append((index, words, ValueMap.skippingColumns.contains(column))) }
    }
    for name in intake.options.values.map(\.column).distinct {
      let isUsed = columns.contains {
        ValueMap.isNamed(name, column: $0, title: layout.header.titles[$1])
      }
      if !isUsed {
        intake.warn(
          "unused_value", "--value names the column '\(name.excerpt)', which is not read here.")
      }
    }
    guard !maps.isEmpty else { return nil }
  }

  func forEachRow(_ body: (SheetRow) throws -> Void) throws {
    try source.forEachRow { row in
      guard row.line > headerLine, !row.isBlank else { return try body(row) }
      for (index, words, skips) in maps where index < row.count {
        guard let ours = words[row[index].written] else { continue }
        if skips, ours == "-" {
          if row.line > skipped.lastLine { skipped = (skipped.count + 1, row.line) }
          return
        }
        try row.replace(index, with: ours)
      }
      try body(row)
    }
  }

  func noteSkippedRows(to intake: Intake) {
    guard skipped.count > 0 else { return }
    intake.note("row", "--value leaves out \(count: skipped.count, "row").")
  }
}
