// A let's calendar tells anyone when it stands empty, so they must not also learn where it is.

extension RoomType {
  /// Whether it is a house or a flat with a place of its own, and not a room in a hotel.
  package var isLet: Bool { location != nil || address != nil }

  /// Exact: its own, or else that of the house that it shares with other lets.
  package var location: Location? { face.location ?? face.sharedLocation }

  /// Its own, or else that of the house that it shares with other lets.
  package var address: String? { face.address ?? face.sharedAddress }

  fileprivate var statesPlace: Bool { face.location != nil || face.address != nil }
}

extension [RoomType] {
  /// A house and its wings are in one place, so it is enough to state it for either.
  func sharingPlaces() -> [RoomType] {
    map { room in
      let others = room.statesPlace ? [] : letsSharingBeds(with: room)
      var seen: Set<String> = []
      let addresses = others.compactMap(\.face.address).filter { seen.insert($0).inserted }
      var room = room
      room.face.sharedLocation = others.lazy.compactMap(\.face.location).first
      room.face.sharedAddress = addresses.isEmpty ? nil : addresses.joined(separator: "; ")
      return room
    }
  }

  /// A whole's parts if they are all lets, or the first let of which a room type is a part.
  private func letsSharingBeds(with room: RoomType) -> [RoomType] {
    guard room.parts.isEmpty else {
      let parts = filter { other in room.parts.contains { $0.room == other.code } }
      return parts.allSatisfy(\.statesPlace) ? parts : []
    }
    let whole = first { $0.statesPlace && $0.parts.contains { $0.room == room.code } }
    return whole.map { [$0] } ?? []
  }
}

extension Face {
  /// Where anyone is told that the property is. It is rough if a let goes by it.
  func publicLocation(beside rooms: [RoomType]) -> Location? {
    let standsForALet = rooms.contains { $0.isLet && $0.location == nil }
    return standsForALet ? location?.rough : location
  }
}

extension Property {
  /// Where anyone is told that a room type is. Distances go by this too, since three exact ones
  /// would give the place away.
  package func publicLocation(of room: RoomType) -> Location? {
    room.location?.rough ?? publicLocation
  }
}

extension Booking {
  /// Whether its guest may know where its lets are.
  package var revealsAddresses: Bool { [.confirmed, .checkedIn, .checkedOut].contains(status) }
}
