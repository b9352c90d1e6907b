import Testing
import VacancyDomain

@testable import VacancyJSON

@Suite struct StoredSettingsTests {
  /// Every key of version 1, which was stored without a `version`.
  static let firstVersion = """
    {"code":"inn","name":"Inn","time_zone":"UTC","currency":"EUR",\
    "check_in_time":"14:00","same_day_until":"18:00",\
    "horizon_days":400,"min_nights":2,"max_nights":21,\
    "infant_max_age":1,"hold_seconds":600,"public_booking":"hold",\
    "checkout_url":"https://example.com/pay",\
    "rooms":[{"code":"DBL","name":"Double","description":"Quiet",\
    "image_url":"/dbl.jpg","count":3,"max_guests":3,\
    "max_adults":2,"standard_guests":2},{"code":"STE","name":"STE",\
    "count":1,"max_guests":2,"max_adults":2,\
    "standard_guests":2}],"plans":[{"code":"BAR","name":"BAR",\
    "description":"Flexible","rooms":["DBL"],"min_nights":2,\
    "max_nights":9,"min_advance_days":1,"max_advance_days":99,\
    "extra_adult":"30.00","child_prices":[{"max_age":5,\
    "price":"0.00"}],"cancellation":[{"percent":10},\
    {"days_before":2,"nights":1}]},{"code":"HB","name":"HB",\
    "derived":{"from":"BAR","percent":-1.5,"amount":"0.00",\
    "amount_per_guest":"25.00","round_to":"0.01"}}],\
    "promotions":[{"code":"WEEK","name":"WEEK","group":"long",\
    "free_nights":{"stay":7,"free":1},"min_nights":7,"min_advance_days":3,"max_advance_days":60,\
    "stay_from":"2027-01-01","stay_to":"2027-12-31",\
    "rooms":["DBL"],"plans":["BAR"],"book_from":"2027-01-01",\
    "book_to":"2027-06-30","promo_code":"Seven"}],\
    "charges":[{"code":"CITY","name":"CITY","kind":"tax","amount":"2.00",\
    "per":"guest_night","min_age":13,"rooms":["DBL"],\
    "from":"2027-04-01","to":"2027-10-31","max_nights":7,\
    "exempt_from_nights":28,"pay_at_property":true},\
    {"code":"VAT","name":"VAT","kind":"tax","percent":6,\
    "included":true},{"code":"SALES","name":"SALES","kind":"tax","percent":8,"on":["CITY"]}]}
    """

  /// Each replaces a piece of `firstVersion` with one that has a new key, as it is written back.
  static let newKeys: [(String, String)] = [
    (#""name":"Inn""#, #""name":{"de":"Gasthof","en":"Inn"}"#),
    (#""currency":"EUR""#, #""currency":"EUR","language":"pt-BR""#),
    (
      #"/pay","#,
      #"/pay","seasons":[{"code":"X","name":"X","dates":[{"from":"12-20","to":"01-06"}]}],"#
    ),
    (#""description":"Quiet""#, #""description":{"en":"Quiet","nl":"Rustig"}"#),
    (#""standard_guests":2}]"#, #""standard_guests":2,"max_infants":0}]"#),
    (#""standard_guests":2}]"#, #""standard_guests":2,"made_of":{"DBL":2}}]"#),
    (#""standard_guests":2}]"#, #""standard_guests":2,"turnover_nights":1}]"#),
    (#""standard_guests":2}]"#, #""standard_guests":2,"gap_min_nights":1}]"#),
    (#""price":"0.00""#, #""percent":50"#),
    (#""name":"HB""#, #""name":"HB","promo_code":"Acme""#),
    (#""round_to":"0.01"}"#, #""round_to":"0.01"},"payments":[]"#),
    (#""round_to":"0.01"}"#, #""round_to":"0.01"},"no_show":{"nights":1}"#),
    (#""min_nights":7"#, #""min_nights":7,"max_nights":30"#),
    (#""max_advance_days":60"#, #""max_advance_days":60,"arrival_days":["sun"]"#),
    (#""stay_to":"2027-12-31""#, #""stay_to":"2027-12-31","stay_days":["fri","sat"]"#),
    (#""min_age":13"#, #""min_age":13,"max_age":15"#),
    (#""included":true"#, #""included":true,"on":["CITY"]"#),
    (#""exempt_from_nights":28"#, #""exempt_from_nights":28,"min_price":"50.00""#),
    (#""exempt_from_nights":28"#, #""exempt_from_nights":28,"below_price":"50.00""#),
    (#""exempt_from_nights":28"#, #""exempt_from_nights":28,"price_per":"guest""#),
    (
      #""on":["CITY"]}"#,
      #""on":["CITY"]},{"code":"COT","name":"COT","kind":"fee","amount":"5.00","#
        + #""per":"stay","optional":true,"max_count":1}"#
    ),
  ]

  func read(_ text: String, as dialect: JSONNode.Dialect = .stored) throws -> Property {
    try PropertyFile.read(text.utf8, as: dialect) { ZoneRules(name: $0, periods: []) }
  }

  func stored(_ text: String) throws -> String {
    String(decoding: PropertyFile.storedForm(of: try read(text)), as: UTF8.self)
  }

  func versioned(_ settings: String, as version: Int = SettingsVersion.base) -> String {
    settings.dropLast() + #","version":\#(version)}"#
  }

  @Test func settingsWithNoVersionAreReadWhole() throws {
    #expect(try stored(Self.firstVersion) == versioned(Self.firstVersion))
  }

  @Test(arguments: newKeys)
  func anyLaterKeyIsKept(piece: String, replacement: String) throws {
    let settings = Self.firstVersion.replacing(piece, with: replacement)
    let versioned = versioned(settings)
    #expect(try stored(settings) == versioned)
    #expect(try stored(versioned) == versioned)
    #expect(PropertyFile.write(try read(versioned)) == Array(settings.utf8))
  }

  @Test func unknownKeysArePassedOverOnlyInStoredSettings() throws {
    let later = Self.firstVersion.replacing("{", with: #"{"stars":4,"#)
    #expect(try stored(later) == versioned(Self.firstVersion))
    #expect(throws: JSONRefusal.self) { try read(later, as: .lenient) }
  }

  @Test func settingsOfALaterVersionAreNotSoldFrom() {
    let later = versioned(Self.firstVersion, as: SettingsVersion.latest + 1)
    #expect(throws: SettingsTooNew.self) { try read(later) }
  }
}
