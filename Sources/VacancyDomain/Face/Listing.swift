/// What a guest who looks for a stay is shown: a property, or one room type that stands alone.
package struct Listing: Sendable {
  package let property: Property
  /// The room type on offer, as an index.
  package let roomIndex: Int
  /// Whether it is the room type's listing, and not the property's.
  package let isRoom: Bool
  /// From where the guest looks, to `location`.
  package let distanceKM: Double?

  package init(_ property: Property, room: Int, isRoom: Bool = false, distanceKM: Double? = nil) {
    self.property = property
    roomIndex = room
    self.isRoom = isRoom
    self.distanceKM = distanceKM
  }

  package var room: RoomType { property.rooms[roomIndex] }

  package func name(in language: Language?) -> String {
    isRoom ? property.rooms[roomIndex].name(in: language) : property.name(in: language)
  }

  /// Where the guest would sleep, as the public is shown it.
  package var location: Location? { property.publicLocation(of: property.rooms[roomIndex]) }

  package var image: String? {
    let ofRoom = property.rooms[roomIndex].firstImage
    let ofProperty = property.policy.face.images.first
    return isRoom ? ofRoom ?? ofProperty : ofProperty ?? ofRoom
  }

  /// The distance as it is shown.
  package var tenthsOfKM: Int? { distanceKM.map { Int(($0 * 10).rounded()) } }
}

/// A listing with its cheapest offer.
package struct SearchResult: Sendable {
  package let listing: Listing
  package let offer: PricedStay

  package var property: Property { listing.property }

  package init(_ offer: PricedStay, at property: Property, for wishes: Wishes) {
    listing = wishes.listing(of: property.products[offer.product].room, at: property)
    self.offer = offer
  }
}

/// What there is to ask for among some properties, so that a form offers nothing else.
package struct ListedRange: Sendable {
  package private(set) var currencies: Set<String> = []
  package private(set) var amenities = Amenities()
  package private(set) var maxBedrooms = 0
  /// The days on sale at any of them. Both are `nil` if there is no property.
  package private(set) var firstDay: Day?
  package private(set) var lastDay: Day?

  package init() {}

  package mutating func include(_ property: Property, at clock: PropertyClock) {
    firstDay = min(firstDay ?? clock.firstDay, clock.firstDay)
    lastDay = max(lastDay ?? clock.lastDay, clock.lastDay)
    currencies.insert(property.currency.code)
    for room in property.rooms {
      amenities = amenities.union(property.amenities(of: room))
      maxBedrooms = max(maxBedrooms, room.face.bedrooms ?? 0)
    }
  }
}
