import VacancyDomain

extension Shape.Value {
  static let name = translated(limit: 200)
  static let description = translated(limit: JSONNode.descriptionLimit)
  static let codes = list(.code, count: 1...Limits.products)
  static let day = pattern(#"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$"#)
  static let nights = integer(Stay.allowedNights)
  static let days = integer(0...PropertyFile.maxDays)
  static let share = percent(0...100)
  static let languagePattern = "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"

  static func choice<Choice: RawRepresentable<String> & CaseIterable>(of _: Choice.Type) -> Self {
    choice(Choice.allCases.map(\.rawValue))
  }
}

extension Shape {
  static let property = Shape([
    .required("code", .code, "The property's short name, as it appears in addresses."),
    .optional("name", .name, "The name that guests see. The code by default."),
    .required("time_zone", .text(limit: 200), "An IANA time zone, such as Europe/Lisbon."),
    .required("currency", .pattern("^[A-Za-z]{3}$"), "An ISO 4217 code, such as EUR."),
    .optional(
      "language", .pattern(Value.languagePattern),
      "The language of the texts that are given once. en by default."),
    .optional(
      "check_in_time", .pattern(#"^(([01]\d|2[0-3]):[0-5]\d|24:00)$"#),
      "The local time at which cancellation steps start. 15:00 by default."),
    .optional(
      "same_day_until", .pattern(#"^([0-2]\d:[0-5]\d|30:00)$"#),
      "When a day's arrivals stop selling. 26:00 is two the next morning. 24:00 by default."),
    .optional(
      "horizon_days", .integer(1...Limits.horizonDays), "How far ahead it sells. 730 by default."),
    .optional("min_nights", .nights, "The shortest stay under any plan."),
    .optional("max_nights", .nights, "The longest stay under any plan."),
    .optional(
      "infant_max_age", .integer(Limits.childAges),
      "Children up to this age are not counted as guests."),
    .optional("hold_seconds", .integer(1...86_400), "How long a hold lasts. 900 by default."),
    .optional(
      "public_booking", .choice(of: Property.PublicBooking.self),
      "What a caller with no key may do. none by default."),
    .optional(
      "checkout_url", .pattern("^[Hh][Tt][Tt][Pp][Ss]?://"),
      "Where the booking page hands a hold over."),
    .optional(
      "seasons", .list(.object(.season), count: 0...Limits.seasons),
      "A night is in the first season that has it."),
    .required("rooms", .list(.object(.room), count: 1...Limits.roomTypes), "The room types."),
    .required("plans", .list(.object(.plan), count: 1...Limits.products), "The rate plans."),
    .optional("promotions", .list(.object(.promotion), count: 0...Limits.promotions), "Discounts."),
    .optional(
      "charges", .list(.object(.charge), count: 0...Limits.charges),
      "Taxes, fees and extras, worked out in this order."
    ),
    .optional(
      "$schema", .text(limit: 2000), "Where an editor finds this schema. Vacancy does not read it."),
  ])

  static let season = Shape([
    .required("code", .code, "The name by which plans and rate sheets refer to it."),
    .optional("name", .name, "A rate sheet may use this in place of the code."),
    .required(
      "dates", .list(.object(.seasonDates), count: 1...Limits.rangesInSeason),
      "Its ranges of nights."),
  ])

  static let seasonDates = Shape([
    .required("from", seasonDate, "The first night: YYYY-MM-DD, or MM-DD for every year."),
    .required(
      "to", seasonDate, "The last night, in the same form. MM-DD may run over the new year."),
  ])

  private static let seasonDate = Value.pattern(
    #"^(\d{4}-)?(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$"#)

  static let room = Shape([
    .required("code", .code, "The room type's short name."),
    .optional("renamed_from", .code, "Its code until now. All that it has follows to the new one."),
    .optional("name", .name, "The name that guests see. The code by default."),
    .optional("description", .description, "Text for the booking page."),
    .optional(
      "image_url", .pattern("^(/|[Hh][Tt][Tt][Pp][Ss]?://)"), "A picture for the booking page."),
    .required(
      "count", .integer(0...Limits.count),
      "How many rooms there are, on nights that set no other number."),
    .optional("max_guests", guests, "The most guests, infants aside. 2 by default."),
    .optional("max_adults", guests, "The most adults. max_guests by default."),
    .optional(
      "standard_guests", guests, "How many guests the plain price is for. max_guests by default."),
    .optional(
      "max_infants", .integer(0...Limits.guestsInRoom),
      "The most infants. There is no bound by default."),
    .optional(
      "made_of", .byCode(.integer(1...Limits.count)),
      "The rooms of other types that each of these takes."),
    .optional(
      "turnover_nights", .integer(0...Limits.turnoverNights),
      "The nights a room stays taken after a stay."),
    .optional(
      "gap_min_nights", .nights,
      "The most that the minimum stay counts as, for a stay that fills a gap."),
  ])

  private static let guests = Value.integer(1...Limits.guestsInRoom)
}
