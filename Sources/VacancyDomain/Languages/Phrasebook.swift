/// The messages of the reasons, in one language. Dates stay `YYYY-MM-DD` in all of them.
protocol Phrasebook {
  var and: String { get }
  var or: String { get }
  var night: Noun { get }

  /// A run of days within a list of dates.
  func run(from first: Day, to last: Day) -> String
  func message(for reason: Reason) -> String
}

/// A word that is counted.
package struct Noun: Sendable {
  let one: String
  let many: String

  package init(_ one: String, _ many: String) {
    self.one = one
    self.many = many
  }

  /// Such as "3 nights".
  package func callAsFunction(_ count: Int) -> String { "\(count) \(count == 1 ? one : many)" }
}

extension Phrasebook {
  /// Ascending dates, with each run of more than three given by its ends.
  func listed(_ dates: [Day]) -> String {
    let parts = dates.runs.flatMap { days in
      days.count > 3 ? [run(from: days.lowerBound, to: days.upperBound)] : days.map(\.description)
    }
    return joined(parts, last: and)
  }

  /// Such as "7, 14 or 21 nights".
  func listed(_ lengths: StayLengths) -> String {
    let noun = lengths == StayLengths(only: 1) ? night.one : night.many
    return "\(joined(lengths.map(String.init), last: or)) \(noun)"
  }

  private func joined(_ parts: [String], last word: String) -> String {
    guard parts.count > 1, let last = parts.last else { return parts.joined() }
    return "\(parts.dropLast().joined(separator: ", ")) \(word) \(last)"
  }
}

extension Language {
  /// All but the English one are model-written, and have not been reviewed by native speakers.
  var phrasebook: (any Phrasebook)? {
    switch primary.tag {
    case "en": English()
    case "de": German()
    case "fr": French()
    case "es": Spanish()
    case "it": Italian()
    case "pt": Portuguese()
    case "nl": Dutch()
    default: nil
    }
  }
}
