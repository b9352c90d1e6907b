import VacancyDomain

/// The text of some periods as a row of tokens, each of which has a sign.
///
/// | sign | stands for |
/// |---|---|
/// | `n`, `Y`, `M` | a short number, a year, a month's name |
/// | `.`, `/`, `,`, `-` | themselves |
/// | `~` | what can only join a range |
/// | `;` | what can only part a list |
struct PeriodTokens {
  struct Token {
    let sign: Character
    var value = 0
    var digits = 0
  }

  static let rangeWords = SheetLanguage.everyWord(\.to)
  private static let listWords = SheetLanguage.everyWord(\.and)
  private static let fillers = SheetLanguage.everyWord(\.from).union(DateParts.fillers)
  /// Such as "tot en met", the longest first.
  private static let rangePhrases = rangeWords.filter { !$0.allSatisfy(\.isLetter) }
    .sorted { $0.count > $1.count }

  private(set) var tokens: [Token] = []

  /// Gives `nil` for a text with anything in it that has no place in a period.
  init?(_ text: String) {
    var plain = text.folded.replacing("’", with: "'")
    for phrase in Self.rangePhrases { plain = plain.replacing(phrase, with: "~") }
    plain = plain.replacing(" - ", with: "~").replacing(" / ", with: ";")
    var rest = plain[...]
    while !rest.isEmpty {
      guard addToken(from: &rest) else { return nil }
    }
    while let last = tokens.last, last.sign == ";" || last.sign == "," { tokens.removeLast() }
  }

  /// Takes a number, a word or a mark off the start of a text.
  private mutating func addToken(from rest: inout Substring) -> Bool {
    let digits = rest.prefix(while: \.isASCIIDigit)
    if !digits.isEmpty {
      rest = rest[digits.endIndex...]
      return add(number: digits)
    }
    let letters = rest.prefix(while: \.isLetter)
    if !letters.isEmpty {
      rest = rest[letters.endIndex...]
      return add(word: String(letters))
    }
    return add(mark: rest.removeFirst())
  }

  private mutating func add(number digits: Substring) -> Bool {
    guard [1, 2, 4].contains(digits.count), let value = Int(digits) else { return false }
    tokens.append(Token(sign: digits.count == 4 ? "Y" : "n", value: value, digits: digits.count))
    return true
  }

  private mutating func add(word: String) -> Bool {
    if let month = DateText.month(named: word) {
      // The dot of "1. Juli" says nothing.
      if tokens.last?.sign == "." { tokens.removeLast() }
      // "June/September" is a list.
      if tokens.suffix(2).map(\.sign) == ["M", "/"] { tokens[tokens.count - 1] = Token(sign: ";") }
      tokens.append(Token(sign: "M", value: month))
      return true
    }
    if Self.rangeWords.contains(word) { return add(mark: "~") }
    if Self.listWords.contains(word) { return add(mark: ";") }
    return Self.fillers.contains(word) || Weekdays.isName(word)
  }

  private mutating func add(mark: Character) -> Bool {
    let previous = tokens.last?.sign
    if mark.isNewline || ";+&|".contains(mark) {
      if previous == "," { tokens.removeLast() }
      // A line may also break in the middle of a range.
      if let previous, !"~-;".contains(previous) { tokens.append(Token(sign: ";")) }
    } else if "~–—−‑→".contains(mark) {
      if previous == ";" { tokens.removeLast() }
      tokens.append(Token(sign: "~"))
    } else if mark == "." || mark == "," {
      // After a weekday or an abbreviated month, a dot is no part of a date.
      let followsNumber = previous == "n" || previous == "Y"
      let isCommaAfterDate = mark == "," && (previous == "M" || previous == ".")
      if followsNumber || isCommaAfterDate { tokens.append(Token(sign: mark)) }
    } else if mark == "/" || mark == "-" {
      tokens.append(Token(sign: mark))
    } else {
      return mark.isWhitespace || mark == "°"
    }
    return true
  }
}

extension Character {
  var isASCIIDigit: Bool { isASCII && isNumber }
}
