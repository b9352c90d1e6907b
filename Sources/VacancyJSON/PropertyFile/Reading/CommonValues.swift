import Foundation
import VacancyDomain

/// A name or a description, as it was read.
struct TranslatedText {
  /// In the property's language.
  let text: String
  let translations: Translations
}

// The values that several parts of a property file have in common.
extension JSONNode {
  static let descriptionLimit = 4000

  func language() -> Language? { parsed(Language.init, expected: Language.form) }

  /// Plain text, or an object of texts by language tag that includes the property's `language`.
  func translatedText(in language: Language, limit: Int = 200) -> TranslatedText? {
    guard isObject else {
      return text(limit: limit).map { TranslatedText(text: $0, translations: Translations()) }
    }
    guard let texts = textsByLanguage(limit: limit) else { return nil }
    guard let own = texts[language] else {
      fault(
        "needs a text in \(language), the property's language. Add one, or set the property's language key."
      )
      return nil
    }
    return TranslatedText(text: own, translations: Translations(texts))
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

  /// A list of known codes. They come back in the order of `known`, however they were written.
  func codes(among known: [Code]) -> [Code]? {
    guard let items = items(1...Limits.products) else { return nil }
    let named = items.compactMap { $0.code(among: known) }
    return known.filter(named.contains)
  }

  /// An object whose keys are known codes, in the order of `known`. `noun` says what the codes
  /// name.
  func members(among known: [Code], noun: String) -> [(code: Code, node: JSONNode)] {
    guard let entry = object(nil) else { return [] }
    var nodes: [Code: JSONNode] = [:]
    for name in entry.names {
      guard let code = Code(name), known.contains(code) else {
        let advice = known.isEmpty ? "The property has none" : "Use one of: \(known.listed)"
        fault("is not a known \(noun). \(advice).", in: name)
        continue
      }
      if nodes[code] != nil { fault("is given twice. Keep one.", in: name) }
      nodes[code] = entry[name]
    }
    return known.compactMap { code in nodes[code].map { (code: code, node: $0) } }
  }

  func promoCode() -> String? {
    let code = text(limit: 64)
    if code == "" { fault("must not be empty. Leave it out to need no code.") }
    return code
  }

  func weekdays() -> Weekdays? {
    guard let items = items(1...Weekday.allCases.count) else { return nil }
    let expected = "one of: \(Weekday.allCases.map(\.shortName).joined(separator: ", "))"
    return Weekdays(items.compactMap { $0.parsed(Weekday.init(named:), expected: expected) })
  }

  /// Pages show these addresses and post to them, so no other scheme is let in.
  func webAddress(mayBePath: Bool) -> String? {
    guard let text = text(limit: 2000) else { return nil }
    let parts = URLComponents(string: text)
    let isWeb =
      ["http", "https"].contains(parts?.scheme?.lowercased()) && parts?.host?.isEmpty == false
    if isWeb || (mayBePath && text.hasPrefix("/")) { return text }
    return refuse(expected: "an http:// or https:// address")
  }
}

extension JSONObject {
  /// The bounds on length and advance among the members. `max_nights` may be up to `longest`.
  func conditions(_ defaults: StayConditions = StayConditions(), longest: Int = Stay.maxNights)
    -> StayConditions
  {
    var conditions = defaults
    conditions.minNights = self["min_nights"]?.integer(Stay.allowedNights) ?? defaults.minNights
    conditions.maxNights =
      self["max_nights"]?.integer(conditions.minNights...longest) ?? defaults.maxNights
    conditions.minAdvanceDays =
      self["min_advance_days"]?.integer(0...PropertyFile.maxDays) ?? defaults.minAdvanceDays
    let laterDays = conditions.minAdvanceDays...PropertyFile.maxDays
    conditions.maxAdvanceDays =
      self["max_advance_days"]?.integer(laterDays) ?? defaults.maxAdvanceDays
    return conditions
  }

  /// The days between two members, either of which may be left out.
  func period(from: String, to: String) -> Period {
    let period = Period(from: self[from]?.day(), to: self[to]?.day())
    if let first = period.from, let last = period.to, last < first {
      self[to]?.fault("\(last) is before \(from). Use \(first) or later.")
    }
    return period
  }
}
