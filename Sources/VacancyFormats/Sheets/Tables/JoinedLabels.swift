extension Heading {
  /// What some labels say together, each under its own titles.
  init(_ labels: [String], titles: [Set<String>], headings: HeadingReader) {
    self.init()
    var labels = labels
    let start = titles.firstIndex { $0.contains("from") }
    let end = titles.firstIndex { $0.contains("to") }
    if let start, let end, end < start { labels.swapAt(start, end) }
    for (index, label) in labels.enumerated() {
      // A merged cell repeats its text, though a period of one night may well start and end on the
      // same day.
      let isDate = !titles[index].isDisjoint(with: HeadingReader.dateTitles)
      let isRepeat = index > 0 && label == labels[index - 1]
      if isRepeat, !isDate || headings.heading(label).hasRange { continue }
      merge(headings.heading(label, under: titles[index]))
    }
    pairDates()
  }
}

extension [String] {
  /// Fills the empty labels before the first that is written, as text leaves the cells of a merged
  /// range empty.
  mutating func fillStart(from previous: [String], keepingDatesOut: Bool, headings: HeadingReader) {
    guard let firstWritten = firstIndex(where: { !$0.isEmpty }), previous.count == count else {
      return
    }
    for index in 0..<firstWritten {
      if keepingDatesOut, !headings.heading(previous[index]).periods.isEmpty { continue }
      self[index] = previous[index]
    }
  }
}
