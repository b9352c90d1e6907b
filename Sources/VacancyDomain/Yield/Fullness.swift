/// How full some months are, as the rules see it. Only bookings and blocks take rooms here, so
/// nobody moves a price by holding rooms.
struct Fullness {
  private let firstNight: Day
  /// By room type and then by night.
  private var ofRooms: [[Occupancy]]
  /// By room type and then by night.
  private var lostWithParts: [[Int]]
  /// By night. A whole counts as its parts.
  private var ofProperty: [Occupancy]
  /// By room type.
  private let parts: [[(room: Int, count: Int)]]

  init(of property: Property, in months: Range<Month>, from records: StoredMonths) {
    firstNight = months.lowerBound.firstDay
    parts = property.rooms.indices.map(property.parts)
    ofRooms = Array(repeating: [], count: property.rooms.count)
    lostWithParts = Array(repeating: [], count: property.rooms.count)
    for month in months {
      for (room, stock) in records.stock(of: property, in: month).enumerated() {
        ofRooms[room] += stock.map { Occupancy(taken: $0.occupied, capacity: max(0, $0.capacity)) }
        lostWithParts[room] += stock.map(\.lostWithParts)
      }
    }
    ofProperty = Array(repeating: Occupancy(), count: months.upperBound.firstDay - firstNight)
    for room in ofRooms.indices where parts[room].isEmpty {
      for (night, own) in ofRooms[room].enumerated() {
        ofProperty[night].taken += own.taken
        ofProperty[night].capacity += own.capacity
      }
    }
  }

  /// With no room type, it is the property's.
  func occupancy(of room: Int?, on night: Day) -> Occupancy {
    guard let room else { return ofProperty[night - firstNight] }
    return ofRooms[room][night - firstNight]
  }

  /// The rooms of a whole that others have taken the parts of. The property has none.
  func roomsLostWithParts(of room: Int?, on night: Day) -> Int {
    room.map { lostWithParts[$0][night - firstNight] } ?? 0
  }

  /// Whether a night lies in a run of at most so many free nights between sold-out ones.
  func isInGap(_ night: Day, of room: Int, upTo longest: Int) -> Bool {
    guard !isSoldOut(room, on: night) else { return false }
    let distances = 1...longest
    guard let back = distances.first(where: { isSoldOut(room, on: night - $0) }),
      let ahead = distances.first(where: { isSoldOut(room, on: night + $0) })
    else { return false }
    return back + ahead - 1 <= longest
  }

  private func isSoldOut(_ room: Int, on night: Day) -> Bool {
    let free = RoomStock.free(of: room, madeOf: parts[room]) { type in
      let counts = occupancy(of: type, on: night)
      return counts.capacity - counts.taken
    }
    return free == 0
  }
}
