import VacancyDomain

/// Lays out rows of text in columns.
enum Table {
  /// Each cell is made `printable`. The columns in `numbers` are aligned to the right.
  static func text(_ rows: [[String]], numbers: Set<Int> = [], indent: Int = 0) -> String {
    let rows = rows.map { $0.map(\.printable) }
    let widths = (0..<(rows.map(\.count).max() ?? 0)).map { column in
      rows.map { column < $0.count ? $0[column].count : 0 }.max() ?? 0
    }
    let lines = rows.map { row in
      let cells = row.enumerated().map { $1.padded(to: widths[$0], onLeft: numbers.contains($0)) }
      var line = String(repeating: " ", count: indent) + cells.joined(separator: "  ")
      while line.last == " " { line.removeLast() }
      return line
    }
    return lines.joined(separator: "\n")
  }
}

extension String {
  func padded(to width: Int, onLeft: Bool = false) -> String {
    let space = String(repeating: " ", count: Swift.max(0, width - count))
    return onLeft ? space + self : self + space
  }
}
