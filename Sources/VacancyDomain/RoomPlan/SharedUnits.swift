/// Two bookings that are fixed in one unit on one night.
package struct SharedUnit: Sendable {
  package let unit: String
  package let references: (String, String)
  /// The first such night from today on.
  package let night: Day
}

extension Booking {
  package func hasOtherFixedUnits(than old: Booking?) -> Bool {
    !fixedUnits.isEmpty && (fixedUnits != old?.fixedUnits || old?.status.takesRooms == false)
  }
}

extension [Booking] {
  /// Where any of some bookings, given by their ids, is fixed in a unit with another.
  package func sharedUnits(of ids: Set<String>, in units: UnitDirectory, today: Day) -> [SharedUnit]
  {
    let claims = flatMap { booking in
      booking.plannedStays(in: units, after: [], today: today)
        .filter { !$0.hasEnded(by: today) && !$0.nights.isEmpty }
        .map { (stay: $0, reference: booking.reference, isMeant: ids.contains(booking.id)) }
    }
    let byUnit = Dictionary(grouping: claims, by: \.stay.unit)
    var shared: [SharedUnit] = []
    for unit in units.all.map(\.name) {
      let ordered = (byUnit[unit] ?? []).sorted {
        ($0.stay.nights.lowerBound, $0.reference) < ($1.stay.nights.lowerBound, $1.reference)
      }
      for (index, first) in ordered.enumerated() {
        let overlapping = ordered[(index + 1)...].lazy
          .prefix { $0.stay.nights.overlaps(first.stay.nights) }
        guard let second = overlapping.first(where: { first.isMeant || $0.isMeant }) else {
          continue
        }
        let night = Swift.max(today, second.stay.nights.lowerBound)
        shared.append(
          SharedUnit(unit: unit, references: (first.reference, second.reference), night: night))
      }
    }
    return shared
  }
}
