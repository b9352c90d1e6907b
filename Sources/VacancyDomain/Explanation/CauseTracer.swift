/// Finds the settings and dated values that give rise to a reason.
struct CauseTracer {
  typealias Cause = Explanation.Cause

  let product: Product
  let stay: Stay
  let fillsGap: Bool
  let grids: Grids
  let records: StoredMonths
  let today: Day

  private var property: Property { grids.property }
  private var room: RoomType { property.rooms[product.room] }
  private var plan: RatePlan { property.plans[product.plan] }

  func causes(of reason: Reason) -> [Cause] {
    let policy = property.policy
    switch reason {
    case .past:
      return [.setting("same_day_until", value: "\(policy.sameDayUntil) in \(property.zone.name)")]
    case .slept: return []
    case .beyondHorizon: return [.setting("horizon_days", value: "\(policy.horizonDays)")]
    case .minAdvance(let days): return [planSetting("min_advance_days", days)]
    case .maxAdvance(let days): return [planSetting("max_advance_days", days)]
    case .partyTooLarge(let adults, let guests, let infants):
      let infantBound = infants.map { [roomSetting("max_infants", $0)] } ?? []
      return [roomSetting("max_adults", adults), roomSetting("max_guests", guests)] + infantBound
    case .soldOut(let nights): return causes(ofSoldOut: nights)
    case .noPrice: return []
    case .stopSell(let nights): return nights.flatMap { closures(.stopSell, on: $0) }
    case .closedToArrival(let day): return closures(.closedToArrival, on: day)
    case .closedToDeparture(let day): return closures(.closedToDeparture, on: day)
    case .minStay(let limit):
      let gap = fillsGap && room.gapMinNights == limit ? [roomSetting("gap_min_nights", limit)] : []
      return gap
        + settings(
          "min_nights", at: limit, ofProperty: policy.minNights, ofPlan: plan.conditions.minNights)
        + datedLengths(at: limit, arrival: .minStayArrival, through: .minStayThrough)
    case .maxStay(let limit):
      return settings(
        "max_nights", at: limit, ofProperty: policy.maxNights, ofPlan: plan.conditions.maxNights)
        + datedLengths(at: limit, arrival: .maxStayArrival, through: .maxStayThrough)
    case .stayLength: return length(.stayLengths, on: stay.checkIn).map { [.dated($0)] } ?? []
    case .extraUnavailable(let code, let nights): return causes(ofLacking: code, on: nights)
    }
  }

  private func planSetting(_ key: String, _ value: Int) -> Cause {
    .setting("plan \(plan.code): \(key)", value: "\(value)")
  }

  private func roomSetting(_ key: String, _ value: Int) -> Cause {
    .setting("room \(room.code): \(key)", value: "\(value)")
  }

  /// The property's bound, the plan's, or both: whichever equal the limit that the stay broke.
  private func settings(_ key: String, at limit: Int, ofProperty: Int, ofPlan: Int) -> [Cause] {
    var causes: [Cause] = []
    if ofProperty == limit { causes.append(.setting(key, value: "\(limit)")) }
    if ofPlan == limit { causes.append(planSetting(key, limit)) }
    return causes
  }

  private func datedLengths(at limit: Int, arrival: Field, through: Field) -> [Cause] {
    let sources = [length(arrival, on: stay.checkIn)] + stay.nights.map { length(through, on: $0) }
    return sources.compactMap(\.self).filter { $0.value == limit }.map(Cause.dated)
  }

  private func source(_ field: Field, of series: Series, on day: Day) -> Explanation.Source? {
    guard let value = records.value(field, of: series, on: day) else { return nil }
    return Explanation.Source(series: series, field: field, day: day, value: value)
  }

  /// The plan's own value first, then its ancestors'.
  private func inherited(_ field: Field, on day: Day) -> [Explanation.Source] {
    property.lineage(of: product).compactMap { source(field, of: property.series(of: $0), on: day) }
  }

  private func length(_ field: Field, on day: Day) -> Explanation.Source? {
    inherited(field, on: day).first
  }

  private func closures(_ field: Field, on day: Day) -> [Cause] {
    inherited(field, on: day).filter { $0.value == 1 }.map(Cause.dated)
  }

  private func causes(ofSoldOut nights: [Day]) -> [Cause] {
    var causes: [Cause] = []
    if nights.contains(where: { $0 >= stay.checkOut }) {
      causes.append(roomSetting("turnover_nights", room.turnoverNights))
    }
    for night in nights {
      let held = records.allotments(at: property, on: night..<night + 1)
      if let own = held.first(where: { $0.product.index == product.index })?.nights.first {
        causes += self.causes(of: own)
        // Unless the rooms themselves are gone, they have no part in it.
        if own.left(on: today) == 0 { continue }
      }
      let rooms = property.beds(of: product.room).map(\.room)
      for room in rooms { causes += stock(of: room, on: night) }
      for other in held where other.product.index != product.index {
        let sharesBeds = property.beds(of: other.product.room).contains { rooms.contains($0.room) }
        guard sharesBeds, other.nights[0].left(on: today) > 0 else { continue }
        causes += size(ofAllotmentOf: other.product, on: night)
      }
    }
    return causes
  }

  private func causes(of own: Allotment) -> [Cause] {
    let isReleased = own.isReleased(on: today)
    var causes = [Cause.allotment(own, isReleased: isReleased)]
    causes += size(ofAllotmentOf: product, on: own.night)
    guard isReleased else { return causes }
    if let day = plan.releaseOn, day == own.releaseDay {
      causes.append(.setting("plan \(plan.code): release_on", value: "\(day)"))
    } else if let days = plan.releaseDays {
      causes.append(planSetting("release_days", days))
    }
    return causes
  }

  private func size(ofAllotmentOf holder: Product, on night: Day) -> [Cause] {
    source(.allotment, of: property.series(of: holder), on: night).map { [.dated($0)] } ?? []
  }

  /// The counts of a room type, and the dated values that they come from.
  private func stock(of room: Int, on night: Day) -> [Cause] {
    let code = property.rooms[room].code
    let ofMonth = records.stock(of: property, in: night.month, today: today)
    let counts = ofMonth[room][night.indexInMonth]
    let stored = (records.pages[night.month] ?? [:]).keys
    let inventory = stored.filter { series in series.isInventory && series.room == code.key }
    let sources = inventory.sorted { $0.feed < $1.feed }.flatMap { series in
      [Field.rooms, .outOfOrder, .overbooking, .blocked].compactMap {
        source($0, of: series, on: night)
      }
    }
    return [.stock(night, counts, part: room == product.room ? nil : code)]
      + sources.map(Cause.dated)
  }

  private func causes(ofLacking code: Code, on nights: [Day]) -> [Cause] {
    guard let index = property.chargeIndex(code) else { return [] }
    let charge = property.charges[index]
    guard product.extras.contains(index) else {
      let isForRoom = charge.rooms?.contains(property.rooms[product.room].code) ?? true
      let (key, codes) = isForRoom ? ("plans", charge.plans) : ("rooms", charge.rooms)
      return [.setting("charge \(code): \(key)", value: codes?.listed ?? "")]
    }
    let left = NightCounts(extra: index, over: stay.nights, in: grids)
    let stock = Cause.setting("charge \(code): stock", value: "\(charge.extra?.stock ?? 0)")
    return [stock] + nights.map { .extraStock($0, left: left[$0]) }
  }
}
