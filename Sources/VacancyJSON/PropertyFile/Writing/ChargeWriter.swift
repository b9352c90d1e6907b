import VacancyDomain

extension JSONWriter {
  /// A charge, as the property file has it.
  mutating func put(_ charge: Charge, of property: Property) {
    let terms = charge.terms
    put("code", charge.code)
    put(textsOf: charge)
    put("kind", terms.kind.rawValue)
    put(terms.rate, of: property)
    put(terms.ages)
    if !charge.amountsByRoom.isEmpty {
      put("by_room") { json in
        for room in property.rooms {
          guard let amount = charge.amountsByRoom[room.code] else { continue }
          json.key(named: room.code.text)
          Amount(amount, property.currency).write(to: &json)
        }
      }
    }
    put("rooms", ifSet: charge.rooms)
    put("plans", ifSet: charge.plans)
    put("from", ifSet: terms.period.from)
    put("to", ifSet: terms.period.to)
    if terms.maxNights != .max { put("max_nights", terms.maxNights) }
    if terms.exemptFromNights != .max { put("exempt_from_nights", terms.exemptFromNights) }
    if terms.tier.minPrice > 0 { put("min_price", Amount(terms.tier.minPrice, property.currency)) }
    put("below_price", ifSet: terms.tier.belowPrice, in: property.currency)
    if terms.tier.per != .room { put("price_per", terms.tier.per.rawValue) }
    if terms.payAtProperty { put("pay_at_property", true) }
    guard let extra = charge.extra else { return }
    put("optional", true)
    put("max_count", extra.maxCount)
    put("stock", ifSet: extra.stock)
  }

  private mutating func put(_ ages: Charge.Ages) {
    if ages.min > 0 { put("min_age", ages.min) }
    put("max_age", ifSet: ages.max)
  }

  private mutating func put(_ rate: Charge.Rate, of property: Property) {
    switch rate {
    case .amount(let amount, let unit, let ages):
      put("amount", Amount(amount, property.currency))
      put("per", unit.rawValue)
      put(ages)
    case .percent(let percent, _):
      put("percent", percent)
    case .included(let percent, _):
      put("percent", percent)
      put("included", true)
    }
    if !rate.bases.isEmpty { put("on", rate.bases.map { property.charges[$0].code }) }
  }
}
