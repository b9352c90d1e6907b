/// What a guest wants of a place to stay, apart from its dates and its price.
package struct Wishes: Sendable {
  /// What gets a listing of its own. The other room types of a property share one.
  package enum Each: String, CaseIterable, Sendable { case property, room, `let` }

  /// Room types that share a listing, of which the guest is offered the cheapest.
  package struct Choice: Sendable {
    /// As indices, in order. There is at least one.
    package let rooms: [Int]
    package let isRoom: Bool
  }

  package var each = Each.property
  package var vicinity: Vicinity?
  package var amenities = Amenities()
  package var minBedrooms = 0
  package var onlyListed = false

  package init() {}

  /// Whether each property is one choice of all its room types.
  package var takesPropertiesWhole: Bool {
    each == .property && vicinity == nil && amenities == Amenities() && minBedrooms == 0
  }

  package func admits(_ property: Property) -> Bool { !onlyListed || property.policy.face.isListed }

  /// The room types that meet the wishes, by listing.
  package func choices(at property: Property, among isOpen: (Int) -> Bool = { _ in true })
    -> [Choice]
  {
    var choices: [Choice] = []
    var together: [Int] = []
    for room in property.rooms.indices where isOpen(room) && areMet(by: room, at: property) {
      if standsAlone(room, at: property) {
        choices.append(Choice(rooms: [room], isRoom: true))
      } else {
        together.append(room)
      }
    }
    if !together.isEmpty { choices.append(Choice(rooms: together, isRoom: false)) }
    return choices
  }

  /// Whether a property is sure to have one listing at most, and its cheapest room type is in it.
  package func isSettled(byCheapest room: Int, at property: Property) -> Bool {
    let hasOneListing = !property.rooms.indices.contains { standsAlone($0, at: property) }
    return hasOneListing && areMet(by: room, at: property)
  }

  package func listing(of room: Int, at property: Property) -> Listing {
    Listing(
      property, room: room, isRoom: standsAlone(room, at: property),
      distanceKM: distance(to: room, at: property))
  }

  /// To the nearest of a property's room types, or `nil` if none is in range.
  package func leastDistance(to property: Property) -> Double? {
    property.rooms.indices.lazy.compactMap { distance(to: $0, at: property) }.min()
  }

  private func distance(to room: Int, at property: Property) -> Double? {
    guard let vicinity else { return nil }
    return property.publicLocation(of: property.rooms[room]).flatMap(vicinity.distance)
  }

  private func standsAlone(_ room: Int, at property: Property) -> Bool {
    each == .room || each == .let && property.rooms[room].isLet
  }

  private func areMet(by room: Int, at property: Property) -> Bool {
    guard property.rooms[room].face.bedrooms ?? 0 >= minBedrooms else { return false }
    guard property.amenities(of: property.rooms[room]).isSuperset(of: amenities) else {
      return false
    }
    return vicinity == nil || distance(to: room, at: property) != nil
  }
}

extension Property {
  /// Whether a party fits a room type, and some plan sells it without a promo code.
  package func offers(room: Int, to party: Party) -> Bool {
    products[productsOfRoom[room]].contains { !$0.isPrivate && $0.fits(party) }
  }
}
