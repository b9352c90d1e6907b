import Foundation

/// A header of another system's, and the column that it stands for.
package struct ColumnAlias: Sendable {
  let theirs: String
  /// `nil` skips the column.
  let ours: String?

  /// Reads `THEIRS=ours`, or `THEIRS=-`.
  package init?(_ text: String) {
    guard let equals = text.lastIndex(of: "=") else { return nil }
    let name = text[equals...].dropFirst().trimmingCharacters(in: .whitespaces)
    guard name == "-" || Vocabulary.knows(name) else { return nil }
    theirs = String(text[..<equals])
    ours = name == "-" ? nil : name
  }

  /// Our name by the `Vocabulary.key` of each header. A later alias wins over an earlier.
  static func byKey(_ aliases: [ColumnAlias]) -> [String: String?] {
    let pairs = aliases.map { (Vocabulary.key($0.theirs), $0.ours) }
    return Dictionary(pairs) { _, later in later }
  }
}

/// A word that another system writes in some column, and what to read in its place.
package struct ValueAlias: Sendable {
  /// Our name for the column, or its header in the file.
  let column: String
  let theirs: String
  let ours: String

  /// Reads `COLUMN:THEIRS=ours`. Their word may itself hold colons and equals signs.
  package init?(_ text: String) {
    guard let colon = text.firstIndex(of: ":"), let equals = text.lastIndex(of: "="), colon < equals
    else { return nil }
    column = text[..<colon].trimmingCharacters(in: .whitespaces)
    theirs = text[colon..<equals].dropFirst().trimmingCharacters(in: .whitespaces)
    ours = text[equals...].dropFirst().trimmingCharacters(in: .whitespaces)
    guard !column.isEmpty else { return nil }
  }
}
