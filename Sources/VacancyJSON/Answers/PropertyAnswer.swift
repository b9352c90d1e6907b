import VacancyDomain

/// The bodies of the API's answers, which the commands also print. `language` picks among a text's
/// translations.
package enum Answer {
  /// `withDates` is for a search whose results may each be for another stay.
  package static func search(
    _ results: [SearchResult], next: String?, language: Language? = nil, withDates: Bool = false
  ) -> [UInt8] {
    JSONWriter.object(capacity: 128 + 384 * results.count) { json in
      json.put("results", each: results) { json, result in
        json.put(result.listing, in: language)
        if withDates {
          json.put("check_in", result.offer.stay.checkIn)
          json.put("check_out", result.offer.stay.checkOut)
        }
        json.put(result.offer, of: result.property)
      }
      json.put("next", next)
    }
  }

  package static func listings(
    _ listings: [Listing], next: String?, among all: ListedRange, language: Language?
  ) -> [UInt8] {
    JSONWriter.object { json in
      json.put("results", each: listings) { json, listing in
        json.put(listing, in: language)
        json.put("room", listing.room.code)
      }
      json.put("next", next)
      json.put("currencies", all.currencies.sorted())
      json.put("amenities", all.amenities.all.map(\.rawValue))
      json.put("max_bedrooms", all.maxBedrooms)
      json.put("first_day", all.firstDay)
      json.put("last_day", all.lastDay)
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ listing: Listing, in language: Language?) {
    let property = listing.property
    let room = listing.roomIndex
    put("property", property.code)
    put("name", listing.name(in: language))
    put("kind", listing.isRoom ? "room" : "property")
    put("property_name", property.name(in: language))
    put("room_name", property.rooms[room].name(in: language))
    put("location", ifSet: listing.location)
    put("distance_km", ifSet: listing.tenthsOfKM.map { Tenths(count: $0) })
    put("image", ifSet: listing.image)
    put("bedrooms", ifSet: property.rooms[room].face.bedrooms)
    if listing.isRoom {
      put("max_guests", property.rooms[room].maxGuests)
    } else {
      put("city", ifSet: property.policy.face.contact.city)
    }
    put("currency", property.currency.code)
  }
}
