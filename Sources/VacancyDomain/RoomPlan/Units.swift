/// One real room, such as 101.
package struct Unit: Hashable, Sendable {
  package static let maxNameLength = 40
  package static let nameForm = "a name of 1 to \(maxNameLength) characters, without ',' or '/'"

  /// As the settings spell it.
  package let name: String
  /// Its room type.
  package let room: Code
  /// Its place among the units of that type.
  let index: Int

  /// The text without its margins, if it can be a name. A name is a part of a path, and a sheet
  /// lists several with commas.
  package static func name(_ text: String) -> String? {
    let name = String(text.trimmed)
    let isPlain = name == name.printable && !name.contains { $0 == "," || $0 == "/" }
    let isOnlyDots = name.allSatisfy { $0 == "." }
    return isPlain && !isOnlyDots && name.unicodeScalars.count <= maxNameLength ? name : nil
  }

  /// Letter case does not tell names apart.
  package static func key(_ name: String) -> String { name.lowercased() }
}

/// A property's units, by name.
package struct UnitDirectory: Sendable {
  package let property: Property
  /// In the order of the settings.
  package let all: [Unit]
  /// By name as it is spelled, and by its key.
  private let byName: [String: Unit]

  package init(_ property: Property) {
    self.property = property
    all = property.rooms.flatMap { room in
      room.units.enumerated().map { Unit(name: $1, room: room.code, index: $0) }
    }
    let names = all.flatMap { [($0.name, $0), (Unit.key($0.name), $0)] }
    byName = Dictionary(names) { first, _ in first }
  }

  package subscript(name: String) -> Unit? { byName[name] ?? byName[Unit.key(name)] }

  package func unit(named name: String) throws(UnitRefusal) -> Unit {
    guard let unit = self[name] else { throw .unknownUnit(name, known: all.map(\.name)) }
    return unit
  }

  package func roomType(key: String) -> RoomType? {
    property.roomIndex(key: key).map { property.rooms[$0] }
  }

  /// The room types whose units one room of a type takes, and how many of each: its own, or for a
  /// whole those of its parts.
  package func pools(ofRoom key: String) -> [(room: RoomType, count: Int)] {
    guard let index = property.roomIndex(key: key) else { return [] }
    let parts = property.parts(of: index)
    let taken = parts.isEmpty ? [(room: index, count: 1)] : parts
    return taken.map { (property.rooms[$0.room], $0.count) }.filter { !$0.room.units.isEmpty }
  }
}

extension Property {
  package var hasUnits: Bool { rooms.contains { !$0.units.isEmpty } }

  /// How many numbers one room of a type goes by. A whole has one for each unit of its parts.
  package func numbersPerRoom(of room: Int) -> Int {
    let numbered = parts(of: room).filter { !rooms[$0.room].units.isEmpty }
    return max(1, numbered.reduce(0) { $0 + $1.count })
  }

  /// Changes whenever the settings change in a way that bears on the room plan.
  package var unitLayout: String {
    let lines = rooms.map { room in
      let parts = room.parts.map { "\($0.room.key)*\($0.count)" }
      return ([room.code.key, String(room.turnoverNights)] + parts + room.units)
        .joined(separator: ",")
    }
    return lines.joined(separator: "/")
  }
}

/// Why something cannot be done with a unit.
package enum UnitRefusal: WordedError, Hashable, Sendable {
  case unknownUnit(String, known: [String])
  /// The request does not fit the booking, or names nights that cannot be meant.
  case invalid(Message)
  /// A fixed stay or an outage is in the way.
  case taken(Message)
  case unknownOutage

  package var message: Message {
    switch self {
    case .unknownUnit(let name, []):
      "There is no unit '\(name.excerpt)'. Name the rooms in a room type's units."
    case .unknownUnit(let name, _):
      "There is no unit '\(name.excerpt)'. The room plan lists them."
    case .invalid(let detail), .taken(let detail): detail
    case .unknownOutage: "There is no such outage, or it is over."
    }
  }
}
