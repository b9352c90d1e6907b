extension Booking {
  /// Its rooms, with those that continue each other together.
  package var stays: [[BookedRoom]] {
    var stays: [[BookedRoom]] = []
    for room in rooms {
      if room.continuesStay, stays.last?.last?.nights.upperBound == room.nights.lowerBound {
        stays[stays.count - 1].append(room)
      } else {
        stays.append([room])
      }
    }
    return stays
  }

  /// Gives an id to each room that has none of its own, as the later part of a split has not.
  mutating func numberRooms() {
    var roomIDs: Set<Int> = []
    var stayIDs: Set<Int> = []
    for index in rooms.indices {
      if rooms[index].id == BookedRoom.noID || roomIDs.contains(rooms[index].id) {
        lastRoomID += 1
        rooms[index].id = lastRoomID
      }
      roomIDs.insert(rooms[index].id)

      let followsOn =
        index > 0 && rooms[index - 1].nights.upperBound == rooms[index].nights.lowerBound
      if rooms[index].continuesStay, followsOn {
        rooms[index].stayID = rooms[index - 1].stayID
        continue
      }
      rooms[index].continuesStay = false
      if rooms[index].stayID == BookedRoom.noID || stayIDs.contains(rooms[index].stayID) {
        rooms[index].stayID = rooms[index].id
      }
      stayIDs.insert(rooms[index].stayID)
    }
  }

  /// The indices of the rooms that make one stay with the room at this index, itself included.
  func roomIndices(inStayOf index: Int) -> Range<Int> {
    var start = 0
    for stay in stays {
      let end = start + stay.count
      if index < end { return start..<end }
      start = end
    }
    return start..<start
  }
}

extension [BookedRoom] {
  /// The nights of one stay's rooms.
  var nights: Range<Day> { self[0].nights.lowerBound..<self[count - 1].nights.upperBound }

  /// The rooms of one stay that remain when it is to have other nights, and the nights of each. The
  /// first and the last stretch to its new ends.
  func parts(within nights: Range<Day>) -> [StayPart] {
    enumerated().compactMap { index, room in
      let first =
        index == 0 ? nights.lowerBound : Swift.max(nights.lowerBound, room.nights.lowerBound)
      let end =
        index == count - 1
        ? nights.upperBound : Swift.min(nights.upperBound, room.nights.upperBound)
      return first < end ? (room, first..<end) : nil
    }
  }
}

/// A room of a booking, and the nights that it is to have.
typealias StayPart = (room: BookedRoom, nights: Range<Day>)
