import VacancyDomain

/// What one key needs to know of the rest of the file, while that is read or written.
final class SettingsScope {
  enum Audience {
    /// Gets the whole file.
    case admin
    /// Gets the keys that are `shown`, with each text in one language.
    case anyone(Language?)
  }

  let currency: Currency
  /// That of the texts that are given only once.
  let language: Language
  private(set) var audience = Audience.admin

  // A list is known from its own key on. So a key can name entries of its list or an earlier one.
  var seasons = CodedList()
  var rooms = CodedList()
  var plans = CodedList()
  var promotions = CodedList()
  var charges = CodedList()
  var yieldRules = CodedList()

  /// All of them when writing. When reading, it has only the charges that have been read.
  var lists = Property.Lists()
  /// Those that the file has named so far, each with where.
  var uploadedImages: [(image: UploadedImage, node: JSONNode)] = []
  /// The highest that the keys written so far need.
  var version = SettingsVersion.base

  init(currency: Currency, language: Language = .english) {
    self.currency = currency
    self.language = language
  }

  convenience init(of property: Property, for audience: Audience) {
    self.init(currency: property.currency, language: property.policy.language)
    self.audience = audience
    lists = property.lists
    seasons = CodedList(codes: property.seasons.map(\.code))
    rooms = CodedList(codes: property.rooms.map(\.code))
    plans = CodedList(codes: property.plans.map(\.code))
  }
}
