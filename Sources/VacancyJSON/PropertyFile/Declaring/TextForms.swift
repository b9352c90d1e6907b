import Foundation
import VacancyDomain

extension ValueForm<String> {
  static func text(limit: Int = 200) -> ValueForm {
    var form = scalar(.text(limit: limit), read: { $0.text(limit: limit) }, written: { $0 })
    form.schemaDefault = { _ in nil }
    return form
  }

  static let promoCode = scalar(
    .promoCode,
    read: { node in
      let code = node.text(limit: 64)
      if code == "" { node.fault("must not be empty. Leave it out to need no code.") }
      return code
    }, written: { $0 })

  /// Pages show these addresses and post to them, so no other scheme is let in.
  static func webAddress(mayBePath: Bool) -> ValueForm {
    let scheme = "[Hh][Tt][Tt][Pp][Ss]?://"
    return scalar(
      .pattern(mayBePath ? "^(/|\(scheme))" : "^\(scheme)"),
      read: { node in
        guard let text = node.text(limit: 2000) else { return nil }
        let parts = URLComponents(string: text)
        let hasWebScheme = ["http", "https"].contains(parts?.scheme?.lowercased())
        if hasWebScheme, parts?.host?.isEmpty == false { return text }
        if mayBePath, text.hasPrefix("/") { return text }
        return node.refuse(expected: "an http:// or https:// address")
      }, written: { $0 })
  }
}

extension ValueForm<TranslatedText> {
  static let name = translated(limit: 200)
  static let description = translated(limit: 4000)

  /// Plain text, or an object of texts by language tag that includes the property's language.
  static func translated(limit: Int) -> ValueForm {
    ValueForm(
      shape: .translated(limit: limit),
      read: { node, scope in node.translatedText(in: scope.language, limit: limit) },
      write: { text, scope, json in
        switch scope.audience {
        case .anyone(let language): text.text(in: language).write(to: &json)
        case .admin where text.translations.isEmpty: text.text.write(to: &json)
        case .admin: text.translations.write(to: &json)
        }
      })
  }
}

extension JSONNode {
  fileprivate func translatedText(in language: Language, limit: Int) -> TranslatedText? {
    guard isObject else { return text(limit: limit).map { TranslatedText($0) } }
    guard let texts = textsByLanguage(limit: limit) else { return nil }
    guard let own = texts[language] else {
      fault(
        """
        needs a text in \(language), the property's language. \
        Add one, or set the property's language key.
        """)
      return nil
    }
    return TranslatedText(own, translations: Translations(texts))
  }

  func textsByLanguage(limit: Int = 200) -> [Language: String]? {
    guard let entry = object(nil) else { return nil }
    guard entry.names.count <= Limits.languages else {
      fault("has \(entry.names.count) languages, and takes at most \(Limits.languages).")
      return nil
    }
    var texts: [Language: String] = [:]
    for tag in entry.names {
      guard let language = Language(tag) else {
        fault("is not \(Language.form).", in: tag)
        continue
      }
      if texts[language] != nil { fault("is given twice. Keep one.", in: tag) }
      texts[language] = entry.required(tag)?.text(limit: limit) ?? ""
    }
    return texts
  }
}

extension Translations: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.object { json in
      for (language, text) in all {
        json.key(named: language.tag)
        text.write(to: &json)
      }
    }
  }
}
