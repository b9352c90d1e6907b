import VacancyDomain

extension Booking.Status {
  /// From any system's words for it, in any language.
  init?(spelled text: String) {
    guard let status = Self.statuses[text] ?? Self.status(key: Self.statusKey(text)) else {
      return nil
    }
    self = status
  }

  private static func status(key: String) -> Booking.Status? {
    if let exact = statuses[key] { return exact }
    let pattern = statusPatterns.first { key.hasPrefix($0.start) && key.hasSuffix($0.end) }
    return pattern?.status
  }

  /// Numbers are left out, so that "Arriving in 3 days" stands for any number of days.
  private static func statusKey(_ text: String) -> String {
    let words = text.foldedWords
    return words.count > 2 ? words.joined() : Vocabulary.key(text)
  }

  private static let statuses: [String: Booking.Status] = {
    var statuses: [String: Booking.Status] = [:]
    for language in SheetLanguage.all {
      for (name, spellings) in language.statuses {
        guard let status = Booking.Status(rawValue: name) else { continue }
        statuses[name] = status
        for spelling in spellings where !spelling.contains("*") {
          statuses[statusKey(spelling)] = status
        }
      }
    }
    return statuses
  }()

  /// A star in a spelling stands for any words, as in "Cancelled by *".
  private static let statusPatterns: [(start: String, end: String, status: Booking.Status)] =
    SheetLanguage.all.flatMap(\.statuses).flatMap { name, spellings in
      spellings.compactMap { spelling in
        let ends = spelling.split(separator: "*", omittingEmptySubsequences: false)
        guard ends.count == 2, let status = Booking.Status(rawValue: name) else { return nil }
        return (Vocabulary.key(ends[0]), Vocabulary.key(ends[1]), status)
      }
    }
}
