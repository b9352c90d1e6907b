/// The desk puts a room of a booking in a unit, or leaves it to the plan again.
package struct UnitChoice: Sendable {
  /// `nil` frees the room.
  package var unit: String?
  /// It may be left out where only one room can be meant.
  package var roomID: Int?
  /// The first night that it is for.
  package var from: Day?

  package init(unit: String?) { self.unit = unit }
}

extension Booking {
  /// Whether the desk can choose a unit for any of its rooms.
  func takesUnitChoice(at property: Property) -> Bool {
    guard property.hasUnits, Status.changeable.contains(status) else { return false }
    return rooms.contains { room in
      let parts = property.roomIndex(room.room).map { [$0] + property.parts(of: $0).map(\.room) }
      return parts?.contains { !property.rooms[$0].units.isEmpty } == true
    }
  }

  mutating func choose(_ choice: UnitChoice, on occasion: Occasion) throws {
    try require(Status.changeable, toBe: "given a unit")
    let units = UnitDirectory(occasion.property)
    let unit = try choice.unit.map(units.unit(named:))
    let run = try run(meantBy: choice, for: unit, in: units, today: occasion.today)
    let nights = try nights(of: run, from: choice.from, today: occasion.today)
    if let unit { return fix(unit, for: run, on: nights, in: units) }
    guard status != .checkedIn else {
      throw Refusal.invalidTransition("A guest who has checked in keeps a unit. Choose another.")
    }
    free(nights) { $0.stayID == run.stayID }
  }

  private func run(meantBy choice: UnitChoice, for unit: Unit?, in units: UnitDirectory, today: Day)
    throws(UnitRefusal) -> RoomRun
  {
    var runs = roomRuns
    if let id = choice.roomID {
      guard let named = runs.firstIndex(where: { $0.rooms.contains { $0.id == id } }) else {
        throw .invalid("The booking has no room with the id \(id).")
      }
      // A change of room type in the same request carries the stay on under a new id.
      let stayID = runs[named].stayID
      runs = runs[named...].filter { $0.stayID == stayID }
    }
    if let from = choice.from {
      runs = runs.filter { $0.nights.contains(from) }
      if runs.isEmpty { throw .invalid("from must be a night of the stay, and \(from) is not.") }
    }
    if let unit {
      runs = runs.filter { run in
        units.pools(ofRoom: run.room.key).contains { $0.room.code == unit.room }
      }
      if runs.isEmpty {
        throw .invalid(
          "\(unit.name) is a unit of \(unit.room). Change the booking's room type first.")
      }
    }
    guard runs.allSatisfy({ $0.stayID == runs[0].stayID }) else {
      let ids = runs.map { String($0.rooms[0].id) }.joined(separator: ", ")
      throw .invalid("The booking has several rooms. Give a room_id: one of \(ids).")
    }
    return runs.first { $0.nights.upperBound > today } ?? runs[runs.count - 1]
  }

  /// Nights that were slept stay in the unit in which they were.
  private func nights(of run: RoomRun, from: Day?, today: Day) throws(UnitRefusal) -> Range<Day> {
    let firstOpen = firstOpenNight(of: run, today: today)
    let first = from ?? firstOpen
    guard first >= firstOpen, first < run.nights.upperBound || run.nights.isEmpty else {
      throw .invalid("The guest has slept those nights. Move them from today, or later.")
    }
    return first..<run.nights.upperBound
  }

  func firstOpenNight(of run: RoomRun, today: Day) -> Day {
    status == .checkedIn ? max(today, run.nights.lowerBound) : run.nights.lowerBound
  }

  /// Of several units that the stay takes at once, it replaces the one that is the same, or else
  /// one that is not fixed, or else the first.
  mutating func fix(_ unit: Unit, for run: RoomRun, on nights: Range<Day>, in units: UnitDirectory)
  {
    let pool = units.pools(ofRoom: run.room.key).first { $0.room.code == unit.room }
    guard let pool, !nights.isEmpty else { return }
    func isOfPool(_ fixed: FixedUnit) -> Bool {
      fixed.stayID == run.stayID && (units[fixed.unit]?.room ?? unit.room) == unit.room
    }
    let fixed = fixedUnits.filter { isOfPool($0) && $0.nights.overlaps(nights) }
    let unfixed = run.lanes(in: pool).filter { lane in !fixed.contains { $0.lane == lane } }
    let planned = placements.first { $0.stayID == run.stayID && $0.unit == unit.name }?.lane
    let lane =
      fixed.first { units[$0.unit] == unit }?.lane ?? unfixed.first { $0 == planned }
      ?? unfixed.first ?? 0
    free(nights) { isOfPool($0) && $0.lane == lane }
    add(FixedUnit(stayID: run.stayID, lane: lane, unit: unit.name, nights: nights))
  }

  mutating func free(_ nights: Range<Day>, where isMeant: (FixedUnit) -> Bool) {
    fixedUnits = fixedUnits.flatMap { fixed -> [FixedUnit] in
      guard isMeant(fixed) else { return [fixed] }
      return fixed.nights.runs(outside: [nights]).map(fixed.on)
    }
  }

  /// Joins it with nights in the same unit that it touches, and keeps the list in one order.
  mutating func add(_ new: FixedUnit) {
    guard !new.nights.isEmpty else { return }
    var joined = new
    fixedUnits.removeAll { fixed in
      let first = min(fixed.nights.lowerBound, joined.nights.lowerBound)
      let end = max(fixed.nights.upperBound, joined.nights.upperBound)
      let touches = end - first <= fixed.nights.count + joined.nights.count
      guard touches, fixed.on(new.nights) == new else { return false }
      joined.nights = first..<end
      return true
    }
    fixedUnits.append(joined)
    fixedUnits.sort {
      ($0.stayID, $0.nights.lowerBound, $0.lane, $0.unit)
        < ($1.stayID, $1.nights.lowerBound, $1.lane, $1.unit)
    }
  }
}

extension FixedUnit {
  func on(_ nights: Range<Day>) -> FixedUnit {
    FixedUnit(stayID: stayID, lane: lane, unit: unit, nights: nights)
  }
}

extension Range<Day> {
  /// What is left of these nights without some others.
  func runs(outside others: [Range<Day>]) -> [Range<Day>] {
    var runs: [Range<Day>] = []
    var start = lowerBound
    for other in others.filter(overlaps).sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if start < other.lowerBound { runs.append(start..<other.lowerBound) }
      start = Swift.max(start, other.upperBound)
    }
    return start < upperBound ? runs + [start..<upperBound] : runs
  }
}
