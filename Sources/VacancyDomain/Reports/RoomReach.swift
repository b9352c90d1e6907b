/// How the rooms of one type count in figures that may be narrowed to one room type.
struct RoomReach {
  /// Whether it passes the filter.
  let isWanted: Bool
  /// In the whole property's figures, a whole counts as its parts.
  let sizeInTotal: Int
  /// Those of its parts that have figures of their own.
  let parts: [RoomType.Part]

  /// A room type that no longer exists has no parts, and counts as one room.
  init(of room: Code?, madeOf parts: [RoomType.Part], filter: Code?, isByRoom: Bool = false) {
    isWanted = filter == nil || filter == room
    sizeInTotal = filter == nil ? max(1, parts.map(\.count).reduce(0, +)) : 1
    self.parts = parts.filter { filter == nil ? isByRoom : filter == $0.room }
  }

  /// How many of the rooms that are counted each of its own takes.
  var roomsTaken: Int { isWanted ? sizeInTotal : parts.map(\.count).reduce(0, +) }
}
