import VacancyDomain

extension JSONWriter {
  /// A promotion, as the property file has it.
  mutating func put(_ promotion: Promotion, _ currency: Currency) {
    put("code", promotion.code)
    put(nameOf: promotion)
    put(discountOf: promotion, currency)
    put("rooms", ifSet: promotion.rooms)
    put("plans", ifSet: promotion.plans)
    put("book_from", ifSet: promotion.bookingPeriod.from)
    put("book_to", ifSet: promotion.bookingPeriod.to)
    put("promo_code", ifSet: promotion.promoCode)
  }

  private mutating func put(discountOf promotion: Promotion, _ currency: Currency) {
    let terms = promotion.terms
    if !promotion.group.isEmpty { put("group", promotion.group) }
    switch terms.discount {
    case .percent(let percent): put("percent", percent)
    case .amountPerNight(let amount): put("amount_per_night", Amount(amount, currency))
    case .amountPerStay(let amount): put("amount_per_stay", Amount(amount, currency))
    case .freeNights(let stay, let free):
      put("free_nights") { json in
        json.put("stay", stay)
        json.put("free", free)
      }
    }
    put(terms.conditions, defaults: StayConditions(maxNights: .max))
    if terms.arrivalDays != .all { put("arrival_days", terms.arrivalDays.days.map(\.shortName)) }
    put("stay_from", ifSet: terms.stayPeriod.from)
    put("stay_to", ifSet: terms.stayPeriod.to)
    if terms.stayDays != .all { put("stay_days", terms.stayDays.days.map(\.shortName)) }
  }
}
