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
}
