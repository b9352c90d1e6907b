/// How fit a unit is to be handed to a guest today, the fittest first.
package enum Readiness: Comparable, Sendable {
  case ready
  case unclean
  /// A guest has moved out, and its turnover nights are not over.
  case resting
  case occupied
}

extension RoomPlan {
  /// The units that guests have left within their turnover nights.
  ///
  /// A move between units takes no second room off sale. So the plan may need the unit that was
  /// left, and only a check-in that has a choice keeps it empty.
  package var restingUnits: [String] {
    stays.filter { stay in
      let turnover = units.roomType(key: stay.room)?.turnoverNights ?? 0
      return stay.isVacated && stay.hasEnded(by: today) && today < stay.nights.upperBound + turnover
    }.compactMap(\.unit)
  }

  /// The units that are fitter for an arrival than its own: the fittest first, and then those from
  /// which the fewest stays would have to move. `readiness` goes by the keys of units.
  package func fitterUnits(for arrival: PlannedStay, by readiness: [String: Readiness]) -> [Unit] {
    func state(of name: String) -> Readiness { readiness[Unit.key(name)] ?? .ready }
    guard let own = arrival.unit.map(state) else { return [] }
    let rivals = Dictionary(grouping: stays.filter { $0.taken.overlaps(arrival.taken) }, by: \.unit)
    func rank(_ unit: Unit) -> (Readiness, Int, Int) {
      (state(of: unit.name), rivals[unit.name]?.count ?? 0, unit.index)
    }
    let fitter = units.all.filter { unit in
      let isHeld = rivals[unit.name]?.contains(where: \.isFixed) == true
      return unit.room.key == arrival.pool && state(of: unit.name) < own && !isHeld
    }
    return fitter.sorted { rank($0) < rank($1) }
  }
}

extension Booking {
  /// Whether one of its stays begins today, in a unit that only the plan has chosen.
  package func mayArriveElsewhere(than stay: PlannedStay, today: Day) -> Bool {
    let isChosen = fixedUnits.contains { fixed in
      fixed.stayID == stay.stayID && Unit.key(fixed.unit) == stay.unit.map(Unit.key)
    }
    return stay.nights.lowerBound == today && stay.unit != nil && !isChosen
  }
}
