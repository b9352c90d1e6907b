/// Who is really in a unit. The plan goes by nights, so it gives the unit of a guest who is due to
/// leave to the next. That guest has the key until they are checked out.
extension Booking {
  /// Tonight's units, or its last ones if its guests are due to leave. A room that ends before the
  /// booking does has no check-out of its own, and is empty from that day.
  package func occupiedUnits(in units: UnitDirectory, today: Day) -> [String] {
    guard status == .checkedIn else { return [] }
    let night = min(today, checkOut - 1)
    let stays = plannedStays(in: units, after: placements, today: today)
    return stays.filter { $0.nights.contains(night) }.compactMap(\.unit)
  }

  /// The units that a change, which has led from `old` to this, hands to its guests tonight.
  package func unitsEntered(since old: Booking, in units: UnitDirectory, today: Day) -> [String] {
    guard today < checkOut else { return [] }
    let kept = old.occupiedUnits(in: units, today: today)
    return occupiedUnits(in: units, today: today).filter { !kept.contains($0) }
  }

  /// Throws if its guests are in any of the units.
  package func requireAbsent(from wanted: [String], in units: UnitDirectory, today: Day)
    throws(UnitRefusal)
  {
    guard let unit = occupiedUnits(in: units, today: today).first(where: wanted.contains) else {
      return
    }
    throw .taken(
      """
      The guest of booking \(reference) is still in \(unit). \
      Check them out or move them first, or choose another unit.
      """)
  }
}
