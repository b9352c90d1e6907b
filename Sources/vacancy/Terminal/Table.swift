import VacancyDomain

/// Lays out rows of text in columns.
enum Table {
  /// Each cell is made `printable`. The columns in `numbers` are aligned to the right.
  static func text(_ rows: [[String]], numbers: Set<Int> = [], indent: Int = 0) -> String {
    let rows = rows.map { row in row.map(\.printable) }
    let widths = columnWidths(of: rows)
    let lines = rows.map { row in
      let cells = row.enumerated().map { column, cell in
        cell.padded(to: widths[column], onLeft: numbers.contains(column))
      }
      var line = String(repeating: " ", count: indent) + cells.joined(separator: "  ")
      while line.last == " " { line.removeLast() }
      return line
    }
    return lines.joined(separator: "\n")
  }

  private static func columnWidths(of rows: [[String]]) -> [Int] {
    var widths = [Int](repeating: 0, count: rows.map(\.count).max() ?? 0)
    for row in rows {
      for (column, cell) in row.enumerated() { widths[column] = max(widths[column], cell.count) }
    }
    return widths
  }
}

extension String {
  func padded(to width: Int, onLeft: Bool = false) -> String {
    let space = String(repeating: " ", count: Swift.max(0, width - count))
    return onLeft ? space + self : self + space
  }
}
