import Wording

/// A copy of a row, which can be kept.
package struct TextRow {
  package let line: Int
  /// Without the empty ones at its end.
  package let cells: [String]
  private let isNumber: [Bool]

  package init(_ row: SheetRow) {
    line = row.line
    let lastFilled = (0..<row.count).last { !row[$0].isEmpty } ?? 0
    cells = (0...lastFilled).map { row[$0].written }
    isNumber = (0...lastFilled).map { row[$0].isNumber }
  }

  /// Empty past the row's end.
  package subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

  package func holdsNumber(in column: Int) -> Bool { column < cells.count && isNumber[column] }

  /// About how much memory it takes.
  package var byteCount: Int { cells.reduce(0) { $0 + $1.utf8.count + MemoryLayout<String>.size } }

  /// Its different texts, in order.
  package var distinctTexts: [String] { cells.filter { !$0.isEmpty }.distinct }

  /// It has one text, which starts at the left edge and may be merged across the sheet.
  package var isTitle: Bool {
    !cells[0].isEmpty && cells.allSatisfy { $0.isEmpty || $0 == cells[0] }
  }
}
