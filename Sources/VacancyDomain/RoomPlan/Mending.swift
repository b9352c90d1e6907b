/// The least that would give an unplaced stay a unit.
package enum Mend: Sendable {
  /// Leave this fixed stay to the plan again.
  case free(PlannedStay)
  /// Change units on a night. The last of the units is the one to move to.
  case move(from: Day, units: [String])
  /// Sell it as this room type.
  case upgrade(Code)
  /// Some night has more stays than units, and no other room type can take it.
  case none
  /// Nothing was found within the bound of work.
  case unknown
}

extension RoomPlan {
  /// The nights to either side of an unplaced stay within which its mend is looked for.
  package static let mendingReach = 21
  /// How many unplaced stays get a mend worked out, the earliest first.
  package static let mendsAtOnce = 20
  private static let triesOfEachKind = 12
  private static let stepsForEachTry = 100_000

  /// Each mend is found by trying it. `hasArrived` tells of a booking whether its guest is here,
  /// and so cannot be freed.
  package func mend(for unplaced: UnplacedStay, hasArrived: (String) -> Bool) -> Mend {
    func canBeFreed(_ stay: PlannedStay) -> Bool {
      stay.isFixed && stay.unit != nil && stay.booking.map(hasArrived) == false
    }
    var stay = unplaced.stay
    stay.isFixed = false
    var others = around(stay)

    if let (fixed, rival) = unplaced.clash {
      for freed in [rival, fixed].compactMap(\.self).filter(canBeFreed)
      where others.freeing(freed).units(for: [], in: stay.pool) != nil {
        return .free(freed)
      }
      guard stay.booking != nil else { return .unknown }
      others.stays.removeAll { $0.identity == fixed.identity }
      let rest = fixed.part(stay.nights.lowerBound..<fixed.nights.upperBound)
      let found = others.units(for: [rest], in: stay.pool)
      return found.map { .move(from: stay.nights.lowerBound, units: $0) }
        ?? others.upgrade(of: rest)
    }

    guard others.hasRoomEachNight(for: stay) else { return others.upgrade(of: stay) }
    let nearest = others.stays.filter { $0.pool == stay.pool && canBeFreed($0) }
      .sorted { $0.distance(to: stay) < $1.distance(to: stay) }
    for freed in nearest.prefix(Self.triesOfEachKind)
    where others.freeing(freed).units(for: [stay], in: stay.pool) != nil {
      return .free(freed)
    }
    // The desk cannot choose a block's unit.
    guard stay.booking != nil else { return .unknown }
    for night in others.nightsToChangeOn(for: stay).prefix(Self.triesOfEachKind) {
      let parts = [stay.nights.lowerBound..<night, night..<stay.nights.upperBound].map(stay.part)
      if let found = others.units(for: parts, in: stay.pool) {
        return .move(from: night, units: found)
      }
    }
    if case .upgrade(let room) = others.upgrade(of: stay) { return .upgrade(room) }
    return .unknown
  }

  /// The stays near one that have units.
  private func around(_ stay: PlannedStay) -> RoomPlan {
    let near = [stay.taken].hull(widenedBy: Self.mendingReach) ?? stay.taken
    let placed = stays.filter { $0.unit != nil && $0.taken.overlaps(near) }
    return RoomPlan(placed, outages: outages, in: units, today: today, known: near)
  }

  private func freeing(_ freed: PlannedStay) -> RoomPlan {
    var plan = self
    for row in stays.indices where stays[row].identity == freed.identity {
      plan.stays[row].isFixed = false
    }
    return plan
  }

  /// The units that some more stays would get, if all of their pool then have one.
  private func units(for added: [PlannedStay], in pool: String) -> [String]? {
    var trial = self
    trial.stays = stays.filter { $0.pool == pool }
    for var stay in added {
      stay.unit = nil
      stay.isFixed = false
      trial.stays.append(stay)
    }
    trial.arrange(pool: pool, searchSteps: Self.stepsForEachTry)
    guard trial.stays.allSatisfy({ $0.unit != nil }) else { return nil }
    return trial.stays.suffix(added.count).compactMap(\.unit)
  }

  /// The nights that the stays and outages of a room type take.
  private func nightsTaken(in pool: String) -> [Range<Day>] {
    let closed = outages.filter { units[$0.unit]?.room.key == pool }.map(\.nights)
    return closed + stays.filter { $0.pool == pool }.map(\.taken)
  }

  private func hasRoomEachNight(for stay: PlannedStay) -> Bool {
    let taken = nightsTaken(in: stay.pool).filter(stay.taken.overlaps)
    let count = units.roomType(key: stay.pool)?.units.count ?? 0
    return stay.taken.allSatisfy { night in
      night < today || taken.count { $0.contains(night) } < count
    }
  }

  /// Changing helps only on a night on which something else starts or ends.
  private func nightsToChangeOn(for stay: PlannedStay) -> [Day] {
    let edges = nightsTaken(in: stay.pool).flatMap { [$0.lowerBound, $0.upperBound] }
    return Set(edges).filter { night in
      night > max(today, stay.nights.lowerBound) && night < stay.nights.upperBound
    }.sorted()
  }

  /// Settings list the better room types later, so those are tried first.
  private func upgrade(of stay: PlannedStay) -> Mend {
    let rooms = units.property.rooms
    guard stay.booking != nil, stay.room == stay.pool,
      let own = units.property.roomIndex(key: stay.room)
    else { return .none }
    for room in rooms[(own + 1)...] + rooms[..<own].reversed()
    where !room.units.isEmpty && room.maxGuests >= rooms[own].maxGuests {
      var upgraded = stay
      upgraded.pool = room.code.key
      upgraded.turnoverNights = room.turnoverNights
      if units(for: [upgraded], in: upgraded.pool) != nil { return .upgrade(room.code) }
    }
    return .none
  }
}

extension PlannedStay {
  /// The nights between two stays, or 0 or less if they meet.
  fileprivate func distance(to other: PlannedStay) -> Int {
    max(nights.lowerBound - other.taken.upperBound, other.nights.lowerBound - taken.upperBound)
  }
}
