import VacancyDomain

extension Answer {
  package static func roomPlan(_ view: RoomPlanView) -> [UInt8] {
    JSONWriter.object(capacity: 16_384) { json in
      json.put("from", view.nights.lowerBound)
      json.put("to", view.nights.upperBound - 1)
      json.put("today", view.today)
      json.put("current", view.isCurrent)
      json.put("units", each: view.rows) { json, row in
        json.put(row.unit, isClean: row.isClean)
        json.put("outages", each: row.outages) { $0.put($1) }
        json.put("stays", each: row.stays) { $0.put($1, in: row.unit, of: view) }
      }
      json.put("unplaced", each: view.unplaced) { json, unplaced in
        json.put(unplaced.stay, in: nil, of: view)
        json.put("mend") { $0.put(unplaced.mend, advice: view.advice(for: unplaced)) }
      }
    }
  }

  package static func outage(_ outage: Outage) -> [UInt8] { JSONWriter.object { $0.put(outage) } }

  package static func unit(_ unit: Unit, isClean: Bool) -> [UInt8] {
    JSONWriter.object { $0.put(unit, isClean: isClean) }
  }
}

extension JSONWriter {
  /// What staff are told of a booked room. Takes its units by their first nights.
  mutating func put(units: [PlannedStay], today: Day) {
    let current = units.current(on: today)
    put("unit", current?.unit)
    put("unit_fixed", current?.isFixed ?? false)
    put("units", each: units) { json, stay in
      json.put("unit", stay.unit)
      json.put("check_in", stay.nights.lowerBound)
      json.put("check_out", stay.nights.upperBound)
      json.put("fixed", stay.isFixed)
    }
  }

  fileprivate mutating func put(_ unit: Unit, isClean: Bool) {
    put("unit", unit.name)
    put("room", unit.room)
    put("clean", isClean)
  }

  fileprivate mutating func put(_ outage: Outage) {
    put("id", outage.id)
    put("unit", outage.unit)
    put("from", outage.nights.lowerBound)
    put("to", outage.nights.upperBound - 1)
    put("reason", outage.reason)
  }

  fileprivate mutating func put(_ stay: PlannedStay, in unit: Unit?, of view: RoomPlanView) {
    let booked = view.room(of: stay)
    let booking = booked?.booking
    put("booking", stay.booking)
    put("room_id", booked?.room.id)
    put("room", view.roomCode(of: stay, in: unit))
    put("check_in", stay.nights.lowerBound)
    put("check_out", stay.nights.upperBound)
    put("turnover_nights", stay.turnoverNights)
    put("fixed", stay.isFixed)
    put("reference", booking?.reference)
    put("guest", booking?.guest?.name)
    put("status", booking?.status.rawValue)
    put("adults", booked?.room.party.adults)
    put("children", booked.map { Array($0.room.party.childAges.reversed()) })
    put("plan", booked?.room.plan)
    put("balance", booking.map { Amount($0.balance, $0.currency) })
    put("currency", booking?.currency.code)
    put("feed", stay.feed)
  }

  fileprivate mutating func put(_ mend: Mend, advice: Message) {
    var kind = "none"
    var freed: PlannedStay?
    var move: (from: Day, units: [String])?
    var upgrade: Code?
    switch mend {
    case .free(let fixed): (kind, freed) = ("free", fixed)
    case .move(let from, let units): (kind, move) = ("move", (from, units))
    case .upgrade(let room): (kind, upgrade) = ("upgrade", room)
    case .none, .unknown: break
    }
    put("kind", kind)
    put("message", advice.text)
    put(phrasesOf: advice)
    put("booking", freed?.booking)
    put("room_id", freed?.roomID)
    put("from", move?.from)
    put("units", move?.units)
    put("room", upgrade)
  }
}
