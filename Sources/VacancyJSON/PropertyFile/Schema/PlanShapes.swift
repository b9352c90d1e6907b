import VacancyDomain

extension Shape {
  static let plan = Shape([
    .required("code", .code, "The plan's short name."),
    .optional("renamed_from", .code, "Its code until now. All that it has follows to the new one."),
    .optional("name", .name, "The name that guests see. The code by default."),
    .optional("description", .description, "Text for the booking page."),
    .optional(
      "rooms", .codes, "The room types that it is sold in. All, or its parent's, by default."),
    .optional(
      "promo_code", .promoCode, "Makes the plan private: only those who give this code see it."),
    .optional("min_nights", .nights, "The shortest stay."),
    .optional("max_nights", .nights, "The longest stay."),
    .optional("min_advance_days", .days, "The fewest days between booking and arrival."),
    .optional("max_advance_days", .days, "The most days between booking and arrival."),
    extraAdult,
    childPrices,
    .optional("derived", .object(.derivation), "Takes its prices from another plan's."),
    cancellation,
    payments,
    .optional("no_show", .object(.cost), "What a guest who does not come owes."),
    .optional(
      "by_season", .byCode(.object(.seasonalTerms)),
      "For a season's code, keys that replace the plan's own."),
  ])

  static let seasonalTerms = Shape([
    extraAdult,
    childPrices,
    .optional(
      "derived", .object(.seasonalDerivation),
      "Each key replaces that of the plan's own derivation."),
    cancellation,
    payments,
  ])

  static let childBand = Shape(
    oneOf: ["price", "percent"],
    [
      .required("max_age", .integer(Limits.childAges), "The oldest child in the band."),
      .optional("price", .money, "What a child pays for a night."),
      .optional(
        "percent", .share,
        "A share of one standard guest's price or, if derived, of amount_per_guest."),
    ])

  static let derivation = Shape(
    [.required("from", .code, "The plan whose prices it follows.")] + seasonalDerivation.members
      + [.optional("round_to", .money, "Each night is rounded to a multiple of this.")])

  static let seasonalDerivation = Shape([
    .optional("percent", .percent(-100...1000), "Changes the parent's price by this share."),
    .optional("amount", .signedMoney, "Is added to each night."),
    .optional("amount_per_guest", .signedMoney, "Is added to each night for each guest."),
  ])

  static let step = Shape(
    oneOf: cost.alternatives,
    [
      .optional(
        "days_before", .days, "The days before check-in. Without it, the step is at booking.")
    ] + cost.members)

  static let cost = Shape(
    oneOf: ["percent", "nights"],
    [
      .optional("percent", .share, "A share of the stay."),
      .optional(
        "nights", .integer(0...Stay.maxNights), "The first so many nights, after discounts."),
    ])

  private static let steps = Value.list(.object(.step), count: 0...Limits.steps)
  private static let extraAdult = Key.optional(
    "extra_adult", .money, "Is added for each guest beyond a loaded price.")
  private static let childPrices = Key.optional(
    "child_prices", .list(.object(.childBand), count: 0...Limits.childAges.count),
    "What children pay, by age.")
  private static let cancellation = Key.optional(
    "cancellation", steps, "What cancelling costs from each day on.")
  private static let payments = Key.optional(
    "payments", steps,
    "How much must have been paid in all by each day. An empty list is payment at the property.")
}
