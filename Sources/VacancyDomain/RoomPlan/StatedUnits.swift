/// One entry of a sheet's `unit` cell, such as `101` or `102 from 2027-03-04`.
package struct StatedUnit: Sendable, CustomStringConvertible {
  private static let joint = " from "

  package var name: String
  let from: Day?

  package var description: String { from.map { "\(name)\(Self.joint)\($0)" } ?? name }

  package static func list(_ text: String) -> [StatedUnit] {
    let entries = text.split(separator: ",").map { String(String($0).trimmed) }.filter {
      !$0.isEmpty
    }
    return entries.map { entry in
      let dateLength = "YYYY-MM-DD".count
      let start = entry.dropLast(dateLength)
      guard start.hasSuffix(joint), let from = Day(entry.suffix(dateLength)) else {
        return StatedUnit(name: entry, from: nil)
      }
      return StatedUnit(name: String(start.dropLast(joint.count)), from: from)
    }
  }
}

extension [StatedUnit] {
  package var text: String { map(\.description).joined(separator: ", ") }
}

extension Booking {
  /// The units that are fixed for some rooms of one stay, as a sheet gives them.
  func fixedUnitsText(of rooms: [BookedRoom]) -> String {
    let own = fixedUnits.filter { $0.stayID == rooms[0].stayID && $0.nights.overlaps(rooms.nights) }
    return own.map { fixed in
      let first = fixed.nights.lowerBound
      return StatedUnit(name: fixed.unit, from: first > rooms.nights.lowerBound ? first : nil)
    }.text
  }

  /// What the export shows for a room: the units that are fixed, or else those that the plan has.
  package func unitCell(of room: BookedRoom) -> (text: String, isFixed: Bool) {
    let fixed = fixedUnitsText(of: [room])
    guard fixed.isEmpty else { return (fixed, true) }
    return (units(of: room, among: placements).compactMap(\.unit).joined(separator: ", "), false)
  }

  /// Fixes some rooms of one stay in the units of a cell, in place of any others.
  mutating func take(units text: String, forRooms indices: Range<Int>, on occasion: Occasion) {
    let stated = StatedUnit.list(text)
    guard !stated.isEmpty || !status.hasArrived else { return }
    let units = UnitDirectory(occasion.property)
    let stayID = rooms[indices.lowerBound].stayID
    var nights = Array(rooms[indices]).nights
    if status == .checkedIn, fixedUnits.contains(where: { $0.stayID == stayID }) {
      nights = nights.clamped(to: occasion.today..<max(occasion.today, nights.upperBound))
    }
    free(nights) { $0.stayID == stayID }
    for entry in stated {
      guard let unit = units[entry.name] else { continue }
      let first = min(max(entry.from ?? nights.lowerBound, nights.lowerBound), nights.upperBound)
      for run in roomRuns where run.stayID == stayID {
        fix(unit, for: run, on: run.nights.clamped(to: first..<nights.upperBound), in: units)
      }
    }
  }
}

extension Digest {
  init(units text: String) { self.init(text: Unit.key(text)) }

  /// For units that the plan had chosen, and that a cell only shows.
  init(unfixed text: String) { self.init(units: text.isEmpty ? "" : "/\(text)") }
}

extension ExportStamp {
  /// Whether a cell still shows the units that the plan had chosen, and so states nothing.
  package func showsUnfixed(_ text: String) -> Bool {
    !text.isEmpty && room.fields[.unit] == Digest(unfixed: text)
  }

  /// Whether a cell still has the units that were fixed. Some may be gone from the settings since.
  package func hasUnits(_ text: String) -> Bool { room.fields[.unit] == Digest(units: text) }
}
