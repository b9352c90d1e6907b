/// Nights of a stay that have no unit.
package struct UnplacedStay: Sendable {
  /// It has no unit.
  package let stay: PlannedStay
  /// Set if the stay is fixed in a unit that is not to be had on these nights.
  let clash: (fixed: PlannedStay, rival: PlannedStay?)?
  package var mend = Mend.unknown
}

extension RoomPlan {
  /// The plan as the desk sees it, where no unit has two stays on one night.
  ///
  /// The desk cannot fix a stay where another is. But a sheet can, and a fixed stay can grow into
  /// the next. The one that came later then has no unit on those nights.
  package var settled: (placed: [PlannedStay], unplaced: [UnplacedStay]) {
    var placed: [PlannedStay] = []
    var unplaced = stays.filter { $0.unit == nil && !$0.hasEnded(by: today) && !$0.nights.isEmpty }
      .map { UnplacedStay(stay: $0, clash: nil) }
    let outagesByUnit = Dictionary(grouping: outages) { units[$0.unit]?.name }

    for case (let unit?, let claims) in Dictionary(grouping: stays, by: { spelled($0.unit) }) {
      var holders: [PlannedStay] = []
      let closed = (outagesByUnit[unit] ?? []).map(\.nights)
      for stay in claims.sorted(by: Self.hasPrecedence) {
        let rivals = holders.filter { $0.nights.overlaps(stay.nights) }
        let kept = stay.nights.runs(outside: closed + rivals.map(\.nights))
        holders += kept.map(stay.part)
        let isOnlyTurnover = stay.nights.isEmpty && stay.turnoverNights > 0
        if isOnlyTurnover { placed.append(stay) }

        for lost in stay.nights.runs(outside: kept) where lost.upperBound > today {
          var part = stay.part(max(today, lost.lowerBound)..<lost.upperBound)
          part.unit = nil
          let rival = rivals.first { $0.nights.overlaps(part.nights) }
          unplaced.append(UnplacedStay(stay: part, clash: (stay, rival)))
        }
      }
      placed += holders
    }
    return (
      placed.sorted(by: Self.isListedBefore),
      unplaced.sorted { Self.isListedBefore($0.stay, $1.stay) }
    )
  }

  private func spelled(_ name: String?) -> String? { name.map { units[$0]?.name ?? $0 } }

  private static func hasPrecedence(_ one: PlannedStay, over other: PlannedStay) -> Bool {
    if one.isFixed != other.isFixed { return one.isFixed }
    return one.since == other.since ? isListedBefore(one, other) : one.since < other.since
  }

  private static func isListedBefore(_ one: PlannedStay, _ other: PlannedStay) -> Bool {
    (one.nights.lowerBound, one.booking ?? "", one.stayID, one.pool, one.lane)
      < (other.nights.lowerBound, other.booking ?? "", other.stayID, other.pool, other.lane)
  }
}
