import VacancyDomain

extension SettingTable<Promotion> {
  static let promotion = SettingTable(
    blank: Promotion(blank: .blank), oneOf: discounts.map(\.name),
    identity + discounts + conditions,
    check: { promotion, entry, _ in
      entry.requireOrder(of: promotion.bookingPeriod, from: "book_from", to: "book_to")
      entry.requireOrder(of: promotion.terms.stayPeriod, from: "stay_from", to: "stay_to")
    })

  private static let identity: [Setting<Promotion>] = [
    .code(\.code, "The promotion's short name."),
    .name(\.statedName),
    .key(
      "group", \.group, .text(),
      "Within a group only the largest discount is given. Groups stack."),
  ]

  private static let discounts: [Setting<Promotion>] = [
    .optional("percent", \.terms.discount.percent, .share, "A share off each night."),
    .optional("amount_per_night", \.terms.discount.perNight, .money, "An amount off each night."),
    .optional(
      "amount_per_stay", \.terms.discount.perStay, .money,
      "An amount off the stay, spread evenly over its nights."),
    .optional(
      "free_nights", \.terms.discount.free, .object(FreeNights.table),
      "Some nights free in every so many."),
  ]

  private static let conditions: [Setting<Promotion>] = [
    .key("min_nights", \.terms.conditions.minNights, .nights, "Only for stays at least this long."),
    .key(
      "max_nights", \.terms.conditions.maxNights, .nightCount, "Only for stays at most this long."
    ).within(\.terms.conditions.maxNights) { $0.terms.conditions.minNights...PropertyFile.maxDays },
    .key(
      "min_advance_days", \.terms.conditions.minAdvanceDays, .days,
      "Only when booked at least so many days ahead."),
    .key(
      "max_advance_days", \.terms.conditions.maxAdvanceDays, .days,
      "Only when booked at most so many days ahead."
    ).within(\.terms.conditions.maxAdvanceDays) {
      $0.terms.conditions.minAdvanceDays...PropertyFile.maxDays
    },
    .key(
      "arrival_days", \.terms.arrivalDays, .weekdays, "Only for arrivals on these days of the week."
    ),
    .optional("stay_from", \.terms.stayPeriod.from, .day, "The first night that is discounted."),
    .optional("stay_to", \.terms.stayPeriod.to, .day, "The last night that is discounted."),
    .key("stay_days", \.terms.stayDays, .weekdays, "Only these nights of the week are discounted."),
    .optional("rooms", \.rooms, .codes(of: \.rooms), "Only in these room types."),
    .optional("plans", \.plans, .codes(of: \.plans), "Only under these plans."),
    .optional("book_from", \.bookingPeriod.from, .day, "Only when booked on or after this day."),
    .optional("book_to", \.bookingPeriod.to, .day, "Only when booked on or before this day."),
    .optional("promo_code", \.promoCode, .promoCode, "Only for guests who give this code."),
  ]
}

extension ValueForm<[Promotion]> {
  static let promotions = entries(.promotion, count: 0...Limits.promotions, knownAs: \.promotions) {
    Promotion(blank: $0)
  }
}

extension Promotion {
  init(blank code: Code) { self.init(code: code, discount: .amountPerNight(0)) }
}

private struct FreeNights: Equatable {
  var stay = Stay.maxNights
  var free = 1

  static let table = SettingTable(
    blank: FreeNights(),
    [
      .key("stay", \.stay, .nights, "For each so many nights stayed.").required,
      .key("free", \.free, .nights, "So many of the cheapest are free.")
        .within(\.free) { 1...$0.stay }.required,
    ])
}

// Each case, as a key path can reach it.
extension Promotion.Discount {
  fileprivate var percent: Percent? {
    get { if case .percent(let percent) = self { percent } else { nil } }
    set { if let newValue { self = .percent(newValue) } }
  }

  fileprivate var perNight: Price? {
    get { if case .amountPerNight(let amount) = self { amount } else { nil } }
    set { if let newValue { self = .amountPerNight(newValue) } }
  }

  fileprivate var perStay: Price? {
    get { if case .amountPerStay(let amount) = self { amount } else { nil } }
    set { if let newValue { self = .amountPerStay(newValue) } }
  }

  fileprivate var free: FreeNights? {
    get {
      guard case .freeNights(let stay, let free) = self else { return nil }
      return FreeNights(stay: stay, free: free)
    }
    set { if let newValue { self = .freeNights(stay: newValue.stay, free: newValue.free) } }
  }
}
