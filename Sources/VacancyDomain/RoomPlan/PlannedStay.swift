/// A run of nights that needs one unit: one row of the room plan.
///
/// A room of a booking is several of these if its guest changes units, or if it takes several at
/// once, as a whole does.
package struct PlannedStay: Hashable, Sendable {
  /// No two stays of a property have the same.
  package struct Identity: Hashable, Sendable {
    package let booking: String?
    package let stayID: Int
    package let pool: String
    package let lane: Int
    package let nights: Range<Day>
  }

  /// `nil` for a calendar's block, which has a `feed`.
  package var booking: String?
  package var feed: String?
  package var stayID = BookedRoom.noID
  package var roomID = BookedRoom.noID
  /// The key of the room type that was sold.
  package var room: String
  /// The key of the room type whose unit it needs. It differs from `room` for a whole.
  package var pool: String
  /// Tells apart stays that are otherwise alike, from 0.
  package var lane = 0
  package var nights: Range<Day>
  package var turnoverNights = 0

  package var unit: String?
  /// Once it has a unit, it keeps that.
  package var isFixed = false
  /// Whether its guest has been in the unit, and has gone.
  package var isVacated = false
  /// The plan's version from which it has had these nights. Of two fixed stays that claim one
  /// unit, the earlier has it.
  package var since = 0

  package init(room: String, pool: String, nights: Range<Day>) {
    self.room = room
    self.pool = pool
    self.nights = nights
  }

  package var identity: Identity {
    Identity(booking: booking, stayID: stayID, pool: pool, lane: lane, nights: nights)
  }

  /// The nights on which no other stay can have its unit.
  package var taken: Range<Day> { nights.lowerBound..<nights.upperBound + turnoverNights }

  /// Its turnover may still go on.
  package func hasEnded(by today: Day) -> Bool { nights.upperBound <= today }

  /// The same stay on some of its nights.
  func part(_ nights: Range<Day>) -> PlannedStay {
    var part = self
    part.nights = nights
    if nights.upperBound < self.nights.upperBound { part.turnoverNights = 0 }
    return part
  }
}

extension [PlannedStay] {
  /// Gives the stays of one booking, or of one feed, the units that they had before a change.
  /// Those that are over, and never had a unit, need none and are left out.
  func carryingOn(_ earlier: [PlannedStay], in units: UnitDirectory, today: Day) -> [PlannedStay] {
    guard !earlier.isEmpty else { return filter { $0.unit != nil || !$0.hasEnded(by: today) } }
    func isAlike(_ new: PlannedStay, _ old: PlannedStay) -> Bool {
      // The unit tells the room type even after that has been given another code.
      let pool = old.unit.flatMap { units[$0]?.room.key }
      let isOfPool = new.pool == pool || new.pool == old.pool && pool == nil
      let isInLane = new.booking == nil || new.lane == old.lane
      return new.stayID == old.stayID && isOfPool && isInLane
    }
    let formers = pairedWith(
      earlier,
      by: [
        { new, old in new.nights == old.nights && new.lane == old.lane && isAlike(new, old) },
        { new, old in new.nights == old.nights && isAlike(new, old) },
        { new, old in new.nights.lowerBound == old.nights.lowerBound && isAlike(new, old) },
        { new, old in new.nights.overlaps(old.nights) && isAlike(new, old) },
        { new, old in new.booking != nil && isAlike(new, old) },
      ])
    return zip(self, formers).compactMap { stay, former in
      let carried = former.map { stay.carryingOn($0, in: units, today: today) } ?? stay
      return carried.unit == nil && carried.hasEnded(by: today) ? nil : carried
    }
  }
}

extension PlannedStay {
  fileprivate func carryingOn(_ old: PlannedStay, in units: UnitDirectory, today: Day)
    -> PlannedStay
  {
    var stay = self
    // A guest who checks in keeps the unit that the plan has for them. But a fixed stay must not
    // take one for nights that the plan never gave it.
    let isWithinOld = nights.clamped(to: old.nights) == nights
    if unit == nil, let name = old.unit, !isFixed || old.isFixed || isWithinOld {
      stay.unit = units[name]?.name ?? (hasEnded(by: today) ? name : nil)
    }
    // Nobody checks a calendar's guest in. They are in the unit once they have slept there.
    let hasSleptThere = max(nights.lowerBound, old.nights.lowerBound) < today && stay.unit != nil
    if booking == nil, hasSleptThere { stay.isFixed = true }
    if stay.unit == old.unit, stay.isFixed == old.isFixed, isWithinOld { stay.since = old.since }
    return stay
  }
}
