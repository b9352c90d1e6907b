import VacancyDomain

extension Answer {
  /// Takes grids that hold `Property.daysRead(around: Quote.days(for: stay))`.
  package static func quote(
    _ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock,
    revision: Int, language: Language? = nil
  ) -> [UInt8] {
    let property = grids.property
    let quoter = Quoter(stay, for: criteria, in: grids, clock: clock)
    return JSONWriter.object(capacity: OfferWriter.capacity(for: quoter)) { json in
      json.put(headingOf: stay, property, revision: revision)
      let hasOffers = json.put(productsOf: quoter, language: language)
      let alternatives =
        hasOffers ? [] : Quote.alternatives(to: stay, for: criteria, in: grids, clock: clock)
      json.put("alternatives", each: alternatives) { json, alternative in
        json.put(alternative.stay)
        json.put(alternative, of: property)
      }
    }
  }

  package static func totals(
    _ offers: [Offer], for stay: Stay, of property: Property, revision: Int
  ) -> [UInt8] {
    JSONWriter.object(capacity: 512 + 96 * offers.count) { json in
      json.put(headingOf: stay, property, revision: revision)
      json.put("offers", each: offers) { json, offer in
        json.put(product: offer.product, of: property)
        json.put("rooms_left", offer.roomsLeft)
        json.put("total", Amount(offer.total, property.currency))
      }
    }
  }

  package static func combinations(
    _ combinations: Combinations, for stay: Stay, of property: Property, revision: Int,
    language: Language? = nil
  ) -> [UInt8] {
    let capacity = combinations.quoters.reduce(0) { bytes, quoter in
      bytes + OfferWriter.capacity(for: quoter)
    }
    return JSONWriter.object(capacity: capacity) { json in
      json.put(headingOf: stay, property, revision: revision)
      json.put("rooms", each: combinations.quoters) { json, quoter in
        _ = json.put(productsOf: quoter, language: language)
      }
      guard let cheapest = combinations.cheapest else { return json.putNull("cheapest") }
      json.put("cheapest") { json in
        json.put("total", Amount(cheapest.total, property.currency))
        json.put("rooms", each: cheapest.rooms) { json, room in json.put(room, of: property) }
      }
    }
  }
}

extension JSONWriter {
  /// Returns whether there is any offer.
  fileprivate mutating func put(productsOf quoter: Quoter, language: Language?) -> Bool {
    var offers = OfferWriter(for: quoter, language: language)
    let hasOffers = offers.write(offersOf: quoter, to: &self)
    put("unavailable", each: quoter.unavailable) { json, refused in
      json.put(product: refused.product, of: quoter.property)
      json.put(reasons: refused.reasons, in: language)
    }
    return hasOffers
  }

  fileprivate mutating func put(headingOf stay: Stay, _ property: Property, revision: Int) {
    put("property", property.code)
    put("currency", property.currency.code)
    put(stay)
    put("revision", revision)
  }

  fileprivate mutating func put(_ stay: Stay) {
    put("check_in", stay.checkIn)
    put("check_out", stay.checkOut)
    put("nights", stay.length)
  }
}
