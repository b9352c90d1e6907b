import Sheets

/// The rows of a price list that only give its seasons their dates, above or below the prices that
/// name those seasons.
struct SeasonLegend {
  private struct Entry {
    let name: String
    let dates: Heading
    let index: Int
  }

  /// The dates of each season, by the `key` of its name.
  private(set) var seasons: [String: Heading] = [:]
  /// The sheet's rows without the legend.
  private(set) var otherRows: [TextRow]
  private(set) var lines: [Int] = []

  init(in rows: [TextRow], headings: HeadingReader) {
    otherRows = rows
    let entries = Self.entries(in: rows, headings: headings)
    guard !entries.isEmpty else { return }
    let usedNames = Self.undatedLabels(
      in: rows, apartFrom: Set(entries.map(\.index)), headings: headings)

    var taken: Set<Int> = []
    for group in Self.neighbours(among: entries) {
      guard group.contains(where: { usedNames.contains(Self.key($0.name)) }) else { continue }
      // The dates that head a table look the same, but its prices follow them at once.
      let last = group[group.count - 1].index
      let next = rows.dropFirst(last + 1).first
      if let next, next.line == rows[last].line + 1 {
        guard !next.cells.contains(where: headings.isAmount) else { continue }
      }

      for entry in group {
        seasons[Self.key(entry.name), default: Heading()].merge(entry.dates)
        taken.insert(entry.index)
      }
      let above = group[0].index - 1
      if above >= 0, isHeader(rows[above], of: rows[above + 1], headings: headings) {
        taken.insert(above)
      }
    }
    lines = taken.sorted().map { rows[$0].line }
    otherRows = rows.indices.filter { !taken.contains($0) }.map { rows[$0] }
  }

  static func key(_ name: String) -> String {
    name.withoutFootnoteMark.folded.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  /// The rows that hold a name and periods, and nothing else. One with no name carries on the row
  /// above it.
  private static func entries(in rows: [TextRow], headings: HeadingReader) -> [Entry] {
    var entries: [Entry] = []
    for (index, row) in rows.enumerated() where row.cells.count <= FirstPriceRow.maxColumns {
      var texts = row.cells.filter { !$0.isEmpty }
      guard let first = texts.first, !texts.contains(where: headings.isAmount) else { continue }
      let label = headings.heading(first)
      let name: String
      if label.periods.isEmpty {
        guard !label.hasSubject, headings.column(titled: first) == nil else { continue }
        name = texts.removeFirst()
      } else if let previous = entries.last, previous.index == index - 1, row[0].isEmpty {
        name = previous.name
      } else {
        continue
      }
      let dates = Heading(texts, titles: texts.map { _ in [] }, headings: headings)
      guard !dates.periods.isEmpty, dates.unknown.isEmpty, !dates.hasSubject else { continue }
      let kept = Heading(
        periods: dates.periods, periodTexts: dates.periodTexts, stayLimits: dates.stayLimits)
      entries.append(Entry(name: name, dates: kept, index: index))
    }
    return entries
  }

  /// The keys of the texts that have no dates in their row, nor in the row below.
  private static func undatedLabels(
    in rows: [TextRow], apartFrom entries: Set<Int>, headings: HeadingReader
  )
    -> Set<String>
  {
    let hasDates = rows.indices.map { index in
      !entries.contains(index)
        && rows[index].cells.contains { !headings.heading($0).periods.isEmpty }
    }
    var labels: Set<String> = []
    for (index, row) in rows.enumerated() where !entries.contains(index) && !row.isTitle {
      guard !hasDates[index...].prefix(2).contains(true) else { continue }
      labels.formUnion(row.cells.map(key))
    }
    return labels
  }

  private static func neighbours(among entries: [Entry]) -> [[Entry]] {
    var groups: [[Entry]] = []
    for entry in entries {
      if groups.last?.last?.index == entry.index - 1 {
        groups[groups.count - 1].append(entry)
      } else {
        groups.append([entry])
      }
    }
    return groups
  }

  /// Such as "Season, from, to". A title is kept, since it may give the year or say what the prices
  /// are for.
  private func isHeader(_ row: TextRow, of first: TextRow, headings: HeadingReader) -> Bool {
    guard row.line == first.line - 1, !row.isTitle else { return false }
    return !row.cells.contains { headings.isAmount($0) || seasons[Self.key($0)] != nil }
  }
}
