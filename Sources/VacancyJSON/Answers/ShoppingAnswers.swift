import VacancyDomain

/// The bodies of the shopping routes, which the commands also print.
package enum Answer {
  package static func property(_ property: Property, clock: PropertyClock) -> [UInt8] {
    JSONWriter.object { json in
      json.put("property", property.code)
      json.put("name", property.name)
      json.put("currency", property.currency.code)
      json.put("time_zone", property.zone.name)
      json.put(clock)
      json.put("check_in_time", property.policy.checkInTime.description)
      json.put("infant_max_age", property.policy.infantMaxAge)
      json.put("public_booking", property.policy.publicBooking.rawValue)
      json.put("checkout_url", property.policy.checkoutURL)
      json.put("rooms", each: property.rooms) { json, room in
        json.put("code", room.code)
        json.put("name", room.name)
        json.put("description", room.description)
        json.put("image_url", room.imageURL)
        json.put("max_guests", room.maxGuests)
        json.put("max_adults", room.maxAdults)
      }
      json.put("plans", each: property.plans) { json, plan in
        json.put("code", plan.code)
        json.put("name", plan.name)
        json.put("description", plan.description)
        json.put("rooms", plan.rooms)
      }
    }
  }

  package static func calendar(
    _ view: MonthView, of property: Property, clock: PropertyClock, revision: Int, stale: Bool
  )
    -> [UInt8]
  {
    JSONWriter.object(capacity: 14_000 * view.layouts.count) { json in
      json.put("property", property.code)
      json.put("currency", property.currency.code)
      json.put("revision", revision)
      json.put("stale", stale)
      json.put(clock)
      json.put("months", each: view.layouts) { json, layout in
        json.put("month", layout.month.description)
        json.put("leading_days", layout.leadingDays)
        json.put("weeks", layout.weeks)
        json.put("days", each: layout.days) { $0.put(view[$1], at: layout.position(of: $1), of: property) }
      }
    }
  }

  package static func checkOuts(_ checkOuts: [CheckOut], from checkIn: Day, of property: Property) -> [UInt8] {
    JSONWriter.object(capacity: 4096) { json in
      json.put("check_in", checkIn)
      json.put("currency", property.currency.code)
      json.put("check_outs", each: checkOuts) { json, checkOut in
        json.put("date", checkOut.stay.checkOut)
        json.put("nights", checkOut.stay.length)
        if let offer = checkOut.offer {
          json.put("offer") { $0.put(offer, of: property) }
        } else {
          json.putNull("offer")
        }
        json.put(reasons: checkOut.reasons)
      }
    }
  }

  package static func quote(_ quote: Quote, for stay: Stay, of property: Property, revision: Int) -> [UInt8] {
    JSONWriter.object(capacity: 512 + property.products.count * (640 + 64 * stay.length)) { json in
      json.put(quoteOf: stay, property, revision: revision)
      json.put("offers", each: quote.offers) { json, entry in
        json.put(product: entry.offer.product, of: property)
        json.put("rooms_left", entry.offer.roomsLeft)
        json.put(entry.bill, from: stay.checkIn, property.currency)
      }
      json.put("unavailable", each: quote.unavailable) { json, refused in
        json.put(product: refused.product, of: property)
        json.put(reasons: refused.reasons)
      }
      json.put("alternatives", each: quote.alternatives) { json, alternative in
        json.put(alternative.stay)
        json.put(alternative, of: property)
      }
    }
  }

  package static func totals(_ offers: [Offer], for stay: Stay, of property: Property, revision: Int) -> [UInt8] {
    JSONWriter.object(capacity: 512 + 96 * offers.count) { json in
      json.put(quoteOf: stay, property, revision: revision)
      json.put("offers", each: offers) { json, offer in
        json.put(product: offer.product, of: property)
        json.put("rooms_left", offer.roomsLeft)
        json.put("total", Amount(offer.total, property.currency))
      }
    }
  }

  package static func search(_ results: [(property: Property, offer: PricedStay)], next: String?) -> [UInt8] {
    JSONWriter.object(capacity: 128 + 160 * results.count) { json in
      json.put("results", each: results) { json, result in
        json.put("property", result.property.code)
        json.put("name", result.property.name)
        json.put("currency", result.property.currency.code)
        json.put(result.offer, of: result.property)
      }
      json.put("next", next)
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ clock: PropertyClock) {
    put("today", clock.today)
    put("first_day", clock.firstDay)
    put("last_day", clock.lastDay)
  }

  fileprivate mutating func put(_ stay: Stay) {
    put("check_in", stay.checkIn)
    put("check_out", stay.checkOut)
    put("nights", stay.length)
  }

  fileprivate mutating func put(quoteOf stay: Stay, _ property: Property, revision: Int) {
    put("property", property.code)
    put("currency", property.currency.code)
    put(stay)
    put("revision", revision)
  }

  fileprivate mutating func put(product index: Int, of property: Property) {
    put("room", property.rooms[property.products[index].room].code)
    put("plan", property.plans[property.products[index].plan].code)
  }

  fileprivate mutating func put(_ offer: PricedStay, of property: Property) {
    put(product: offer.product, of: property)
    put("total", Amount(offer.total, property.currency))
  }

  fileprivate mutating func put(_ day: CalendarDay, at position: MonthLayout.Position, of property: Property) {
    put("date", day.day)
    put("position", position == .current ? "current" : position == .previous ? "previous" : "next")
    put("status", day.status.rawValue)
    put("rooms_left", day.roomsLeft)
    put("label", day.label)
    put("check_in", !day.lengths.isEmpty)
    put("check_out", day.endsAStay)
    put("nights", day.lengths)
    guard let from = day.from else { return putNull("from") }
    put("from") { json in
      json.put(product: from.product, of: property)
      json.put("nights", from.stay.length)
      json.put("total", Amount(from.total, property.currency))
      json.put("nightly", Amount(from.nightly, property.currency))
    }
  }

  package mutating func put(reasons: [Reason]) {
    put("reasons", each: reasons) { json, reason in
      json.put("code", reason.code)
      if let limit = reason.limit { json.put("limit", limit) }
      if let dates = reason.dates { json.put("dates", dates) }
      if case .stayLength(let allowed) = reason { json.put("allowed", allowed) }
      json.put("message", reason.message)
    }
  }

  /// The members that an offer and a booked room share.
  mutating func put(_ bill: borrowing Bill, from checkIn: Day, _ currency: Currency) {
    put("nights", each: bill.nights.enumerated()) { json, night in
      json.put("date", checkIn + night.offset)
      json.put("price", Amount(night.element.price, currency))
      json.put("discount", Amount(night.element.discount, currency))
    }
    put("promotions", each: bill.promotions) { json, line in
      json.put("code", line.code)
      json.put("name", line.name)
      json.put("amount", Amount(line.amount, currency))
    }
    put("charges", each: bill.charges) { json, line in
      json.put("code", line.code)
      json.put("name", line.name)
      json.put("kind", line.kind.rawValue)
      json.put("included", line.isIncluded)
      json.put("pay_at_property", line.payAtProperty)
      json.put("amount", Amount(line.amount, currency))
    }
    put("room_total", Amount(bill.roomTotal, currency))
    put("room_and_fees", Amount(bill.roomAndFees, currency))
    put("total", Amount(bill.total, currency))
    put("due_now", Amount(bill.dueNow, currency))
    put("due_at_property", Amount(bill.dueAtProperty, currency))
    put("cancellation", each: bill.cancellation) { json, step in
      json.put("from", step.from)
      json.put("penalty", Amount(step.amount, currency))
    }
  }
}
