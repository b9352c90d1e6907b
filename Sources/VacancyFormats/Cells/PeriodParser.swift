import VacancyDomain

/// Reads a list of periods.
///
/// The text becomes a row of signs, one for each token: `n` for a short number, `Y` for a year, `M`
/// for a month's name, `.`, `/`, `,` and `-` for themselves, `~` for what can only join a range,
/// and `;` for what can only part a list. Dates are then matched against `forms`, and a reading
/// that leads nowhere is taken back.
struct PeriodParser {
  private struct Token {
    let sign: Character
    var value = 0
    var digits = 0
  }

  /// The ways to write one end, longest first, with what each number or name in it is: `y`, `m` and
  /// `d` for the year, the month and the day, and `?` for day or month.
  private static let forms: [(signs: String, roles: String)] = [
    ("Y-n-n", "ymd"), ("Y/n/n", "ymd"), ("Y.n.n.", "ymd"), ("Y.n.n", "ymd"),
    ("n.n.Y", "??y"), ("n/n/Y", "??y"), ("n-n-Y", "??y"), ("n.n.n", "??y"), ("n/n/n", "??y"),
    ("n-M-Y", "dmy"), ("n-M-n", "dmy"), ("n/M/Y", "dmy"), ("nM,Y", "dmy"), ("nMY", "dmy"),
    ("nMn", "dmy"),
    ("Mn,Y", "mdy"), ("MnY", "mdy"), ("n.n.", "??"), ("n.n", "??"), ("n/n", "??"), ("n-n", "??"),
    ("n-M", "dm"), ("n/M", "dm"), ("nM", "dm"), ("Mn", "md"), ("MY", "my"), ("n,Y", "dy"),
    ("M", "m"),
    ("n.", "d"), ("n", "d"),
  ]

  private static let maxBytes = 1000
  private static let rangeWords = SheetLanguage.everyWord(\.to)
  private static let listWords = SheetLanguage.everyWord(\.and)
  private static let fillers = SheetLanguage.everyWord(\.from).union(DateParts.fillers)
  /// Such as "tot en met", the longest first.
  private static let rangePhrases = rangeWords.filter { !$0.allSatisfy(\.isLetter) }.sorted {
    $0.count > $1.count
  }

  private var tokens: [Token] = []
  /// Where a list has been tried in vain, after a range and after a single date.
  private var deadEnds: Set<[Int]> = []

  /// The periods in a text that holds nothing else.
  static func periods(in text: String) -> [PeriodText]? {
    guard text.utf8.count <= maxBytes, var parser = PeriodParser(text), !parser.tokens.isEmpty
    else { return nil }
    return parser.list(from: 0, mayBeSingle: true)
  }

  static func isRangeWord(_ text: String) -> Bool { rangeWords.contains(text.folded) }

  private init?(_ text: String) {
    var plain = text.folded.replacing("’", with: "'")
    for phrase in Self.rangePhrases { plain = plain.replacing(phrase, with: "~") }
    plain = plain.replacing(" - ", with: "~").replacing(" / ", with: ";")
    var rest = plain[...]
    while let character = rest.first {
      let isDigit = { (character: Character) in character.isASCII && character.isNumber }
      let run = isDigit(character) ? rest.prefix(while: isDigit) : rest.prefix(while: \.isLetter)
      rest = rest.dropFirst(max(1, run.count))
      let isKnown =
        run.isEmpty
        ? add(mark: character) : isDigit(character) ? add(number: run) : add(word: String(run))
      guard isKnown else { return nil }
    }
    while let last = tokens.last, last.sign == ";" || last.sign == "," { tokens.removeLast() }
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
      // A line may also break in the middle of a range.
      if previous == "," { tokens.removeLast() }
      if let previous, !"~-;".contains(previous) { tokens.append(Token(sign: ";")) }
    } else if "~–—−‑→".contains(mark) {
      if previous == ";" { tokens.removeLast() }
      tokens.append(Token(sign: "~"))
    } else if mark == "." || mark == "," {
      // After a weekday or an abbreviated month, it is no part of a date.
      if previous == "n" || previous == "Y" || (mark == "," && (previous == "M" || previous == "."))
      {
        tokens.append(Token(sign: mark))
      }
    } else if mark == "/" || mark == "-" {
      tokens.append(Token(sign: mark))
    } else {
      return mark.isWhitespace || mark == "°"
    }
    return true
  }

  /// Only ranges may follow each other with nothing between them.
  private mutating func list(from start: Int, mayBeSingle: Bool) -> [PeriodText]? {
    guard deadEnds.insert([start, mayBeSingle ? 1 : 0]).inserted else { return nil }
    for (period, next) in periods(at: start) {
      let isRange = period.first != period.last
      guard isRange || mayBeSingle else { continue }
      if next == tokens.count { return [period] }
      let isParted = ";,".contains(tokens[next].sign)
      guard isParted || isRange else { continue }
      if let others = list(from: isParted ? next + 1 : next, mayBeSingle: isParted) {
        return [period] + others
      }
    }
    return nil
  }

  /// Each period that could start at a token, with the index of the token after it.
  private func periods(at start: Int) -> [(period: PeriodText, next: Int)] {
    var ranges: [(period: PeriodText, next: Int)] = []
    var singles: [(period: PeriodText, next: Int)] = []
    for (first, signs, middle) in ends(at: start) {
      if !first.isDayAlone, signs != "n-n" {
        singles.append(
          (PeriodText(first: first, last: first, isSingleDay: !first.isWholeMonth), middle))
      }
      guard middle < tokens.count else { continue }
      let joiner = tokens[middle].sign
      guard
        joiner == "~" || (joiner == "-" && signs != "n-n") || (joiner == "/" && signs == "Y-n-n")
      else { continue }
      for (last, _, next) in ends(at: middle + 1) where Self.canJoin(first, last) {
        ranges.append((PeriodText(first: first, last: last), next))
      }
    }
    return ranges + singles
  }

  /// A day alone takes its month from the other end, as in `1-15 July` and `July 1-15`.
  private static func canJoin(_ first: PeriodText.End, _ last: PeriodText.End) -> Bool {
    guard first.isWholeMonth == last.isWholeMonth else { return false }
    return !last.isDayAlone || first.month != nil && first.year == nil
  }

  private func ends(at start: Int) -> [(end: PeriodText.End, signs: String, next: Int)] {
    Self.forms.compactMap { signs, roles in
      let matched = tokens[min(start, tokens.count)...].prefix(signs.count)
      guard matched.lazy.map(\.sign).elementsEqual(signs) else { return nil }
      var end = PeriodText.End(isDotted: signs.contains("."))
      for (role, token) in zip(roles, matched.filter(\.sign.isLetter)) {
        switch role {
        case "y" where token.digits == 1: return nil
        case "y": end.year = token.digits == 2 ? 2000 + token.value : token.value
        case "m": end.month = token.value
        case "d": end.day = token.value
        default: end.numbers.append(token.value)
        }
      }
      return (end, signs, matched.endIndex)
    }
  }
}
