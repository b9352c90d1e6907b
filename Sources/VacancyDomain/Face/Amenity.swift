/// Something that a property or a room type offers. Each file in `Web/locales` names them all.
package enum Amenity: String, CaseIterable, Sendable {
  case wifi, parking
  case evCharging = "ev_charging"
  case pets, breakfast, restaurant, bar
  case roomService = "room_service"
  case reception24h = "reception_24h"
  case selfCheckIn = "self_check_in"
  case airportShuttle = "airport_shuttle"
  case lift
  case stepFree = "step_free"
  case nonSmoking = "non_smoking"
  case pool, spa, sauna
  case hotTub = "hot_tub"
  case gym, garden, terrace, balcony, barbecue, playground, beach, bicycles
  case skiStorage = "ski_storage"
  case seaView = "sea_view"
  case mountainView = "mountain_view"
  case airConditioning = "air_conditioning"
  case heating, fireplace, kitchen, dishwasher
  case washingMachine = "washing_machine"
  case coffeeMaker = "coffee_maker"
  case minibar, tv, workspace, safe, bathtub, cot
}

/// A set of amenities, as a bit for each, so that a search tests a room type in one step.
package struct Amenities: Hashable, Sendable {
  private var bits: UInt64 = 0

  private static let bitOf = Dictionary(
    uniqueKeysWithValues: Amenity.allCases.enumerated().map { ($1, UInt64(1) << $0) })

  package init(_ members: [Amenity] = []) {
    for member in members { bits |= Self.bitOf[member, default: 0] }
  }

  /// In the order in which they are declared.
  package var all: [Amenity] {
    guard bits != 0 else { return [] }
    return Amenity.allCases.enumerated().filter { bits >> $0.offset & 1 == 1 }.map(\.element)
  }

  package func union(_ other: Amenities) -> Amenities {
    var both = self
    both.bits |= other.bits
    return both
  }

  package func isSuperset(of other: Amenities) -> Bool { other.bits & ~bits == 0 }
}
