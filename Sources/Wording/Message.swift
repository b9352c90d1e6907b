/// Words for a person, kept as templates and arguments so that they can be put into any language.
///
/// Write one as a string literal: `"There is no import \(id)."` has the template
/// `There is no import {0}.` and one argument. Keep each sentence in one literal, so that a
/// translator sees all of it, and interpolate words that vary as another `Message`.
package struct Message: Hashable, Sendable, CustomStringConvertible {
  /// They are read one after the other, with a space between.
  package private(set) var phrases: [Phrase]

  /// Text that has no template of ours, such as what a library reports.
  package init(verbatim text: String) {
    phrases = [Phrase(literals: ["", ""], arguments: [.text(text)])]
  }

  /// In English.
  package var text: String { phrases.map(\.text).joined(separator: " ") }
  package var description: String { text }

  /// This message, and then the sentences of another.
  package func then(_ next: Message?) -> Message {
    var both = self
    both.phrases += next?.phrases ?? []
    return both
  }
}

extension Message: ExpressibleByStringInterpolation {
  package init(stringLiteral text: String) { phrases = [Phrase(literals: [text], arguments: [])] }
  package init(stringInterpolation phrase: Phrase) { phrases = [phrase] }
}
