import Sheets
import VacancyDomain

/// Reads which units a row's rooms are in.
final class UnitCells {
  private let sheet: Sheet
  private let column: Int?
  /// Another system's room numbers need not be the names of our units.
  private let isOurs: Bool
  private var directory: UnitDirectory?

  init(_ sheet: Sheet, layout: Layout) {
    self.sheet = sheet
    column = layout["unit"] ?? layout["room_numbers"]
    isOurs = layout["unit"] != nil
  }

  /// The rooms of a row with their units. Several rooms share out the names in order.
  func place(_ rooms: [BookingFacts.Room], by cells: BookingCells, at settings: Property) throws
    -> [BookingFacts.Room]
  {
    guard let column, settings.hasUnits else { return rooms }
    let units = directory(of: settings)
    let stamp = rooms[0].stamp
    var stated = StatedUnit.list(try cells.text(column) ?? "")
    guard stamp?.showsUnfixed(stated.text) != true else { return rooms }
    guard !stated.isEmpty else {
      // Only in our own export is an empty cell known to have been emptied.
      return stamp == nil ? rooms : rooms.map { $0.placed(in: []) }
    }
    guard stamp?.hasUnits(stated.text) != true else { return rooms.map { $0.placed(in: stated) } }

    let pools = rooms.flatMap { units.pools(ofRoom: $0.room.key) }.map(\.room)
    guard !pools.isEmpty else { return rooms }
    for index in stated.indices {
      guard let unit = units[stated[index].name], pools.contains(where: { $0.code == unit.room })
      else {
        try refuse(stated[index].name, among: pools, in: cells, column: column)
        return rooms
      }
      stated[index].name = unit.name
    }
    let singles = BookingFacts(reference: "", rooms: rooms).singleRooms
    guard singles.count > 1 else { return [singles[0].placed(in: stated)] }
    return singles.map { room in
      let own = Self.take(for: room, from: &stated, in: units)
      return own.isEmpty ? room : room.placed(in: own)
    }
  }

  private func directory(of settings: Property) -> UnitDirectory {
    if let directory, directory.property === settings { return directory }
    let fresh = UnitDirectory(settings)
    directory = fresh
    return fresh
  }

  private func refuse(_ name: String, among pools: [RoomType], in cells: BookingCells, column: Int)
    throws
  {
    let types = pools.map(\.code).distinct.listed
    guard isOurs else {
      return sheet.intake.warn(
        "unread_unit", "Its room number is no unit of \(types), so the room plan chooses one.")
    }
    let fault = Fault("'\(name.excerpt)' is no unit of \(types). Correct it, or empty the cell.")
    throw sheet.locate(fault, at: column, of: cells.row)
  }

  private static func take(
    for room: BookingFacts.Room, from stated: inout [StatedUnit], in units: UnitDirectory
  ) -> [StatedUnit] {
    var own: [StatedUnit] = []
    for (pool, count) in units.pools(ofRoom: room.room.key) {
      let indices = stated.indices.filter { units[stated[$0].name]?.room == pool.code }
      let taken = indices.prefix(count * room.count)
      own += taken.map { stated[$0] }
      for index in taken.reversed() { stated.remove(at: index) }
    }
    return own
  }
}

extension BookingFacts.Room {
  fileprivate func placed(in units: [StatedUnit]) -> BookingFacts.Room {
    var room = self
    room.unit = units.text
    return room
  }
}
