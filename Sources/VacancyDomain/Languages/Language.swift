/// A language tag, such as `de` or `pt-BR`. Letter case does not tell tags apart.
package struct Language: Hashable, Comparable, Sendable, CustomStringConvertible {
  package static let form = "a language tag, such as de or pt-BR"
  package static let english = Language(tag: "en")
  private static let maxLength = 35

  /// In its customary letter case.
  package let tag: String

  private init(tag: String) { self.tag = tag }

  /// Also takes `_` between the parts, as the names of locales have it.
  package init?(_ text: String) {
    let parts = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
    guard text.utf8.count <= Self.maxLength, parts.allSatisfy(Self.isPart) else { return nil }
    guard let first = parts.first, (2...3).contains(first.count), first.allSatisfy(\.isLetter)
    else { return nil }
    let later = parts.dropFirst().map(Self.customaryCase)
    tag = ([first.lowercased()] + later).joined(separator: "-")
  }

  /// The first part alone: `pt` for `pt-BR`.
  package var primary: Language { Language(tag: String(tag.prefix { $0 != "-" })) }

  package var description: String { tag }

  package static func < (left: Language, right: Language) -> Bool { left.tag < right.tag }

  private static func isPart(_ part: Substring) -> Bool {
    (1...8).contains(part.count) && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
  }

  /// A region has two letters and is in capitals. A script has four, and starts with one.
  private static func customaryCase(_ part: Substring) -> String {
    switch part.count {
    case 2: part.uppercased()
    case 4: part.prefix(1).uppercased() + part.dropFirst().lowercased()
    default: part.lowercased()
    }
  }
}
