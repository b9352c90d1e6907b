/// The room plan for some nights, with all that is needed to draw it.
package struct RoomPlanView: Sendable {
  package static let maxNights = 92

  package struct Row: Sendable {
    package let unit: Unit
    package let isClean: Bool
    package let outages: [Outage]
    package let stays: [PlannedStay]
  }

  package let property: Property
  package let nights: Range<Day>
  package let today: Day
  package let rows: [Row]
  package var unplaced: [UnplacedStay]
  /// By id: those of the stays, and those that mends name.
  package var bookings: [String: Booking] = [:]
  /// False if the property has been written to since the plan was last arranged.
  package var isCurrent = true

  /// `unclean` has the keys of units.
  package init(of plan: RoomPlan, nights: Range<Day>, unclean: Set<String>) {
    // A stay that leaves on the first day is still in the house that morning.
    func isShown(_ stay: PlannedStay) -> Bool {
      stay.nights.lowerBound < nights.upperBound && stay.taken.upperBound >= nights.lowerBound
    }
    let (placed, unplaced) = plan.settled
    let stays = Dictionary(grouping: placed.filter(isShown)) { $0.unit.flatMap { plan.units[$0] } }
    let outages = Dictionary(grouping: plan.outages.filter { $0.nights.overlaps(nights) }) {
      plan.units[$0.unit]
    }
    property = plan.units.property
    today = plan.today
    self.nights = nights
    self.unplaced = unplaced.filter { isShown($0.stay) }
    rows = plan.units.all.map { unit in
      Row(
        unit: unit, isClean: !unclean.contains(Unit.key(unit.name)), outages: outages[unit] ?? [],
        stays: stays[unit] ?? [])
    }
  }

  /// The room that a stay is of. A block has none.
  package func room(of stay: PlannedStay) -> (booking: Booking, room: BookedRoom)? {
    guard let booking = stay.booking.flatMap({ bookings[$0] }) else { return nil }
    return (booking, booking.rooms.first { $0.id == stay.roomID } ?? booking.rooms[0])
  }

  /// The room type that was sold. A stay that is over may have been stored under an older code.
  package func roomCode(of stay: PlannedStay, in unit: Unit?) -> String {
    let code = room(of: stay)?.room.room.key ?? stay.room
    let known = property.roomIndex(key: code).map { property.rooms[$0].code.text }
    return known ?? unit?.room.text ?? code
  }

  /// What the desk can do about an unplaced stay, as a sentence.
  package func advice(for unplaced: UnplacedStay) -> Message {
    switch unplaced.mend {
    case .free(let fixed):
      "Free \(name(of: fixed)), which is fixed in \(fixed.unit ?? "")."
    case .move(let night, let units):
      "Let the guest change to \(units.last ?? "") on \(night)."
    case .upgrade(let room): "Change the room type to \(room)."
    case .none: "There are more stays than units. Shorten or cancel one, or end an outage."
    case .unknown: "Free some of the fixed stays around it, or let the guest change rooms."
    }
  }

  package var findings: [Finding] {
    var findings = Findings()
    var seen: Set<Finding> = []
    for entry in unplaced {
      let stay = entry.stay
      var finding = Finding(
        .unplaced, room: roomCode(of: stay, in: nil),
        """
        No unit is free for \(name(of: stay)), from \(stay.nights.lowerBound) to \
        \(stay.nights.upperBound).
        """,
        remedy: advice(for: entry))
      finding.booking = stay.booking
      if seen.insert(finding).inserted { findings.add(finding, on: stay.nights) }
    }
    return findings.gravestFirst
  }

  private func name(of stay: PlannedStay) -> Message {
    guard let id = stay.booking else { return "a block of the calendar \(stay.feed ?? "")" }
    return "booking \(bookings[id]?.reference ?? id)"
  }
}
