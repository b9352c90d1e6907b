import VacancyDomain

/// The names that one kind of sheet has for its columns.
struct Vocabulary: Sendable {
  /// Which names count.
  enum Dialect {
    /// Vacancy's own. A header that is complete in these takes its shape and its dates from them.
    case own
    /// Also those of the language files.
    case translated
  }

  private typealias Spellings = SheetLanguage.Spellings

  private static let commonNames: Spellings = [
    "property": ["listing_id", "hotel", "property_id", "property_code", "hotel_code", "hotel_id"],
    "room": ["room_type", "room_type_id", "room_code"],
    "plan": ["rate_plan", "rate_plan_id", "plan_code"],
    "currency": [],
  ]

  private static let rateNames: Spellings = {
    var names: Spellings = [
      "date": [], "days": ["weekdays"], "season": [],
      "from": ["start_date", "date_from", "from_date"],
      "to": ["end_date", "date_to", "to_date"],
      "price": ["rate"], "price_per_person": [], "single_supplement": [], "price_per_week": [],
      "price_change": [],
      "min_stay": ["minimum_stay", "min_nights", "minimum_nights"],
      "max_stay": ["maximum_stay", "max_nights", "maximum_nights"],
      "rooms_left": [], "available": [],
    ]
    for field in Field.allCases where field.scope != .feed { names[field.name] = field.spellings }
    return names
  }()

  private static let bookingNames: Spellings = [
    "reference": [], "check_in": ["check_in_date"], "check_out": ["check_out_date"], "nights": [],
    "left_on": [],
    "adults": [], "child_ages": [], "rooms": [], "total": [], "status": [], "source": [],
    "booked_on": [],
    "guest_name": [], "guest_email": [], "guest_phone": [], "guest_country": [], "cancelled_on": [],
    "revision": [],
  ]

  /// Everyday words that are one letter from these, such as "reason", are no slips of the pen.
  private static let neverNearlyMissed: Set = [
    "season", "source", "booked_on", "left_on", "cancelled_on", "revision",
  ]

  static let rates = Vocabulary(own: rateNames)
  static let bookings = Vocabulary(own: bookingNames)
  private static let translatedRates = rates.translated(by: \.rateColumns)
  private static let translatedBookings = bookings.translated(by: \.bookingColumns)

  static func rates(_ dialect: Dialect) -> Vocabulary { dialect == .own ? rates : translatedRates }
  static func bookings(_ dialect: Dialect) -> Vocabulary {
    dialect == .own ? bookings : translatedBookings
  }

  /// By `key`: each of our own names as it is spelled here, and the column that it stands for.
  private var ownNames: [String: (name: String, column: String)] = [:]
  /// By `key`: the column that a translation stands for, and the indices of the languages that have
  /// it.
  private var translations: [String: (column: String, languages: Set<Int>)] = [:]

  private init(own names: Spellings) {
    for (column, spellings) in names.merging(Self.commonNames, uniquingKeysWith: +) {
      for name in [column] + spellings { ownNames[Self.key(name)] = (name, column) }
    }
  }

  private func translated(by spellings: (SheetLanguage) -> Spellings) -> Vocabulary {
    var vocabulary = self
    for (index, language) in SheetLanguage.all.enumerated() {
      for (column, names) in spellings(language).merging(
        language.commonColumns, uniquingKeysWith: +)
      {
        for name in [column] + names {
          vocabulary.translations[Self.key(name), default: (column, [])].languages.insert(index)
        }
      }
    }
    return vocabulary
  }

  /// This vocabulary, with the headers of one system's export in every language put first.
  func adding(export system: String) -> Vocabulary {
    var vocabulary = self
    for (index, language) in SheetLanguage.all.enumerated() {
      for (column, names) in language.exports[system] ?? [:] {
        for name in names { vocabulary.translations[Self.key(name)] = (column, [index]) }
      }
    }
    return vocabulary
  }

  /// A name without its letter case, accents, spaces and punctuation. The `º` of `Nº` counts as
  /// punctuation.
  static func key(_ name: some StringProtocol) -> String {
    name.folded.filter { ($0.isLetter || $0.isNumber) && $0 != "º" }
  }

  static func knows(_ name: String) -> Bool {
    rates(.translated).column(name) != nil || bookings(.translated).column(name) != nil
  }

  /// Every column, by our name for it.
  var columns: [String] {
    Set(ownNames.values.map(\.column) + translations.values.map(\.column)).sorted()
  }

  func isOwn(_ name: String) -> Bool { ownNames[Self.key(name)] != nil }

  /// The column that a header stands for.
  func column(_ name: String) -> String? {
    let key = Self.key(name)
    if let known = ownNames[key]?.column ?? translations[key]?.column { return known }
    guard !translations.isEmpty else { return nil }
    for prefix in Self.countPrefixes where key.hasPrefix(prefix) {
      let counted = translations[String(key.dropFirst(prefix.count))]?.column
      if let counted, Self.countColumns.contains(counted) { return counted }
    }
    return Self.withoutCurrency(name).flatMap { column($0.rest) }
  }

  /// The indices of the languages in which most of some headers are written.
  func languages(of names: [String]) -> Set<Int> {
    var counts: [Int: Int] = [:]
    for name in names where !isOwn(name) {
      for language in translations[Self.key(name)]?.languages ?? [] {
        counts[language, default: 0] += 1
      }
    }
    let highest = counts.values.max()
    return Set(counts.filter { $0.value == highest }.keys)
  }

  /// Splits a header such as `Preis (EUR)` or `Price in €`.
  static func withoutCurrency(_ name: String) -> (rest: String, currency: String)? {
    var words = name.split { $0.isWhitespace || "()[]/,".contains($0) }
    guard words.count > 1, let currency = words.popLast(), Currency.isNamed(by: currency) else {
      return nil
    }
    if words.count > 1, ["in", "en", "em"].contains(words.last) { words.removeLast() }
    return (words.joined(separator: " "), String(currency))
  }

  private static let countPrefixes = Set(SheetLanguage.all.flatMap(\.countPrefixes).map { key($0) })
  private static let countColumns: Set = [
    "nights", "guests", "adults", "children", "infants", "rooms",
  ]

  /// One of our own names, of five letters or more, that one edit would make of this one. Its
  /// column is not `present`.
  func nearMiss(_ name: String, present: Set<String>) -> String? {
    let given = Array(Self.key(name))
    let near = ownNames.filter { key, entry in
      guard key.count >= 5, !present.contains(entry.column) else { return false }
      return !Self.neverNearlyMissed.contains(entry.column) && Self.isOneEdit(given, Array(key))
    }
    return near.values.map(\.name).min { ($0.count, $0) < ($1.count, $1) }
  }

  /// One letter added, dropped or changed, or two swapped.
  private static func isOneEdit(_ first: [Character], _ second: [Character]) -> Bool {
    let sharedStart = zip(first, second).prefix { $0 == $1 }.count
    var left = first[sharedStart...]
    var right = second[sharedStart...]
    while let last = left.last, last == right.last {
      left.removeLast()
      right.removeLast()
    }
    let isSwap = left.count == 2 && left.elementsEqual(right.reversed())
    return max(left.count, right.count) == 1 || isSwap
  }
}
