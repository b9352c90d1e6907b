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

  private static let fullNames: [String] = {
    let names = SheetLanguage.all.flatMap { $0.weekdays.joined() }
    return names.map(\.folded).filter { $0.count > 4 }
  }()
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
    let mondayToFriday = Weekdays(rawValue: 0b11111)
    let workingDays = language.words.workingDays.map { ($0.folded, mondayToFriday) }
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
