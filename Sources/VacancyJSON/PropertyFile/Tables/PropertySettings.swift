import VacancyDomain

/// A property as its file states it, before its parts are known to agree.
struct StatedProperty {
  var code: Code?
  var name: TranslatedText?
  var zoneName: String?
  var currency: Currency?
  var policy = Property.Policy()
  var lists = Property.Lists()
}

extension StatedProperty {
  init(_ property: Property) {
    self.init(
      code: property.code,
      name: TranslatedText(property.name, translations: property.translatedNames),
      zoneName: property.zone.name, currency: property.currency, policy: property.policy,
      lists: property.lists)
  }
}

extension SettingTable<StatedProperty> {
  static let property = SettingTable(
    blank: StatedProperty(), identity + policy + Setting.face + lists + [schemaAddress],
    check: { property, file, scope in property.lists.complete(as: file, scope) })

  private static let identity: [Setting<StatedProperty>] = [
    .optional("code", \.code, .code, "The property's short name, as it appears in addresses.")
      .required,
    .optional("name", \.name, .name, "The name that guests see. The code by default.").shown,
    .optional("time_zone", \.zoneName, .text(), "An IANA time zone, such as Europe/Lisbon.")
      .required.shown,
    .optional("currency", \.currency, .currency, "An ISO 4217 code, such as EUR.").required.shown,
    .key(
      "language", \.policy.language, .language,
      "The language of the texts that are given once. en by default."),
  ]

  private static let policy: [Setting<StatedProperty>] = [
    .key(
      "check_in_time", \.policy.checkInTime, .timeOfDay,
      "The local time at which cancellation steps start. 15:00 by default."
    ).spelledOut.shown,
    .key(
      "same_day_until", \.policy.sameDayUntil, .lateTime,
      "When a day's arrivals stop selling. 26:00 is two the next morning. 24:00 by default."
    ).spelledOut,
    .key(
      "horizon_days", \.policy.horizonDays, .integer(1...Limits.horizonDays),
      "How far ahead it sells. 730 by default."
    ).spelledOut,
    .key("min_nights", \.policy.minNights, .nights, "The shortest stay under any plan.").spelledOut,
    .key("max_nights", \.policy.maxNights, .nights, "The longest stay under any plan.")
      .within(\.policy.maxNights) { $0.policy.minNights...Stay.maxNights }.spelledOut,
    .optional(
      "infant_max_age", \.policy.infantMaxAge, .integer(Limits.childAges),
      "Children up to this age are not counted as guests."
    ).shown,
    .key(
      "hold_seconds", \.policy.holdSeconds, .integer(1...86_400),
      "How long a hold lasts. 900 by default."
    ).spelledOut,
    .key(
      "public_booking", \.policy.publicBooking, .choice,
      "What a caller with no key may do. none by default."
    ).spelledOut.shown,
    .optional(
      "checkout_url", \.policy.checkoutURL, .webAddress(mayBePath: false),
      "Where the booking page hands a hold over."
    ).shown,
    .optional(
      "erase_guests_after_months", \.policy.eraseGuestsAfterMonths, .integer(1...120),
      "The nightly batch erases guests this long after their stay. Never by default."
    ).safeToIgnore,
  ]

  /// A key that names entries of these lists goes after them.
  private static let lists: [Setting<StatedProperty>] = [
    .key("seasons", \.lists.seasons, .seasons, "A night is in the first season that has it."),
    .key("rooms", \.lists.rooms, .rooms, "The room types.").required.shown,
    .key("plans", \.lists.plans, .plans, "The rate plans.").required.shown,
    .key("promotions", \.lists.promotions, .promotions, "Discounts.").spelledOut,
    .key("charges", \.lists.charges, .charges, "Taxes, fees and extras, worked out in this order.")
      .spelledOut,
    .key("yield", \.policy.yield, .object(.yield), "Rules by which prices follow demand.")
      .since(version: 4),
  ]

  private static let schemaAddress = Setting<StatedProperty>.unstored(
    "$schema", .text(limit: 2000), "Where an editor finds this schema. Vacancy does not read it.")
}
