/// Finds one stay a unit, without taking any other's away.
extension Board {
  /// Gaps of this many columns and more are all as good as each other.
  private static let wideGap = 4
  /// Once it has one way to clear a unit, it spends no more steps than these on a cheaper one.
  private static let stepsToImprove = 200_000

  /// Returns false, and changes nothing, if it finds no way.
  mutating func place(_ stay: Int) -> Bool {
    if let unit = tightestFreeUnit(for: stay) {
      move(stay, to: unit)
      return true
    }
    guard hasRoomEachNight(for: stay), let unit = cheapestUnitToClear(for: stay) else {
      return false
    }
    _ = clear(unit, for: stay)
    move(stay, to: unit)
    return true
  }

  /// The units that are not closed on a stay's nights. Those with the least in the way come first.
  mutating func openUnits(for stay: Int) -> [(unit: Int, inTheWay: [Int], leastCost: Int)] {
    steps += unitCount * spans[stay].count
    let open = (0..<unitCount).compactMap { unit in
      stays(in: unit, during: spans[stay]).map { others in
        let leastCost = others.reduce(0) { $0 + (homes[$1] == unit ? weights[$1] : 1) }
        return (unit: unit, inTheWay: others, leastCost: leastCost)
      }
    }
    return open.sorted { ($0.leastCost, $0.unit) < ($1.leastCost, $1.unit) }
  }

  /// Stays that lie close together leave long runs free for those to come.
  private mutating func tightestFreeUnit(for stay: Int) -> Int? {
    let span = spans[stay]
    let before = max(0, span.lowerBound - Self.wideGap)..<span.lowerBound
    let after = span.upperBound..<min(columnCount, span.upperBound + Self.wideGap)
    var best: (unit: Int, gap: Int)?
    steps += unitCount
    for unit in 0..<unitCount where isFree(unit, in: span) {
      let lastTaken = before.last { self[unit, $0] != Self.empty } ?? before.lowerBound - 1
      let nextTaken = after.first { self[unit, $0] != Self.empty } ?? after.upperBound
      let gap = nextTaken - lastTaken - 1 - span.count
      if gap == 0 { return unit }
      if gap < best?.gap ?? .max { best = (unit, gap) }
    }
    return best?.unit
  }

  private mutating func cheapestUnitToClear(for stay: Int) -> Int? {
    let lastStep = steps + Self.stepsToImprove
    var best: (unit: Int, cost: Int)?
    for (unit, _, leastCost) in openUnits(for: stay) {
      if let best, leastCost >= best.cost || steps > lastStep { break }
      let start = moveCount
      if let cost = clear(unit, for: stay), cost < best?.cost ?? .max { best = (unit, cost) }
      takeBack(to: start)
    }
    return best?.unit
  }

  /// Empties a unit on a stay's nights, from the first to the last, and returns what that cost.
  ///
  /// Whoever is in the way on a night is swapped into a unit that is free on it. What comes back
  /// cannot touch the nights that are clear already, since the swap starts after them.
  private mutating func clear(_ unit: Int, for stay: Int) -> Int? {
    var total = 0
    for column in spans[stay] where self[unit, column] != Self.empty {
      var best: Swap?
      steps += unitCount
      for other in 0..<unitCount where self[other, column] == Self.empty {
        guard let swap = swap(between: unit, and: other, at: column) else { continue }
        if swap.cost < best?.cost ?? .max { best = swap }
      }
      guard let best else { return nil }
      make(best)
      total += best.cost
    }
    return total
  }
}
