import Sheets
import VacancyDomain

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
