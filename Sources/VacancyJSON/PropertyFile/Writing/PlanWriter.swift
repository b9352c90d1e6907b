import VacancyDomain

extension JSONWriter {
  /// A plan, as the property file has it.
  mutating func put(_ plan: RatePlan, of property: Property) {
    let currency = property.currency
    put("code", plan.code)
    put(textsOf: plan)
    let parent = plan.derivation.flatMap { property.planIndex($0.parent) }
    let defaultRooms = parent.map { property.plans[$0].rooms } ?? property.rooms.map(\.code)
    if plan.rooms != defaultRooms { put("rooms", plan.rooms) }
    put("promo_code", ifSet: plan.promoCode)
    put(plan.conditions, defaults: StayConditions())
    put("extra_adult", ifSet: plan.extraAdult, in: currency)
    if !plan.childPrices.isEmpty { put(childPrices: plan.childPrices, currency) }
    if let derivation = plan.derivation {
      put("derived") { json in json.put(derivation, currency) }
    }
    if !plan.cancellation.isEmpty { put("cancellation", steps: plan.cancellation) }
    if let payments = plan.payments { put("payments", steps: payments) }
    if let noShow = plan.noShow {
      put("no_show") { json in json.put(cost: noShow) }
    }
    guard !plan.bySeason.isEmpty else { return }
    put("by_season") { json in
      for terms in plan.bySeason {
        json.key(named: terms.season.text)
        json.object { json in json.put(terms, currency) }
      }
    }
  }

  private mutating func put(_ derivation: Derivation, _ currency: Currency) {
    put("from", derivation.parent)
    put("percent", derivation.adjustment.percent)
    put("amount", Amount(derivation.adjustment.amount, currency))
    put("amount_per_guest", Amount(derivation.amountPerGuest, currency))
    put("round_to", Amount(derivation.adjustment.roundTo, currency))
  }

  private mutating func put(childPrices bands: [ChildBand], _ currency: Currency) {
    put("child_prices", each: bands) { json, band in
      json.put("max_age", band.maxAge)
      switch band.cost {
      case .price(let price): json.put("price", Amount(price, currency))
      case .percent(let percent): json.put("percent", percent)
      }
    }
  }

  private mutating func put(_ terms: SeasonalTerms, _ currency: Currency) {
    put("extra_adult", ifSet: terms.extraAdult, in: currency)
    if let bands = terms.childPrices { put(childPrices: bands, currency) }
    if terms.changesDerivation {
      put("derived") { json in
        json.put("percent", ifSet: terms.derivedPercent)
        json.put("amount", ifSet: terms.derivedAmount, in: currency)
        json.put("amount_per_guest", ifSet: terms.derivedAmountPerGuest, in: currency)
      }
    }
    if let steps = terms.cancellation { put("cancellation", steps: steps) }
    if let steps = terms.payments { put("payments", steps: steps) }
  }

  /// Writes nothing for a `nil`.
  mutating func put(_ name: StaticString, ifSet price: Price?, in currency: Currency) {
    if let price { put(name, Amount(price, currency)) }
  }
}
