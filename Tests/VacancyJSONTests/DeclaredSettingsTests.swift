import Foundation
import Testing
import VacancyDomain

@testable import VacancyJSON

@Suite struct DeclaredSettingsTests {
  /// The keys that every supported release knows, by the object that has them. It never grows.
  static let knownToAll = [
    "": """
    code name time_zone currency language check_in_time same_day_until horizon_days min_nights \
    max_nights infant_max_age hold_seconds public_booking checkout_url seasons rooms plans \
    promotions charges $schema
    """,
    "seasons": "code name dates dates.from dates.to",
    "rooms": """
    code renamed_from name description image_url count max_guests max_adults standard_guests \
    max_infants made_of turnover_nights gap_min_nights
    """,
    "plans": """
    code renamed_from name description rooms promo_code min_nights max_nights min_advance_days \
    max_advance_days derived.from derived.round_to no_show no_show.percent no_show.nights \
    by_season \(seasonal)
    """,
    "plans.by_season": seasonal,
    "promotions": """
    code name group percent amount_per_night amount_per_stay free_nights free_nights.stay \
    free_nights.free min_nights max_nights min_advance_days max_advance_days arrival_days \
    stay_from stay_to stay_days rooms plans book_from book_to promo_code
    """,
    "charges": """
    code renamed_from name description kind amount per percent included on min_age max_age \
    by_room rooms plans from to max_nights exempt_from_nights min_price below_price price_per \
    pay_at_property optional max_count stock
    """,
  ]

  static let seasonal = """
    extra_adult child_prices child_prices.max_age child_prices.price child_prices.percent derived \
    derived.percent derived.amount derived.amount_per_guest cancellation cancellation.days_before \
    cancellation.percent cancellation.nights payments payments.days_before payments.percent \
    payments.nights
    """

  @Test func aNewKeySaysWhatOlderReleasesMayDo() {
    let known = Self.knownToAll.flatMap { holder, names in
      names.split(separator: " ").map { holder.isEmpty ? String($0) : "\(holder).\($0)" }
    }
    let keys = SettingTable.property.shape.allKeys
    let decided = keys.filter { $0.key.olderReleases != nil }.map(\.path)
    let undecided = keys.map(\.path).filter { path in
      !known.contains(path) && !decided.contains { path == $0 || path.hasPrefix($0 + ".") }
    }
    #expect(undecided == [], "Declare each with .since(version:) or .safeToIgnore.")
  }

  struct Sample {
    var stars = 3
    var floor: Int?
    var secret = false
  }

  static let table = SettingTable(
    blank: Sample(),
    [
      .key("stars", \.stars, .integer(1...5), "").shown.safeToIgnore,
      .optional("floor", \.floor, .integer(0...9), "").shownIfSet.since(version: 9),
      .key("secret", \.secret, .flag, "").safeToIgnore,
    ])

  func written(_ sample: Sample, for audience: SettingsScope.Audience) throws -> (String, Int) {
    let inn = try StoredSettingsTests().read(StoredSettingsTests.firstVersion)
    let scope = SettingsScope(of: inn, for: audience)
    let bytes = JSONWriter.object { Self.table.write(sample, scope, to: &$0) }
    return (String(decoding: bytes, as: UTF8.self), scope.version)
  }

  @Test func onlyAKeyInUseRaisesTheVersion() throws {
    #expect(try written(Sample(stars: 4), for: .admin) == (#"{"stars":4}"#, SettingsVersion.base))
    #expect(try written(Sample(floor: 0), for: .admin) == (#"{"floor":0}"#, 9))
  }

  @Test func thePublicGetsOnlyWhatIsShown() throws {
    #expect(try written(Sample(secret: true), for: .anyone(nil)).0 == #"{"stars":3}"#)
    #expect(try written(Sample(floor: 2), for: .anyone(nil)).0 == #"{"stars":3,"floor":2}"#)
  }

  @Test func theSchemaHasTheDefaultsThatAFileCouldState() {
    let keys = SettingTable.property.shape.allKeys
    let defaults = Dictionary(
      uniqueKeysWithValues: keys.compactMap { path, key in
        key.defaultValue.map { (path, "\($0)") }
      })
    #expect(defaults["hold_seconds"] == "900")
    #expect(defaults["check_in_time"] == "15:00")
    #expect(defaults["rooms.max_guests"] == "2")
    #expect(defaults["charges.price_per"] == "room")
    for path in ["rooms.count", "rooms.max_adults", "plans.max_advance_days", "charges.kind"] {
      #expect(defaults[path] == nil)
    }
  }
}

@Suite struct AmenityTests {
  @Test func eachHasABitOfItsOwn() {
    #expect(Amenity.allCases.count <= Limits.amenities)
    for amenity in Amenity.allCases { #expect(Amenities([amenity]).all == [amenity]) }
  }

  @Test func oneOfALaterReleaseIsPassedOverOnlyInStoredSettings() throws {
    let settings = StoredSettingsTests()
    let later = #"{"amenities":["helipad","wifi"],"# + StoredSettingsTests.firstVersion.dropFirst()
    #expect(try settings.read(later).face.amenities.all == [.wifi])
    #expect(throws: JSONRefusal.self) { try settings.read(later, as: .lenient) }
  }
}
