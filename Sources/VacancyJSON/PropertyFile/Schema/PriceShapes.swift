import VacancyDomain

// The shapes of promotions and charges.
extension Shape {
  static let promotion = Shape(
    oneOf: ["percent", "amount_per_night", "amount_per_stay", "free_nights"],
    [
      .required("code", .code, "The promotion's short name."),
      .optional("name", .name, "The name that guests see. The code by default."),
      .optional(
        "group", .text(limit: 200),
        "Within a group only the largest discount is given. Groups stack."),
      .optional("percent", .share, "A share off each night."),
      .optional("amount_per_night", .money, "An amount off each night."),
      .optional(
        "amount_per_stay", .money, "An amount off the stay, spread evenly over its nights."),
      .optional("free_nights", .object(.freeNights), "Some nights free in every so many."),
      .optional("rooms", .codes, "Only in these room types."),
      .optional("plans", .codes, "Only under these plans."),
      .optional("promo_code", .promoCode, "Only for guests who give this code."),
      .optional("min_nights", .nights, "Only for stays at least this long."),
      .optional("max_nights", nightCount, "Only for stays at most this long."),
      .optional("min_advance_days", .days, "Only when booked at least so many days ahead."),
      .optional("max_advance_days", .days, "Only when booked at most so many days ahead."),
      .optional("book_from", .day, "Only when booked on or after this day."),
      .optional("book_to", .day, "Only when booked on or before this day."),
      .optional("arrival_days", weekdays, "Only for arrivals on these days of the week."),
      .optional("stay_from", .day, "The first night that is discounted."),
      .optional("stay_to", .day, "The last night that is discounted."),
      .optional("stay_days", weekdays, "Only these nights of the week are discounted."),
    ])

  static let freeNights = Shape([
    .required("stay", .nights, "For each so many nights stayed."),
    .required("free", .nights, "So many of the cheapest are free."),
  ])

  static let charge = Shape(
    oneOf: ["amount", "percent"],
    [
      .required("code", .code, "The charge's short name."),
      .optional(
        "renamed_from", .code, "Its code until now. All that it has follows to the new one."),
      .optional("name", .name, "The name that guests see. The code by default."),
      .required(
        "kind", .choice(of: Charge.Kind.self), "Fees count in room_and_fees, and taxes do not."),
      .optional("amount", .money, "A fixed amount. It needs per."),
      .optional("by_room", .byCode(.money), "Another amount for some room types."),
      .optional("per", .choice(of: Charge.Unit.self), "What the amount is charged for."),
      .optional(
        "min_age", .integer(0...Limits.childAges.upperBound + 1), "Younger guests do not pay."),
      .optional(
        "max_age", .integer(Limits.childAges), "Only children up to this age pay, and no adult."),
      .optional("percent", .share, "A share of each discounted night."),
      .optional(
        "on", .list(.code, count: 0...Limits.charges),
        "Earlier charges that the percent also applies to."),
      .optional(
        "included", .flag, "The percent is already inside the price. It is shown, and not added."),
      .optional("rooms", .codes, "Only in these room types."),
      .optional("plans", .codes, "Only under these plans."),
      .optional("from", .day, "The first night that it falls on."),
      .optional("to", .day, "The last night that it falls on."),
      .optional("max_nights", nightCount, "It falls only on the first so many nights."),
      .optional("exempt_from_nights", nightCount, "Stays at least this long do not pay it."),
      .optional("min_price", .money, "Only on nights whose discounted price is at least this."),
      .optional("below_price", .money, "Only on nights whose discounted price is under this."),
      .optional(
        "price_per", .choice(of: Charge.Tier.Basis.self),
        "Whether those two bound the room's price, or each guest's."),
      .optional("pay_at_property", .flag, "It is never paid in advance."),
      .optional(
        "optional", .flag, "Makes a fee with an amount an extra, charged only when it is chosen."),
      .optional("description", .description, "An extra's text for the booking page."),
      .optional(
        "max_count", .integer(1...Limits.extraCount),
        "How many of an extra a room can have. 1 by default."),
      .optional(
        "stock", .integer(0...Limits.count),
        "How many of an extra there are each night. No bound by default."),
    ])

  private static let nightCount = Value.integer(1...PropertyFile.maxDays)
  private static let weekdays = Value.list(
    .choice(Weekday.allCases.map(\.shortName) + Weekday.allCases.map(\.rawValue)),
    count: 1...Weekday.allCases.count)
}
