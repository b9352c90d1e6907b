/// The words with which one language writes lists and ranges.
struct Joiners {
  static let english = Joiners(SheetLanguage.all[0].words)

  private let to: [String]
  private let fillers: [String]
  private let ignored: Set<String>

  init(_ words: SheetLanguage.Words) {
    to = words.to.map(\.folded)
    fillers = words.dateFillers.map(\.folded)
    ignored = Set((words.from + words.and).map(\.folded))
  }

  /// The items of a list in folded text: each a word with itself or, in a range, with the word that
  /// ends it.
  func spans(in text: String) -> [(first: String, last: String)]? {
    var spaced = text
    // The hyphen of "segunda-feira" starts no range.
    for filler in fillers.reversed() where filler.count > 3 {
      spaced = spaced.replacing("-" + filler, with: "")
    }
    for word in to { spaced = spaced.replacing(" \(word) ", with: "-") }
    spaced = String(spaced.flatMap { "-–—".contains($0) ? " - " : String($0) })
    let words = spaced.split { $0.isWhitespace || ",;/|+&.".contains($0) }.map { String($0) }

    var rest = words.filter { !ignored.contains($0) }[...]
    var spans: [(first: String, last: String)] = []
    while let first = rest.popFirst() {
      guard rest.first == "-" else {
        spans.append((first, first))
        continue
      }
      guard let last = rest.dropFirst().first else { return nil }
      spans.append((first, last))
      rest = rest.dropFirst(2)
    }
    return spans
  }
}
