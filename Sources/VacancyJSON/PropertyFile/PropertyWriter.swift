import VacancyDomain

extension PropertyFile {
  /// The settings in full, with defaults spelled out. Equal settings give equal bytes.
  package static func write(_ property: Property) -> [UInt8] {
    let (policy, currency) = (property.policy, property.currency)
    return JSONWriter.object { json in
      json.put("code", property.code)
      json.put("name", property.name)
      json.put("time_zone", property.zone.name)
      json.put("currency", currency.code)
      json.put("check_in_time", policy.checkInTime.description)
      json.put("same_day_until", policy.sameDayUntil.description)
      json.put("horizon_days", policy.horizonDays)
      json.put("min_nights", policy.minNights)
      json.put("max_nights", policy.maxNights)
      json.put("infant_max_age", ifSet: policy.infantMaxAge)
      json.put("hold_seconds", policy.holdSeconds)
      json.put("public_booking", policy.publicBooking.rawValue)
      json.put("checkout_url", ifSet: policy.checkoutURL)
      json.put("rooms", each: property.rooms) { $0.put($1) }
      json.put("plans", each: property.plans) { $0.put($1, of: property) }
      json.put("promotions", each: property.promotions.all) { $0.put($1, currency) }
      json.put("charges", each: property.charges) { $0.put($1, of: property) }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ room: RoomType) {
    put("code", room.code)
    put("name", room.name)
    put("description", ifSet: room.description)
    put("image_url", ifSet: room.imageURL)
    put("count", room.count)
    put("max_guests", room.maxGuests)
    put("max_adults", room.maxAdults)
    put("standard_guests", room.standardGuests)
  }

  fileprivate mutating func put(_ plan: RatePlan, of property: Property) {
    let currency = property.currency
    put("code", plan.code)
    put("name", plan.name)
    put("description", ifSet: plan.description)
    let inherited = plan.derivation.flatMap { property.planIndex($0.parent) }.map { property.plans[$0].rooms }
    if plan.rooms != inherited ?? property.rooms.map(\.code) { put("rooms", plan.rooms) }
    put(plan.conditions)
    put("extra_adult", ifSet: plan.extraAdult.map { Amount($0, currency) })
    if !plan.childPrices.isEmpty {
      put("child_prices", each: plan.childPrices) { json, band in
        json.put("max_age", band.maxAge)
        json.put("price", Amount(band.price, currency))
      }
    }
    if let derivation = plan.derivation {
      put("derived") { json in
        json.put("from", derivation.parent)
        json.put("percent", derivation.adjustment.percent)
        json.put("amount", Amount(derivation.adjustment.amount, currency))
        json.put("amount_per_guest", Amount(derivation.amountPerGuest, currency))
        json.put("round_to", Amount(derivation.adjustment.roundTo, currency))
      }
    }
    if !plan.cancellation.isEmpty { put(cancellation: plan.cancellation) }
  }

  mutating func put(cancellation steps: [CancellationStep]) {
    put("cancellation", each: steps) { json, step in
      json.put("days_before", ifSet: step.daysBefore)
      switch step.cost {
      case .percent(let percent): json.put("percent", percent)
      case .nights(let nights): json.put("nights", nights)
      }
    }
  }

  private mutating func put(_ conditions: StayConditions) {
    let none = StayConditions()
    if conditions.minNights != none.minNights { put("min_nights", conditions.minNights) }
    if conditions.maxNights != none.maxNights { put("max_nights", conditions.maxNights) }
    if conditions.minAdvanceDays != none.minAdvanceDays { put("min_advance_days", conditions.minAdvanceDays) }
    if conditions.maxAdvanceDays != none.maxAdvanceDays { put("max_advance_days", conditions.maxAdvanceDays) }
  }

  fileprivate mutating func put(_ promotion: Promotion, _ currency: Currency) {
    put(termsOf: promotion, currency)
    put("rooms", ifSet: promotion.rooms)
    put("plans", ifSet: promotion.plans)
    put("book_from", ifSet: promotion.bookingPeriod.from)
    put("book_to", ifSet: promotion.bookingPeriod.to)
    put("promo_code", ifSet: promotion.promoCode)
  }

  /// A promotion without the conditions that are settled once a room has been booked with it.
  mutating func put(termsOf promotion: Promotion, _ currency: Currency) {
    put("code", promotion.code)
    put("name", promotion.name)
    if !promotion.group.isEmpty { put("group", promotion.group) }
    switch promotion.terms.discount {
    case .percent(let percent): put("percent", percent)
    case .amountPerNight(let amount): put("amount_per_night", Amount(amount, currency))
    case .freeNights(let stay, let free):
      put("free_nights") { json in
        json.put("stay", stay)
        json.put("free", free)
      }
    }
    put(promotion.terms.conditions)
    put("stay_from", ifSet: promotion.terms.stayPeriod.from)
    put("stay_to", ifSet: promotion.terms.stayPeriod.to)
  }

  fileprivate mutating func put(_ charge: Charge, of property: Property) {
    let terms = charge.terms
    put("code", charge.code)
    put("name", charge.name)
    put("kind", terms.kind.rawValue)
    switch terms.rate {
    case .amount(let amount, let unit, let minAge):
      put("amount", Amount(amount, property.currency))
      put("per", unit.rawValue)
      if minAge > 0 { put("min_age", minAge) }
    case .percent(let percent, let bases):
      put("percent", percent)
      if !bases.isEmpty { put("on", bases.map { property.charges[$0].code }) }
    case .included(let percent):
      put("percent", percent)
      put("included", true)
    }
    put("rooms", ifSet: charge.rooms)
    put("from", ifSet: terms.period.from)
    put("to", ifSet: terms.period.to)
    if terms.maxNights != .max { put("max_nights", terms.maxNights) }
    if terms.exemptFromNights != .max { put("exempt_from_nights", terms.exemptFromNights) }
    if terms.payAtProperty { put("pay_at_property", true) }
  }
}
