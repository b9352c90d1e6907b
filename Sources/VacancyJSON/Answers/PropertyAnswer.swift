import VacancyDomain

/// The bodies of the API's answers, which the commands also print. `language` picks among a text's
/// translations.
package enum Answer {
  /// Of the private plans, it lists only those that `promoCode` opens.
  package static func property(
    _ property: Property, clock: PropertyClock, promoCode: String? = nil, language: Language? = nil
  ) -> [UInt8] {
    let plans = property.plans.filter(PlanAccess.guest(promoCode: promoCode).shows)
    return JSONWriter.object { json in
      json.put("property", property.code)
      json.put("name", property.name(in: language))
      json.put("currency", property.currency.code)
      json.put("time_zone", property.zone.name)
      json.put("languages", property.languages.map(\.tag))
      json.put(clock)
      json.put("check_in_time", property.policy.checkInTime.description)
      json.put("infant_max_age", property.policy.infantMaxAge)
      json.put("public_booking", property.policy.publicBooking.rawValue)
      json.put("checkout_url", property.policy.checkoutURL)
      json.put("rooms", each: property.rooms) { json, room in
        json.put("code", room.code)
        json.put("name", room.name(in: language))
        json.put("description", room.description(in: language))
        json.put("image_url", room.imageURL)
        json.put("max_guests", room.maxGuests)
        json.put("max_adults", room.maxAdults)
        json.put("max_infants", ifSet: room.maxInfants)
      }
      json.put("plans", each: plans) { json, plan in
        json.put("code", plan.code)
        json.put("name", plan.name(in: language))
        json.put("description", plan.description(in: language))
        json.put("rooms", plan.rooms)
      }
    }
  }

  /// `withDates` is for a search whose results may each be for another stay.
  package static func search(
    _ results: [(property: Property, offer: PricedStay)], next: String?, language: Language? = nil,
    withDates: Bool = false
  ) -> [UInt8] {
    JSONWriter.object(capacity: 128 + 160 * results.count) { json in
      json.put("results", each: results) { json, result in
        json.put("property", result.property.code)
        json.put("name", result.property.name(in: language))
        json.put("currency", result.property.currency.code)
        if withDates {
          json.put("check_in", result.offer.stay.checkIn)
          json.put("check_out", result.offer.stay.checkOut)
        }
        json.put(result.offer, of: result.property)
      }
      json.put("next", next)
    }
  }
}
