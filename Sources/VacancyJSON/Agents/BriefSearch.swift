import VacancyDomain

extension BriefAnswer {
  private static let adviceOnNothing = """
    Nothing matches, which need not mean that all is full. Places may fix the day of arrival or \
    the length: try flex, or month and nights. Or drop a filter, or share the guests among rooms.
    """

  /// A result names no plan, so that the way to a hold leads past a quote and its terms.
  package static func search(
    _ results: [SearchResult], next: String?, language: Language?, withDates: Bool, today: Day
  ) -> [UInt8] {
    JSONWriter.object(capacity: 1024) { json in
      json.put("results", each: results) { json, result in
        let listing = result.listing
        json.put("property", listing.property.code)
        json.put("room", listing.room.code)
        json.put("name", listing.name(in: language))
        if withDates {
          json.put("check_in", result.offer.stay.checkIn)
          json.put("check_out", result.offer.stay.checkOut)
        }
        json.put("currency", listing.property.currency.code)
        json.put("total", Amount(result.offer.total, listing.property.currency))
        json.put("distance_km", ifSet: listing.tenthsOfKM.map { Tenths(count: $0) })
      }
      if results.isEmpty && next == nil {
        // An agent may have asked for a year that is over.
        json.put("today", today)
        json.put("note", adviceOnNothing)
      } else if results.contains(where: { $0.listing.room.isLet && !$0.listing.isRoom }) {
        json.put("note", "Only each property's cheapest let is here. For all, give each=let.")
      }
      guard let next else { return }
      json.put("left_out", "More results: give cursor.")
      json.put("next", next)
    }
  }
}
