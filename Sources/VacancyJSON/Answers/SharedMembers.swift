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
}
