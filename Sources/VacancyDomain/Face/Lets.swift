// A let's calendar tells anyone when it stands empty, so they must not also learn where it is.

extension RoomType {
  /// Whether it is a house or a flat with a place of its own, and not a room in a hotel.
  package var isLet: Bool { face.location != nil || face.address != nil }
}

extension Face {
  /// Where anyone is told that the property is. It is rough if a let goes by it.
  func publicLocation(beside rooms: [RoomType]) -> Location? {
    let standsForALet = rooms.contains { $0.isLet && $0.face.location == nil }
    return standsForALet ? location?.rough : location
  }
}

extension Property {
  /// Where anyone is told that a room type is. Distances go by this too, since three exact ones
  /// would give the place away.
  package func publicLocation(of room: RoomType) -> Location? {
    room.face.location?.rough ?? publicLocation
  }
}

extension Booking {
  /// Whether its guest may know where its lets are.
  package var revealsAddresses: Bool { [.confirmed, .checkedIn, .checkedOut].contains(status) }
}
