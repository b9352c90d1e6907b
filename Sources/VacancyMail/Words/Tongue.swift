import Foundation
import VacancyDomain

/// How one reader is written to: their words, dates and amounts.
struct Tongue {
  let language: Language
  let words: MailWords
  private let locale: Locale
  private let zone: ZoneRules

  /// A language that has no words gives way to the property's, and that to English.
  init(_ wanted: Language?, at property: Property) {
    let known = [wanted, property.policy.language].compactMap(\.self)
      .first { MailWords.of($0) != nil }
    language = known?.shortened ?? .english
    words = MailWords.of(language) ?? .english
    locale = Locale(identifier: language.tag)
    zone = property.zone
  }

  /// Such as "Monday, March 1, 2027".
  func text(_ day: Day) -> String {
    let style = Date.FormatStyle(
      date: .complete, locale: locale, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
    return Date(timeIntervalSince1970: TimeInterval(day.number * 86_400)).formatted(style)
  }

  /// On the property's clock.
  func text(_ instant: Instant) -> String {
    "\(text(zone.day(at: instant))), \(zone.localText(of: instant).suffix(5))"
  }

  func country(_ code: String) -> String { locale.localizedString(forRegionCode: code) ?? code }

  func text(_ amount: Money, _ currency: Currency) -> String {
    let exact = currency.format(amount)
    let style = Decimal.FormatStyle.Currency(code: currency.code, locale: locale)
      .precision(.fractionLength(currency.digits))
    return Decimal(string: exact)?.formatted(style) ?? "\(exact) \(currency.code)"
  }
}

extension Language {
  /// With its region at most. A guest chooses the tag, whose other parts could spell words.
  var shortened: Language {
    let parts = tag.split(separator: "-")
    guard parts.count > 1, parts[1].count == 2 else { return primary }
    return Language("\(parts[0])-\(parts[1])") ?? primary
  }
}
