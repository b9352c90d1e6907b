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
}

extension [BookedRoom] {
  /// The nights of one stay's rooms.
  var nights: Range<Day> { self[0].nights.lowerBound..<self[count - 1].nights.upperBound }
}
