extension ImportOptions {
  /// Refuses prices that some text calls weekly or per person, unless `--as` says what they are.
  func checkBasis(against text: String, line: Int) throws {
    guard priceBasis == nil, let basis = PriceBasis(suggestedBy: text) else { return }
    let advice = "Pass --as \(basis.rawValue) if they do, or --as price if each is a room's price for a night."
    var fault = Fault.doubt(
      "This suggests that the cells hold a \(basis.rawValue). \(advice)", option: "as",
      choices: PriceBasis.allCases.map(\.rawValue), line: line)
    fault.value = text.excerpt
    throw fault
  }
}

extension Intake {
  /// For a text that may not be about the prices at all, such as a note below them.
  func warnOfBasis(suggestedBy text: String, line: Int) {
    guard options.priceBasis == nil, let basis = ImportOptions.PriceBasis(suggestedBy: text) else { return }
    let advice = "If that is true of the prices, pass --as \(basis.rawValue)."
    warn("price_basis", "Line \(line) says '\(text.excerpt)'. \(advice)")
  }
}

extension ImportOptions.PriceBasis {
  private static let phrases: [(basis: Self, phrases: [String])] = [
    (.person, SheetLanguage.everyWord(\.perPerson).map(spaced)),
    (.week, SheetLanguage.everyWord(\.perWeek).map(spaced)),
  ]

  /// What a title such as "Preise pro Person", "€/week" or just "Week" says of the prices below it.
  init?(suggestedBy text: String) {
    let start = String(text.prefix(500))
    let isOneWord = start.allSatisfy(\.isLetter)
    let words = Self.spaced(isOneWord ? "\(start) /\(start)" : start)
    guard let match = Self.phrases.first(where: { $0.phrases.contains { words.contains($0) } }) else { return nil }
    self = match.basis
  }

  /// Its words and slashes, each between spaces.
  private static func spaced(_ text: String) -> String {
    let words = text.folded.replacing("/", with: " / ").split { !$0.isLetter && $0 != "/" }
    return " " + words.joined(separator: " ") + " "
  }
}
