/// A text that guests read, with any translations.
package struct TranslatedText: Hashable, Sendable {
  /// In the property's language.
  package let text: String
  package let translations: Translations

  package init(_ text: String, translations: Translations = Translations()) {
    self.text = text
    self.translations = translations
  }

  package func text(in language: Language?) -> String { translations.text(in: language) ?? text }
}
