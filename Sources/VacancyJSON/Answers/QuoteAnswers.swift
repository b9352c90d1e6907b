import VacancyDomain

extension Answer {
  package static func quote(
    _ quote: Quote, for stay: Stay, of property: Property, revision: Int, language: Language? = nil
  ) -> [UInt8] {
    JSONWriter.object(capacity: quoteCapacity(stay, property)) { json in
      json.put(headingOf: stay, property, revision: revision)
      json.put(productsOf: quote, stay, property, language: language)
      json.put("alternatives", each: quote.alternatives) { json, alternative in
        json.put(alternative.stay)
        json.put(alternative, of: property)
      }
    }
  }

  package static func totals(_ offers: [Offer], for stay: Stay, of property: Property, revision: Int) -> [UInt8] {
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
    _ combinations: Combinations, for stay: Stay, of property: Property, revision: Int, language: Language? = nil
  ) -> [UInt8] {
    JSONWriter.object(capacity: combinations.quotes.count * quoteCapacity(stay, property)) { json in
      json.put(headingOf: stay, property, revision: revision)
      json.put("rooms", each: combinations.quotes) { json, quote in
        json.put(productsOf: quote, stay, property, language: language)
      }
      guard let cheapest = combinations.cheapest else { return json.putNull("cheapest") }
      json.put("cheapest") { json in
        json.put("total", Amount(cheapest.total, property.currency))
        json.put("rooms", each: cheapest.rooms) { json, room in json.put(room, of: property) }
      }
    }
  }

  /// Enough bytes for most quotes, so that the writer need not grow.
  private static func quoteCapacity(_ stay: Stay, _ property: Property) -> Int {
    512 + property.products.count * (640 + 64 * stay.length)
  }
}

extension JSONWriter {
  private mutating func put(extras: [ExtraOffer], of property: Property, language: Language?) {
    put("extras", each: extras) { json, extra in
      let charge = property.charges[extra.charge]
      json.put("code", charge.code)
      json.put("name", charge.name(in: language))
      json.put("description", charge.description(in: language))
      json.put("amount", Amount(extra.amount, property.currency))
      json.put("max_count", extra.maxCount)
    }
  }

  fileprivate mutating func put(productsOf quote: Quote, _ stay: Stay, _ property: Property, language: Language?) {
    var headings = LineHeadings()
    put("offers", each: quote.offers) { json, details in
      json.put(product: details.offer.product, of: property)
      json.put("rooms_left", details.offer.roomsLeft)
      json.put(details.bill, from: stay.checkIn, property.currency, language: language, &headings)
      if !property.extras.isEmpty { json.put(extras: details.extras, of: property, language: language) }
    }
    put("unavailable", each: quote.unavailable) { json, refused in
      json.put(product: refused.product, of: property)
      json.put(reasons: refused.reasons, in: language)
    }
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
