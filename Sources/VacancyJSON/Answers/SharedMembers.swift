import VacancyDomain

// The members that several answers have in common.
extension JSONWriter {
  mutating func put(_ clock: PropertyClock) {
    put("today", clock.today)
    put("first_day", clock.firstDay)
    put("last_day", clock.lastDay)
  }

  mutating func put(product index: Int, of property: Property) {
    put("room", property.rooms[property.products[index].room].code)
    put("plan", property.plans[property.products[index].plan].code)
  }

  mutating func put(_ offer: PricedStay, of property: Property) {
    put(product: offer.product, of: property)
    put("total", Amount(offer.total, property.currency))
  }

  package mutating func put(reasons: [Reason], in language: Language? = nil) {
    put("reasons", each: reasons) { json, reason in
      json.put("code", reason.code)
      if let limit = reason.limit { json.put("limit", limit) }
      if case .extraUnavailable(let extra, _) = reason { json.put("extra", extra) }
      if let dates = reason.dates { json.put("dates", dates) }
      if case .stayLength(let allowed) = reason { json.put("allowed", allowed) }
      json.put("message", reason.message(in: language))
    }
  }

  /// The members that an offer and a booked room share. With `keepingTranslations`, as a stored booking wants, a line
  /// whose name has translations gets them as `names`.
  mutating func put(
    _ bill: borrowing Bill, from checkIn: Day, _ currency: Currency, language: Language? = nil,
    keepingTranslations: Bool = false
  ) {
    put("nights", each: bill.nights.enumerated()) { json, night in
      json.put("date", checkIn + night.offset)
      json.put("price", Amount(night.element.price, currency))
      json.put("discount", Amount(night.element.discount, currency))
    }
    put("promotions", each: bill.promotions) { json, line in
      json.put("code", line.code)
      json.put("name", line.name(in: language))
      if keepingTranslations, !line.translatedNames.isEmpty { json.put("names", line.translatedNames) }
      json.put("amount", Amount(line.amount, currency))
    }
    put("charges", each: bill.charges) { json, line in
      json.put("code", line.code)
      json.put("name", line.name(in: language))
      if keepingTranslations, !line.translatedNames.isEmpty { json.put("names", line.translatedNames) }
      json.put("kind", line.kind.rawValue)
      json.put("included", line.isIncluded)
      json.put("pay_at_property", line.payAtProperty)
      json.put("amount", Amount(line.amount, currency))
    }
    put("room_total", Amount(bill.roomTotal, currency))
    put("room_and_fees", Amount(bill.roomAndFees, currency))
    put("total", Amount(bill.total, currency))
    put("due_now", Amount(bill.dueNow, currency))
    if let payments = bill.payments {
      put("due_later", Amount(bill.dueLater, currency))
      put("payments", each: payments) { json, instalment in
        json.put("due", instalment.due)
        json.put("amount", Amount(instalment.amount, currency))
      }
    }
    put("due_at_property", Amount(bill.dueAtProperty, currency))
    put("cancellation", each: bill.cancellation) { json, step in
      json.put("from", step.from)
      json.put("penalty", Amount(step.amount, currency))
    }
  }
}
