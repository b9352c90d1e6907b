/// One text in several languages. It is empty for a text that is given in only one.
package struct Translations: Hashable, Sendable {
  /// `nil` rather than empty, so that copying an untranslated text counts no reference.
  private let texts: [Language: String]?

  package init(_ texts: [Language: String] = [:]) { self.texts = texts.count > 1 ? texts : nil }

  package var isEmpty: Bool { texts == nil }

  /// About how many bytes it takes in memory.
  var footprint: Int {
    texts?.values.reduce(0) { bytes, text in bytes + 64 + text.utf8.count } ?? 0
  }

  /// In the order of their tags.
  package var all: [(language: Language, text: String)] {
    let pairs = (texts ?? [:]).map { (language: $0.key, text: $0.value) }
    return pairs.sorted { $0.language < $1.language }
  }

  /// The text of the exact tag, or else of its first part.
  @inline(__always)
  package func text(in language: Language?) -> String? {
    guard let texts, let language else { return nil }
    return texts[language] ?? texts[language.primary]
  }
}

/// Something with a name that guests read.
package protocol Named {
  /// In the property's language.
  var name: String { get }
  var translatedNames: Translations { get }
}

extension Named {
  @inline(__always)
  package func name(in language: Language?) -> String { translatedNames.text(in: language) ?? name }

  /// Its name in every language that it has one in.
  package var allNames: [String] {
    translatedNames.isEmpty ? [name] : translatedNames.all.map(\.text)
  }
}

/// Something that may also have a description.
package protocol Described: Named {
  /// In the property's language.
  var description: String? { get }
  var translatedDescriptions: Translations { get }
}

extension Described {
  package func description(in language: Language?) -> String? {
    translatedDescriptions.text(in: language) ?? description
  }
}

extension Property {
  /// The property's own language, then the others that any of its texts is given in.
  package var languages: [Language] {
    let described: [any Described] = rooms + plans + charges
    let named: [any Named] = [self] + seasons + promotions.all + described
    var texts = named.map(\.translatedNames) + described.map(\.translatedDescriptions)
    texts += policy.face.texts.map(\.translations)
    let used = Set(texts.flatMap(\.all).map(\.language))
    return [policy.language] + used.subtracting([policy.language]).sorted()
  }
}
