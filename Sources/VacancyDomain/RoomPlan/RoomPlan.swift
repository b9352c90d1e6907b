/// The stays and outages of a property, or those of them that touch some nights.
package struct RoomPlan {
  package let units: UnitDirectory
  package let today: Day
  package let outages: [Outage]
  package var stays: [PlannedStay]
  /// The nights for which `stays` is complete, or `nil` for all. A stay that reaches beyond them
  /// cannot move, since nothing tells what it would meet there.
  let known: Range<Day>?

  package init(
    _ stays: [PlannedStay], outages: [Outage], in units: UnitDirectory, today: Day,
    known: Range<Day>? = nil
  ) {
    self.stays = stays
    self.outages = outages
    self.units = units
    self.today = today
    self.known = known
  }

  /// Gives units to the stays that need those of one room type. Of two that claim one unit and can
  /// move, the one keeps it that has begun, or else the one that is earlier in `stays`.
  ///
  /// Returns false if knowing more nights, or searching longer, might place more.
  @discardableResult
  package mutating func arrange(pool key: String, searchSteps: Int) -> Bool {
    guard let pool = units.roomType(key: key) else { return true }
    var closed: [Arrangement.Closure] = outages.compactMap { outage in
      index(of: outage.unit, in: pool).map { ($0, offsets(of: outage.nights)) }
    }
    var begun: [Int] = []
    var coming: [Int] = []
    for (row, stay) in stays.enumerated() where stay.pool == key && stay.taken.upperBound > today {
      let hasEnded = stay.hasEnded(by: today)
      if keepsUnit(stay) || hasEnded, let unit = index(of: stay.unit, in: pool) {
        closed.append((unit, offsets(of: stay.taken)))
      } else if !hasEnded, !stay.nights.isEmpty {
        if stay.nights.lowerBound < today { begun.append(row) } else { coming.append(row) }
      }
    }

    let rows = begun + coming
    let movable = rows.map { row in
      Arrangement.Stay(
        nights: offsets(of: stays[row].taken), unit: index(of: stays[row].unit, in: pool),
        standing: standing(of: stays[row]))
    }
    let arrangement = Arrangement(
      of: movable, units: pool.units.count, closed: closed, searchSteps: searchSteps)
    for (row, unit) in zip(rows, arrangement.units) {
      stays[row].unit = unit.map { pool.units[$0] }
    }
    return !arrangement.hasGivenUp
  }

  /// Throws if an outage, or a fixed stay of another's, has a unit on some nights from today on.
  package func requireFree(
    _ unit: String, on nights: Range<Day>, besides isOwn: (PlannedStay) -> Bool
  ) throws(UnitRefusal) {
    let coming = nights.clamped(to: today..<max(today, nights.upperBound))
    func first(of other: Range<Day>) -> Day { max(coming.lowerBound, other.lowerBound) }
    if let outage = outages.first(where: { isIn(unit, $0.unit) && $0.nights.overlaps(coming) }) {
      throw .taken("\(unit) is out of order on \(first(of: outage.nights)).")
    }
    let other = stays.first { stay in
      stay.isFixed && isIn(unit, stay.unit) && stay.taken.overlaps(coming) && !isOwn(stay)
    }
    guard let other else { return }
    let night = first(of: other.taken)
    if let feed = other.feed {
      throw .taken("A guest of the calendar \(feed) is staying in \(unit) on \(night).")
    }
    throw .taken("Another stay is fixed in \(unit) on \(night). Move or free that first.")
  }

  func isIn(_ unit: String, _ name: String?) -> Bool { name.flatMap { units[$0] }?.name == unit }

  /// The desk cannot move a calendar's guest, so the plan does when their unit is closed.
  private func keepsUnit(_ stay: PlannedStay) -> Bool {
    guard stay.isFixed, stay.booking == nil, let unit = stay.unit else { return stay.isFixed }
    return !outages.contains { isIn(unit, $0.unit) && $0.nights.overlaps(stay.nights) }
  }

  private func standing(of stay: PlannedStay) -> Arrangement.Stay.Standing {
    if let known {
      let first = max(today, stay.nights.lowerBound)
      if first < known.lowerBound || stay.taken.upperBound > known.upperBound { return .pinned }
    }
    return stay.isFixed ? .urgent : .movable
  }

  private func index(of name: String?, in pool: RoomType) -> Int? {
    guard let name, let unit = units[name], unit.room == pool.code else { return nil }
    return unit.index
  }

  private func offsets(of nights: Range<Day>) -> Range<Int> {
    nights.lowerBound - today..<nights.upperBound - today
  }
}

extension Sequence<Range<Day>> {
  /// From the first night of any to the last, and some more on each side.
  package func hull(widenedBy margin: Int = 0) -> Range<Day>? {
    guard let first = map(\.lowerBound).min(), let end = map(\.upperBound).max() else { return nil }
    return first - margin..<end + margin
  }
}
