import Foundation

/// A limit on the length of a stay within some text, such as `(Minimum 7 nights)`.
///
/// The text becomes a row of signs, one for each word: `m` for minimum and `M` for maximum, `n` for
/// a number, `u` for nights and `w` for weeks, `f` for a filler such as "stay", and `x` for any
/// other.
struct StayLimitText {
  private struct Word {
    let sign: Character
    let range: Range<String.Index>
    var number = 0
  }

  private static let signs: [String: Character] = {
    let lists: [(KeyPath<SheetLanguage.Words, [String]>, Character)] = [
      (\.stay, "f"), (\.nights, "u"), (\.weeks, "w"), (\.one, "n"), (\.minimum, "m"),
      (\.maximum, "M"),
    ]
    var signs: [String: Character] = [:]
    for (list, sign) in lists {
      for word in SheetLanguage.everyWord({ $0[keyPath: list] }) { signs[word] = sign }
    }
    return signs
  }()

  /// `min_stay` or `max_stay`.
  let column: String
  let nights: Int
  /// The text without it.
  let rest: String

  init?(in text: String) {
    let words = Self.words(in: text)
    let signs = String(words.map(\.sign))
    guard signs.contains(where: "mM".contains), let phrase = Self.phrase(in: signs) else {
      return nil
    }
    let start = signs.distance(from: signs.startIndex, to: phrase.startIndex)
    let own = words.dropFirst(start).prefix(phrase.count)
    guard let first = own.first, let last = own.last else { return nil }
    // "Min. 2" may count guests, while "Mindestaufenthalt 2" cannot.
    guard own.count > 2 || text[first.range].count > "minimum".count else { return nil }

    column = phrase.contains("M") ? "max_stay" : "min_stay"
    let number = own.reduce(0) { $0 + $1.number }
    nights = phrase.contains("w") ? 7 * number : number
    let others = text[..<first.range.lowerBound] + text[last.range.upperBound...]
    let joiners = CharacterSet(charactersIn: ",;:/-–—!").union(.whitespacesAndNewlines)
    let emptyBrackets = /[(\[][\s.]*[)\]]/
    let trimmed = others.replacing(emptyBrackets, with: "").trimmingCharacters(in: joiners)
    rest = trimmed == "." ? "" : trimmed
  }

  /// Whether a text speaks of such a limit, even in words that cannot be read as one.
  static func isMentioned(in text: String) -> Bool {
    let signs = String(words(in: text).map(\.sign))
    // As in "minimum two nights", "nights minimum" and "minimum stay in summer 7 nights".
    let looseWording = /m[fn]*x?[uw]|[uw]f*m|mf+x*n[uw]/
    return StayLimitText(in: text) != nil || signs.contains(looseWording)
  }

  /// Reads a cell such as `7 nights` or `1 week`, below a title that says which limit it is.
  static func nights(in text: String) -> Int? {
    let words = words(in: text)
    switch String(words.map(\.sign)) {
    case "nu": return words[0].number
    case "nw": return words[0].number * 7
    default: return nil
    }
  }

  /// As in "minimum stay of 7 nights", "7 nights minimum" and "minimum nights: 7".
  private static func phrase(in signs: String) -> Substring? {
    signs.firstMatch(of: /f*[mM][fm]*n[uw](?:f*m(?!f*n))?|n[uw]f*[mM]f*|f*m[fu]*n(?![xn])/)?.0
  }

  private static func words(in text: String) -> [Word] {
    var words: [Word] = []
    var rest = text.prefix(1000)
    while let first = rest.first {
      let run = first.isNumber ? rest.prefix(while: \.isNumber) : rest.prefix(while: \.isLetter)
      let range = run.startIndex..<run.endIndex
      rest = rest.dropFirst(max(1, run.count))
      if first.isNumber, run.count <= 3, let number = Int(run) {
        words.append(Word(sign: "n", range: range, number: number))
      } else if !run.isEmpty || first.isCurrencySymbol {
        let sign = signs[run.folded] ?? "x"
        words.append(Word(sign: sign, range: range, number: sign == "n" ? 1 : 0))
      }
    }
    return words
  }
}
