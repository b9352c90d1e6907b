/// An anonymous caller has asked for more room-nights than can be had without a key.
package struct AnonymousCapReached: WordedError {
  package let message: Message
}

extension Property {
  /// A client that has nothing may always take one room, or one whole, for this long.
  private static let nightsAlwaysAllowed = 21

  /// What a booking counts as against the caps. A whole counts as its parts.
  package func roomNights(of booking: Booking) -> Int {
    booking.rooms.reduce(0) { sum, room in
      let parts = roomIndex(room.room).map { rooms[$0].parts } ?? []
      return sum + room.nights.count * max(1, parts.map(\.count).reduce(0, +))
    }
  }

  /// Keeps callers who show no key from holding the whole hotel. `own` and `all` are the
  /// room-nights that this client, and all such clients, already have.
  package func admitAnonymous(_ hold: Booking, own: Int, all: Int) throws(AnonymousCapReached) {
    let roomCount = rooms.filter(\.parts.isEmpty).map(\.count).reduce(0, +)
    let eachClient = Stay.maxNights * min(3, roomCount)
    let together = Stay.maxNights * max(6, roomCount)
    let wanted = roomNights(of: hold)
    let isModest =
      own == 0 && hold.rooms.count == 1 && hold.checkOut - hold.checkIn <= Self.nightsAlwaysAllowed
    guard isModest || own + wanted <= eachClient else {
      throw AnonymousCapReached(
        message: """
          Without a key, one client can hold \(eachClient) room-nights. \
          Ask for fewer, or cancel a hold.
          """)
    }
    guard all + wanted <= together else {
      throw AnonymousCapReached(
        message: "Too many rooms are on hold at this property. Try again shortly.")
    }
  }
}

extension Property.Policy {
  /// Whether a guest's hold waits for the hotel itself, with no checkout to go on to.
  package var takesRequests: Bool { publicBooking == .hold && checkoutURL == nil }

  /// How long a hold lasts once it is a request: long enough for a small hotel to see it.
  var requestSeconds: Int { max(24 * 3600, holdSeconds) }
}
