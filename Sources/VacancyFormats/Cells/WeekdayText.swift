import Sheets
import VacancyDomain

extension Weekdays {
  static let advice: Message = "These are not weekdays. Write them as in 'fri sat' or 'Mon-Thu'."

  /// Reads lists and ranges, such as `fri sat`, `Mon-Thu` and `So-Do`. A range may wrap around the
  /// week.
  ///
  /// English is tried first. Where other languages disagree, as over `Do`, the `preferred` ones
  /// decide: these are indices in `SheetLanguage.all`.
  init(_ text: String, preferring preferred: Set<Int>) throws {
    let folded = text.folded
    if let english = WeekdayNames.all[0].days(in: folded) {
      self = english
      return
    }
    let readings = WeekdayNames.all.map { $0.days(in: folded) }
    let likeliest = preferred.compactMap { readings[$0] }
    let candidates = likeliest.isEmpty ? readings.compactMap(\.self) : likeliest
    guard let days = candidates.first else {
      throw Fault(Self.advice, value: text)
    }
    guard candidates.allSatisfy({ $0 == days }) else {
      throw Fault(
        "These are different weekdays in different languages. Write them in full.", value: text)
    }
    self = days
  }

  init(_ text: String) throws { try self.init(text, preferring: []) }

  /// Whether a text says when stays begin or end, as "Saturday to Saturday" and "No arrivals on
  /// Sundays" do.
  static func isChangeover(_ text: String) -> Bool {
    let words = text.foldedWords
    // Starts of names, such as "we" and "do", are also words of a sentence.
    let inFull = words.compactMap { word in fullNames.first { word == $0 || word == $0 + "s" } }
    if !inFull.isEmpty, words.contains(where: changeoverWords.contains) { return true }
    if inFull.count == 2, inFull[0] == inFull[1] { return true }

    let names = words.filter(isName)
    guard names.count > 1, names.first == names.last else { return false }
    return (try? Weekdays(text)) != nil
  }

  private static let fullNames = SheetLanguage.all.flatMap { $0.weekdays.joined().map(\.folded) }
    .filter {
      $0.count > 4
    }
  private static let changeoverWords = SheetLanguage.everyWord(\.changeover)

  /// Whether a folded word names a weekday in some language.
  static func isName(_ word: String) -> Bool {
    WeekdayNames.all.contains { $0.indices[word] != nil }
  }
}

/// How one language writes weekdays.
private struct WeekdayNames {
  static let all = SheetLanguage.all.map(WeekdayNames.init)

  /// Every start of a name, from two letters, that no other day shares. Monday is 0.
  let indices: [String: Int]
  private let groups: [String: Weekdays]
  private let joiners: Joiners

  init(_ language: SheetLanguage) {
    indices = uniqueStarts(of: [language.weekdays], fromLength: 2)
    let everyDay = (["*"] + language.words.everyDay).map { ($0.folded, Weekdays.all) }
    let workingDays = language.words.workingDays.map { ($0.folded, Weekdays(rawValue: 0x1F)) }
    groups = Dictionary(everyDay + workingDays) { first, _ in first }
    joiners = Joiners(language.words)
  }

  func days(in text: String) -> Weekdays? {
    if let group = groups[text] { return group }
    guard let spans = joiners.spans(in: text), !spans.isEmpty else { return nil }
    var days: Weekdays = []
    for span in spans {
      if let group = groups[span.first], span.first == span.last {
        days.formUnion(group)
        continue
      }
      guard let first = indices[span.first], let last = indices[span.last] else { return nil }
      let length = (last - first + 7) % 7
      for step in 0...length { days.insert(Weekdays(rawValue: 1 << ((first + step) % 7))) }
    }
    return days
  }
}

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

/// Each folded start of some names, with the index of its name. A start that two indices share is
/// left out.
///
/// Each of `lists` holds the spellings of every name in order, as one language has them.
func uniqueStarts(of lists: [[[String]]], fromLength shortest: Int) -> [String: Int] {
  var meanings: [String: Set<Int>] = [:]
  for list in lists {
    for (index, spellings) in list.enumerated() {
      for name in spellings.map(\.folded) where name.count >= shortest {
        for length in shortest...name.count {
          meanings[String(name.prefix(length)), default: []].insert(index)
        }
      }
    }
  }
  return meanings.compactMapValues { $0.count == 1 ? $0.first : nil }
}
