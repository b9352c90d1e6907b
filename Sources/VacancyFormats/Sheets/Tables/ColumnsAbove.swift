import Sheets

/// What the rows read so far say of each column, while a season table's first prices are looked
/// for.
struct ColumnsAbove {
  /// Our names for the titles of labels, such as `from` and `room`.
  private var titles: [Set<String>] = []
  private var headings: [Heading] = []

  func titles(of index: Int) -> Set<String> { index < titles.count ? titles[index] : [] }
  subscript(index: Int) -> Heading { index < headings.count ? headings[index] : Heading() }

  /// Whether a cell below these rows holds a price, or the value that its column's header asks for.
  func isValue(_ text: String, in index: Int, reader: HeadingReader) -> Bool {
    let heading = self[index]
    if heading.content != nil { return !text.isEmpty && reader.column(titled: text) == nil }
    guard index > 0, titles(of: index).isEmpty else { return false }
    let isHeaded = heading.hasSubject || heading.hasTime
    return reader.isAmount(text) || (isHeaded && reader.mentionsAmount(text))
  }

  mutating func add(_ row: TextRow, reader: HeadingReader) {
    // As in "from, 46447, 46569".
    let rowTitle = row.cells.first { !$0.isEmpty }.flatMap(reader.key)
    let rowTitles = HeadingReader.dateTitles.filter { $0 == rowTitle }
    for (index, text) in row.cells.enumerated() {
      if index == titles.count {
        titles.append([])
        headings.append(Heading())
      }
      if let key = reader.key(titled: text) { titles[index].insert(key) }
      if !row.isTitle { headings[index].merge(reader.heading(text, under: rowTitles)) }
    }
  }
}
