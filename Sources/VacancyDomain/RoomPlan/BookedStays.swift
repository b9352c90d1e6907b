/// Nights of a booking's stay that the desk, a sheet or a check-in has put in one unit.
package struct FixedUnit: Hashable, Sendable {
  let stayID: Int
  /// Which of the stay's units of that room type it is, from 0.
  let lane: Int
  let unit: String
  var nights: Range<Day>
}

/// Rooms of one stay that follow each other in one room type. A new plan or party moves nobody.
struct RoomRun {
  var rooms: [BookedRoom]

  var stayID: Int { rooms[0].stayID }
  var room: Code { rooms[0].room }
  var nights: Range<Day> { rooms.nights }

  /// How many units of a pool it takes. One more than there are is enough to show that they do not
  /// fit.
  func lanes(in pool: (room: RoomType, count: Int)) -> Range<Int> {
    0..<min(rooms[0].count * pool.count, pool.room.units.count + 1)
  }
}

extension Booking {
  var roomRuns: [RoomRun] {
    var runs: [RoomRun] = []
    for room in rooms {
      if room.continuesStay, runs.last?.room == room.room, runs.last?.stayID == room.stayID {
        runs[runs.count - 1].rooms.append(room)
      } else {
        runs.append(RoomRun(rooms: [room]))
      }
    }
    return runs
  }

  /// What it needs of the room plan, with the units that are fixed or that it had `earlier`.
  package func plannedStays(in units: UnitDirectory, after earlier: [PlannedStay], today: Day)
    -> [PlannedStay]
  {
    guard status.takesRooms else { return [] }
    let stays = roomRuns.flatMap { run in
      units.pools(ofRoom: run.room.key).flatMap { pool in
        run.lanes(in: pool).flatMap { lane in
          self.stays(of: run, lane: lane, in: pool.room, units: units, today: today)
        }
      }
    }
    return stays.carryingOn(earlier, in: units, today: today)
  }

  /// Its stays as staff see them. The plan may have yet to follow its last change.
  package func shownStays(on occasion: Occasion) -> [PlannedStay] {
    guard !placements.isEmpty || !fixedUnits.isEmpty else { return [] }
    return plannedStays(
      in: UnitDirectory(occasion.property), after: placements, today: occasion.today)
  }

  /// The units of one of its rooms, by their first nights.
  package func units(of room: BookedRoom, among stays: [PlannedStay]) -> [PlannedStay] {
    let own = stays.filter { stay in
      let isEmptyAtStart = stay.nights.isEmpty && stay.roomID == room.id
      return stay.stayID == room.stayID && stay.unit != nil
        && (stay.nights.overlaps(room.nights) || isEmptyAtStart)
    }
    return own.map { $0.part($0.nights.clamped(to: room.nights)) }
      .sorted { $0.nights.lowerBound < $1.nights.lowerBound }
  }

  private func stays(
    of run: RoomRun, lane: Int, in pool: RoomType, units: UnitDirectory, today: Day
  ) -> [PlannedStay] {
    let start = run.nights.lowerBound
    let end = min(run.nights.upperBound, departure)
    guard start <= end else { return [] }
    let fixed = fixedUnits.filter { fixed in
      // A unit that the settings have lost since is still where the guest slept.
      let isHistory = fixed.nights.upperBound <= today && run.room == pool.code
      return fixed.stayID == run.stayID && fixed.lane == lane
        && (units[fixed.unit]?.room == pool.code || isHistory)
    }
    let changes = fixed.flatMap { [$0.nights.lowerBound, $0.nights.upperBound] }
    let edges = [start] + Set(changes).filter { start < $0 && $0 < end }.sorted() + [end]

    return zip(edges, edges.dropFirst()).map { first, last in
      var stay = PlannedStay(room: run.room.key, pool: pool.code.key, nights: first..<last)
      stay.booking = id
      stay.stayID = run.stayID
      stay.roomID = (run.rooms.last { $0.nights.lowerBound <= first } ?? run.rooms[0]).id
      stay.lane = lane
      if last == end { stay.turnoverNights = units.roomType(key: stay.room)?.turnoverNights ?? 0 }
      let chosen = fixed.first { $0.nights.contains(first) }?.unit
      stay.unit = chosen.map { units[$0]?.name ?? $0 }
      stay.isFixed = chosen != nil || status.hasArrived
      let hasMovedOn = status == .checkedIn && last <= today && last < stayEnd(run.stayID)
      stay.isVacated = status == .checkedOut || hasMovedOn
      return stay
    }
  }

  private func stayEnd(_ stayID: Int) -> Day {
    rooms.last { $0.stayID == stayID }?.nights.upperBound ?? checkOut
  }
}

extension [PlannedStay] {
  /// Of one room's units: tonight's, or else the first that is to come, or else the last.
  package func current(on today: Day) -> PlannedStay? {
    first { $0.nights.upperBound > today } ?? last
  }
}
