import VacancyDomain

// What several tables have in common.

/// Lets a key path reach a name together with its translations.
protocol StatesName {
  var name: String { get set }
  var translatedNames: Translations { get set }
}

protocol StatesDescription {
  var description: String? { get set }
  var translatedDescriptions: Translations { get set }
}

extension Season: StatesName {}
extension Promotion: StatesName {}
extension RoomType: StatesName, StatesDescription {}
extension RatePlan: StatesName, StatesDescription {}
extension Charge: StatesName, StatesDescription {}

extension StatesName {
  var statedName: TranslatedText {
    get { TranslatedText(name, translations: translatedNames) }
    set { (name, translatedNames) = (newValue.text, newValue.translations) }
  }
}

extension StatesDescription {
  var statedDescription: TranslatedText? {
    get { description.map { TranslatedText($0, translations: translatedDescriptions) } }
    set {
      description = newValue?.text
      translatedDescriptions = newValue?.translations ?? Translations()
    }
  }
}

extension Setting {
  static func name(
    _ path: Path<TranslatedText>,
    _ summary: String = "The name that guests see. The code by default."
  ) -> Setting {
    key("name", path, .name, summary).spelledOut
  }
}

extension Code {
  /// Stands in for the code of a blank entry.
  static let blank = Code("_")!
}

extension JSONObject {
  /// Notes a fault if the days of two members are the wrong way round.
  func requireOrder(of period: Period, from: String, to: String) {
    guard let first = period.from, let last = period.to, last < first else { return }
    self[to]?.fault("\(last) is before \(from). Use \(first) or later.")
  }
}
