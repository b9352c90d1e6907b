import VacancyDomain

/// The answers of the tools for agents. They say what the API's answers do, in far fewer words.
package enum BriefAnswer {
  private typealias BilledOffer = (offer: Offer, bill: OfferBill, extras: [ExtraOffer])

  private static let maxRefusedProducts = 3

  /// It is `nil` if there is no offer.
  package static func quote(
    by quoter: Quoter, language: Language?, cursor: Int, idempotencyKey: String?
  ) -> [UInt8]? {
    let property = quoter.property
    var found: [BilledOffer] = []
    quoter.forEachOffer { offer, bill, extras in found.append((offer, copy bill, copy extras)) }
    guard !found.isEmpty else { return nil }

    var page = BriefPage(from: cursor) { json in
      json.put("currency", property.currency.code)
      json.put("idempotency_key", ifSet: idempotencyKey)
    }
    for index in varietyFirst(found.map(\.offer), at: property) {
      page.add(to: .list("offers")) { json in
        json.put(product: found[index].offer.product, of: property)
        json.put(nameOf: found[index].offer, at: property, in: language)
        json.put(termsOf: found[index].bill, property.currency)
      }
    }
    guard found.count == 1 else {
      return page.bytes(of: ("offer", "offers"), advice: "give room, plan or cursor")
    }
    for extra in found[0].extras {
      page.add(to: .list("extras")) { json in
        json.put("code", property.charges[extra.charge].code)
        json.put("name", property.charges[extra.charge].name(in: language))
        json.put("amount", Amount(extra.amount, property.currency))
      }
    }
    return page.bytes(of: ("extra", "extras"))
  }

  /// An object that says why nothing can be booked. Of products that fail alike, one stands for
  /// all: the largest, since a party that is too large should learn the most that fit. Those that
  /// fail by least come first.
  package static func reasons(by quoter: Quoter, language: Language?) -> [UInt8] {
    let property = quoter.property
    func sleeps(_ product: Int) -> Int { property.rooms[property.products[product].room].maxGuests }
    let refused = quoter.unavailable.sorted { sleeps($0.product) > sleeps($1.product) }
    var seen: Set<[Reason.Kind]> = []
    let distinct = refused.filter { seen.insert($0.reasons.map(\.kind)).inserted }
    let shown = distinct.sorted { $0.reasons.count < $1.reasons.count }.prefix(maxRefusedProducts)
    return JSONWriter.object { json in
      json.put("unavailable", each: shown) { json, refusal in
        json.put(product: refusal.product, of: property)
        json.put("reasons", refusal.reasons.map { $0.message(in: language) })
      }
      guard refused.count > shown.count else { return }
      let count = refused.count - shown.count
      json.put("left_out", "The reasons of \(count) more: give room and plan.")
    }
  }

  /// An object with the nearest stays that can be had.
  package static func alternatives(_ stays: [PricedStay], at property: Property) -> [UInt8] {
    JSONWriter.object { json in
      json.put("currency", property.currency.code)
      json.put("alternatives", each: stays) { json, alternative in
        json.put("check_in", alternative.stay.checkIn)
        json.put("check_out", alternative.stay.checkOut)
        json.put(alternative, of: property)
      }
    }
  }

  /// It has neither the booking's token nor its id, other than in the link.
  package static func hold(_ booking: Booking, url: String) -> [UInt8] {
    JSONWriter.object { json in
      json.put("url", url)
      json.put("expires_at", booking.expiresAt)
      json.put("currency", booking.currency.code)
      json.put("total", Amount(booking.total, booking.currency))
      json.put("rooms", each: booking.rooms) { json, room in
        json.put("room", room.room)
        json.put("plan", room.plan)
        json.put(termsOf: room.bill, booking.currency)
      }
    }
  }

  /// The offers' indices: each room type's cheapest from the lowest total up, then all the others.
  private static func varietyFirst(_ offers: [Offer], at property: Property) -> [Int] {
    var hasOffer = [Bool](repeating: false, count: property.rooms.count)
    var leading: [Int] = []
    var others: [Int] = []
    for index in offers.cheapestFirst {
      let room = property.products[offers[index].product].room
      if hasOffer[room] { others.append(index) } else { leading.append(index) }
      hasOffer[room] = true
    }
    return leading + others
  }
}

extension JSONWriter {
  /// A name that only repeats its code is left out.
  fileprivate mutating func put(nameOf offer: Offer, at property: Property, in language: Language?)
  {
    let room = property.rooms[property.products[offer.product].room]
    let plan = property.plans[property.products[offer.product].plan]
    let names = [(room.name(in: language), room.code), (plan.name(in: language), plan.code)]
    let telling = names.filter { name, code in name != code.text }.map(\.0)
    if !telling.isEmpty { put("name", telling.joined(separator: ", ")) }
  }

  /// The total, what is due when, and what cancelling costs.
  fileprivate mutating func put(termsOf bill: some Billing, _ currency: Currency) {
    put("total", Amount(bill.total, currency))
    put("due_now", Amount(bill.dueNow, currency))
    let later = bill.payments?.filter { $0.due != nil } ?? []
    if !later.isEmpty {
      put("payments", each: later) { json, instalment in
        json.put("due", instalment.due)
        json.put("amount", Amount(instalment.amount, currency))
      }
    }
    if bill.dueAtProperty != 0 { put("due_at_property", Amount(bill.dueAtProperty, currency)) }
    put("cancellation", each: bill.cancellation) { json, step in
      json.put("from", ifSet: step.from)
      json.put("penalty", Amount(step.amount, currency))
    }
  }
}
