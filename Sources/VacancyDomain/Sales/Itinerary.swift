/// One party's stay as it is to be: some runs of nights, each in one product, that follow on from
/// each other.
struct Itinerary {
  /// One run of nights, which becomes one room of the booking.
  enum Leg {
    /// Sold already. It is neither tested nor priced again.
    case settled(BookedRoom)
    case open(OpenLeg)

    var nights: Range<Day> {
      switch self {
      case .settled(let room): room.nights
      case .open(let leg): leg.nights
      }
    }

    var room: Code {
      switch self {
      case .settled(let room): room.room
      case .open(let leg): leg.order.room
      }
    }

    var plan: Code? {
      switch self {
      case .settled(let room): room.plan
      case .open(let leg): leg.order.plan
      }
    }

    var extras: [BookedExtra] {
      switch self {
      case .settled(let room): room.extras
      case .open(let leg): leg.extras
      }
    }
  }

  /// At least one.
  var legs: [Leg]
  /// The nights that the stay had before this change, if it is not a new one.
  var formerNights: Range<Day>?

  var nights: Range<Day> { legs[0].nights.lowerBound..<legs[legs.count - 1].nights.upperBound }

  /// The extras of the legs that start before a night.
  func extras(before night: Day) -> [BookedExtra] {
    legs.filter { $0.nights.lowerBound < night }.flatMap(\.extras)
  }

  var settledRooms: [BookedRoom] {
    legs.compactMap { if case .settled(let room) = $0 { room } else { nil } }
  }

  /// A night of one of the settled legs.
  func settledNight(_ night: Day) -> SoldNight? {
    for room in settledRooms where room.nights.contains(night) {
      let index = night - room.nights.lowerBound
      return SoldNight(room: room, index: index, line: room.pricedNights[index])
    }
    return nil
  }
}

extension Stay {
  /// A stay that may be as long as the desk can force.
  init(forced nights: Range<Day>) throws(Refusal) {
    try self.init(
      checkIn: nights.lowerBound, checkOut: nights.upperBound, upTo: Self.maxForcedNights)
  }

  /// A stay that has been sold, here or by another system.
  init(ofAnyLength nights: Range<Day>) throws(Refusal) {
    try self.init(checkIn: nights.lowerBound, checkOut: nights.upperBound, upTo: .max)
  }
}

extension Order {
  func itineraries() throws -> [Itinerary] {
    try rooms.enumerated().map { index, room in
      Itinerary(legs: [
        .open(OpenLeg(room, nights: try room.nights(within: stay.nights), roomIndex: index))
      ])
    }
  }
}
