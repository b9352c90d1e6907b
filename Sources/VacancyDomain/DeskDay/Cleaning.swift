/// A room that housekeeping has to see to on a day.
package struct CleaningJob: Sendable {
  package enum Kind: String, Sendable {
    /// Its guests leave, or move to another room.
    case departure
    case stayover
    /// Nobody slept in it, but it is not clean or somebody arrives.
    case vacant
  }

  package let room: Code
  /// `nil` where the room plan has none for it.
  package let unit: String?
  package let kind: Kind
  package let hasArrival: Bool
  /// Whether guests who leave have yet to check out.
  package let isAwaitingCheckOut: Bool
  /// `nil` where that is not known: without a unit, on another day than today, or until a
  /// check-out.
  package let isClean: Bool?
}

extension DeskDay {
  private enum Occupant: Hashable {
    case guest(booking: String, stayID: Int)
    case block(index: Int)
  }

  /// A unit, or else the one room of its type, or else whichever room an occupant has.
  private struct Place: Hashable {
    let room: Code
    var unit: String?
    var occupant: Occupant?
    var lane = 0
  }

  /// In the order of the settings.
  package var cleaning: [CleaningJob] {
    let lastNight = occupants(on: day - 1)
    let tonight = occupants(on: day)
    let marked = units.all.filter { day == today && unclean.contains(Unit.key($0.name)) }
    let places = Set(lastNight.keys).union(tonight.keys)
      .union(marked.map { Place(room: $0.room, unit: $0.name) })
    let jobs = places.map { job(at: $0, before: lastNight[$0], after: tonight[$0]) }
    return jobs.sorted { rank(of: $0) < rank(of: $1) }
  }

  private func job(at place: Place, before: Occupant?, after: Occupant?) -> CleaningJob {
    var leaving: Booking?
    if case .guest(let id, _) = before, before != after, day == today {
      leaving = bookings.first { $0.id == id && ($0.departure == day || isOverdue($0)) }
    }
    var isClean: Bool?
    if let unit = place.unit, day == today {
      // Only a check-out takes the mark off, so it says nothing of a room that is in use.
      let isMarkCurrent = before == nil || leaving?.status == .checkedOut
      isClean = unclean.contains(Unit.key(unit)) ? false : isMarkCurrent ? true : nil
    }
    return CleaningJob(
      room: place.room, unit: place.unit,
      kind: before == nil ? .vacant : before == after ? .stayover : .departure,
      hasArrival: after != nil && after != before,
      isAwaitingCheckOut: leaving?.status == .checkedIn, isClean: isClean)
  }

  private func rank(of job: CleaningJob) -> (Int, Int, String, Int) {
    let type = units.property.roomIndex(key: job.room.key) ?? .max
    let unit = job.unit.flatMap { units[$0]?.index } ?? .max
    return (type, unit, job.kind.rawValue, job.isAwaitingCheckOut ? 1 : 0)
  }

  private func occupants(on night: Day) -> [Place: Occupant] {
    var occupants: [Place: Occupant] = [:]
    func add(_ occupant: Occupant, in room: Code, count: Int, placed: [String]) {
      for name in placed {
        occupants[Place(room: units[name]?.room ?? room, unit: name)] = occupant
      }
      guard placed.isEmpty else { return }
      let isTheOnlyRoom = units.roomType(key: room.key)?.count == 1
      for lane in 0..<min(count, Limits.units) {
        occupants[Place(room: room, occupant: isTheOnlyRoom ? nil : occupant, lane: lane)] =
          occupant
      }
    }
    func addGuest(of occupied: OccupiedRoom) {
      let guest = Occupant.guest(booking: occupied.booking.id, stayID: occupied.room.stayID)
      add(guest, in: occupied.room.room, count: occupied.room.count, placed: occupied.units)
    }
    let rooms = occupiedRooms(on: night)
    // The plan may have given an overdue guest's unit to somebody who has not come.
    for occupied in rooms where !isOverdue(occupied.booking) { addGuest(of: occupied) }
    for occupied in rooms where isOverdue(occupied.booking) { addGuest(of: occupied) }
    for (index, block) in blocks.enumerated() where block.nights.contains(night) {
      add(.block(index: index), in: block.room, count: 1, placed: block.units)
    }
    return occupants
  }
}
