import VacancyDomain

/// The bodies of the API's answers, which the commands also print. `language` picks among a text's
/// translations.
package enum Answer {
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
