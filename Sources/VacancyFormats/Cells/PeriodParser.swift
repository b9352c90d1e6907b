import VacancyDomain

/// Reads a list of periods.
///
/// The text becomes `PeriodTokens`, whose signs are matched against `forms`. A reading that leads
/// nowhere is taken back, and the next is tried.
struct PeriodParser {
  /// A place from which the rest of the list has been tried in vain.
  private struct DeadEnd: Hashable {
    let start: Int
    let mayBeSingle: Bool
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
  private let tokens: [PeriodTokens.Token]
  private var deadEnds: Set<DeadEnd> = []

  /// The periods in a text that holds nothing else.
  static func periods(in text: String) -> [PeriodText]? {
    guard text.utf8.count <= maxBytes else { return nil }
    guard let tokens = PeriodTokens(text)?.tokens, !tokens.isEmpty else { return nil }
    var parser = PeriodParser(tokens: tokens)
    return parser.list(from: 0, mayBeSingle: true)
  }

  static func isRangeWord(_ text: String) -> Bool { PeriodTokens.rangeWords.contains(text.folded) }

  private init(tokens: [PeriodTokens.Token]) { self.tokens = tokens }

  /// Only ranges may follow each other with nothing between them.
  private mutating func list(from start: Int, mayBeSingle: Bool) -> [PeriodText]? {
    guard deadEnds.insert(DeadEnd(start: start, mayBeSingle: mayBeSingle)).inserted else {
      return nil
    }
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
        let single = PeriodText(first: first, last: first, isSingleDay: !first.isWholeMonth)
        singles.append((single, middle))
      }
      guard middle < tokens.count, Self.joinsRange(tokens[middle].sign, after: signs) else {
        continue
      }
      for (last, _, next) in ends(at: middle + 1) where Self.canJoin(first, last) {
        ranges.append((PeriodText(first: first, last: last), next))
      }
    }
    return ranges + singles
  }

  /// A hyphen after `1-7` would leave open where the date ends. A slash joins only ISO dates.
  private static func joinsRange(_ sign: Character, after signs: String) -> Bool {
    switch sign {
    case "~": true
    case "-": signs != "n-n"
    case "/": signs == "Y-n-n"
    default: false
    }
  }

  /// A day alone takes its month from the other end, as in `1-15 July` and `July 1-15`.
  private static func canJoin(_ first: PeriodText.End, _ last: PeriodText.End) -> Bool {
    guard first.isWholeMonth == last.isWholeMonth else { return false }
    return !last.isDayAlone || (first.month != nil && first.year == nil)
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
