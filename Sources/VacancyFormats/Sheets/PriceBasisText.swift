import Sheets
import VacancyDomain

extension ImportOptions {
  /// Refuses prices that a title calls weekly or per person, unless `--as` says what they are.
  func checkBasis(against text: String, line: Int) throws {
    try refuse(PriceBasis(suggestedBy: text), saidBy: text, line: line)
  }

  /// The same for a note, which may as well be about a tax or an extra.
  func checkBasis(againstNote text: String, line: Int) throws {
    try refuse(PriceBasis(statedInNote: text), saidBy: text, line: line)
  }

  private func refuse(_ basis: PriceBasis?, saidBy text: String, line: Int) throws {
    guard priceBasis == nil, let name = basis?.rawValue else { return }
    var fault = Fault.doubt(
      """
      This suggests that the cells hold a \(name). \
      Pass --as \(name) if they do, or --as price if each is a room's price for a night.
      """,
      option: "as",
      choices: PriceBasis.allCases.map(\.rawValue), line: line)
    fault.value = text.excerpt
    throw fault
  }
}

extension PriceBasis {
  private static let phrases: [(basis: Self, phrases: [[String]])] = [
    (.person, SheetLanguage.everyWord(\.perPerson).sorted().map(words)),
    (.week, SheetLanguage.everyWord(\.perWeek).sorted().map(words)),
  ]
  private static let priceWords = SheetLanguage.everyWord(\.prices)
  private static let extraWords = SheetLanguage.everyWord(\.extras)
  private static let fromWords = SheetLanguage.everyWord(\.from)

  /// What a title such as "Preise pro Person", "€/week" or just "Week" says of the prices below it.
  init?(suggestedBy text: String) {
    let start = String(text.prefix(500))
    let isOneWord = start.allSatisfy(\.isLetter)
    // "Week" alone is read as "/week" too.
    let words = Self.words(in: isOneWord ? "\(start) /\(start)" : start)
    guard let mention = Self.mentions(among: words).first else { return nil }
    self = mention.basis
  }

  /// What a note says of the prices. "Tourist tax: €2 per person" says nothing of them.
  init?(statedInNote text: String) {
    // The dot of "incl.", "inkl." or "zzgl." ends no sentence.
    let plain = text.prefix(2000).replacing(/([ckg]l)\./) { $0.1 }
    let endOfSentence = /[;\n]|[.!]\s+(?=\p{Lu})/
    let sentences = plain.split(separator: endOfSentence)
    for words in sentences.map({ Self.words(in: String($0)) }) {
      for (basis, range) in Self.mentions(among: words) {
        let before = words[..<range.lowerBound]
        guard !Self.isAboutAnExtra(before: before, after: words[range.upperBound...]) else {
          continue
        }
        self = basis
        return
      }
    }
    return nil
  }

  private static func mentions(among words: [String]) -> [(basis: Self, range: Range<Int>)] {
    phrases.flatMap { basis, phrases in
      phrases.flatMap { words.ranges(of: $0) }.map { (basis, $0) }
    }
  }

  /// Whether "per person" or the like is said of an extra, going by the words around it: they give
  /// an amount of their own, or name a tax and not the prices.
  private static func isAboutAnExtra(before: ArraySlice<String>, after: ArraySlice<String>) -> Bool
  {
    let leading = before.reversed().drop(while: isUnit)
    if let number = leading.first, isAmount(number) {
      // "From €45 per person" sums the prices up.
      let wordBefore = leading.first { !isUnit($0) && !isAmount($0) }
      return !fromWords.contains(wordBefore ?? "")
    }
    let trailing = after.drop(while: isUnit)
    let subject = before + after.prefix(1)
    if subject.contains(where: priceWords.contains) { return false }
    let isOnlyMoney = trailing.allSatisfy { isUnit($0) || isAmount($0) }
    let endsWithAmount = isOnlyMoney && !trailing.isEmpty
    return endsWithAmount || subject.contains(where: extraWords.contains)
  }

  private static func isUnit(_ word: String) -> Bool {
    let isCurrency = Currency.isNamed(by: word.uppercased())
    return word == "/" || word == "and" || NonDataRows.unitWords.contains(word) || isCurrency
  }

  /// A number of four digits is taken for a year.
  private static func isAmount(_ word: String) -> Bool {
    word.first?.isNumber == true && word.count < 4
  }

  /// Its runs of letters and of digits, its slashes, and the signs of a currency or a percent.
  private static func words(in text: String) -> [String] {
    var words: [String] = []
    var rest = text.folded[...]
    while let first = rest.first {
      let run = first.isNumber ? rest.prefix(while: \.isNumber) : rest.prefix(while: \.isLetter)
      let isSign = first == "/" || first == "%" || first.isCurrencySymbol
      if !run.isEmpty || isSign { words.append(isSign ? String(first) : String(run)) }
      rest = rest.dropFirst(max(1, run.count))
    }
    return words
  }
}
