/// What a change to a booking does to the units that are fixed for it.
extension Booking {
  mutating func settleUnits(after before: Booking, by change: BookingChange, on occasion: Occasion)
    throws
  {
    if !fixedUnits.isEmpty, rooms != before.rooms { stretchUnits(from: before) }
    for item in change.news?.rooms ?? [] {
      guard let (text, indices) = statedUnits(of: item) else { continue }
      take(units: text, forRooms: indices, on: occasion)
    }
    if let choice = change.unit { try choose(choice, on: occasion) }
    for stay in change.arrivesIn {
      guard let unit = stay.unit else { continue }
      add(FixedUnit(stayID: stay.stayID, lane: stay.lane, unit: unit, nights: stay.nights))
    }
    // Should it be reinstated, its unit may be another's by then.
    if !status.takesRooms { fixedUnits = [] }
  }

  private func statedUnits(of item: RoomNews) -> (text: String, rooms: Range<Int>)? {
    guard let text = item.stated?.unit else { return nil }
    if case .new(let id) = item.target { return indices(of: .stay(id: id)).map { (text, $0) } }
    return item.fields.contains(.unit) ? indices(of: item.target).map { (text, $0) } : nil
  }

  /// A unit that was fixed up to an end of its stay follows that end. A new room type frees it.
  private mutating func stretchUnits(from before: Booking) {
    let oldRuns = before.roomRuns
    let newRuns = roomRuns
    let earlier = fixedUnits
    fixedUnits = []
    for fixed in earlier {
      let old = oldRuns.first { $0.stayID == fixed.stayID && $0.nights.overlaps(fixed.nights) }
      guard let old else { continue }
      let alike = newRuns.filter { $0.stayID == old.stayID && $0.room == old.room }
      let successors = alike.count == 1 ? alike : alike.filter { $0.nights.overlaps(old.nights) }
      for run in successors {
        let startsRun = fixed.nights.lowerBound == old.nights.lowerBound
        let endsRun = fixed.nights.upperBound == old.nights.upperBound
        let first = startsRun ? run.nights.lowerBound : fixed.nights.lowerBound
        let end = endsRun ? run.nights.upperBound : fixed.nights.upperBound
        guard first < end else { continue }
        let isTaken = fixedUnits.filter { $0.stayID == fixed.stayID && $0.unit == fixed.unit }
        let nights = (first..<end).clamped(to: run.nights)
        for part in nights.runs(outside: isTaken.map(\.nights)) { add(fixed.on(part)) }
      }
    }
  }
}

extension Differences {
  mutating func compareUnits(from old: Booking, to new: Booking) {
    guard old.fixedUnits != new.fixedUnits, new.status.takesRooms else { return }
    for stay in new.stays {
      let former = old.stays.first { $0[0].stayID == stay[0].stayID }
      let text = new.fixedUnitsText(of: stay)
      let formerText = former.map(old.fixedUnitsText) ?? ""
      guard text != formerText else { continue }
      add(.unit, text.isEmpty ? "No longer fixed in \(formerText)." : "Fixed in \(text).")
    }
  }
}

extension Packer {
  mutating func put(_ fixed: FixedUnit) {
    put(fixed.stayID)
    put(fixed.lane)
    put(fixed.unit)
    put(fixed.nights.lowerBound)
    put(fixed.nights.count)
  }
}

extension Unpacker {
  mutating func fixedUnit() throws -> FixedUnit {
    let stayID: Int = try number()
    let lane: Int = try number()
    let unit = try requiredText()
    let first = try day()
    let nights = first..<first + Int(try number() as UInt16)
    return FixedUnit(stayID: stayID, lane: lane, unit: unit, nights: nights)
  }
}
