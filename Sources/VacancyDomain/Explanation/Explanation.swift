/// Why one product costs what it does for a stay, or cannot be booked: every step, and where each value was set.
package struct Explanation: Sendable {
  /// A dated value, and the series that it was set on.
  package struct Source: Hashable, Sendable {
    package let series: Series
    package let field: Field
    package let day: Day
    package let value: Int64
  }

  /// One step from a night's loaded price to what the party pays.
  package enum Step: Sendable {
    case loaded(Source)
    case nothingLoaded(plan: Code)
    case extraAdults(count: Int, each: Price?)
    case children(Price)
    /// 0 where it comes to no price.
    case derived(plan: Code, Derivation, supplements: Price, result: Price)
  }

  /// What lies behind a reason.
  package enum Cause: Sendable {
    /// By its path in the property file.
    case setting(String, value: String)
    case dated(Source)
    case stock(Day, RoomStock)
  }

  package let payingAdults: Int
  /// Empty where the party does not fit. A price of 0 is none.
  package let nights: [(day: Day, steps: [Step], price: Price)]
  package let refusals: [(reason: Reason, causes: [Cause])]

  /// Takes the records that the grids were built from.
  package init(
    _ product: Product, _ stay: Stay, reasons: [Reason], party: Party, in grids: Grids, from records: StoredMonths
  ) {
    let property = grids.property
    let rates = property.lineage(of: product).reversed().map {
      ($0, PartyRate($0, of: property, for: property.counted(party)))
    }
    payingAdults = rates[0].1.payingAdults
    nights =
      product.fits(property.representative(of: party))
      ? stay.nights.map { Self.night($0, rates: rates, in: grids) } : []
    let tracer = Tracer(product: product, stay: stay, property: property, records: records)
    refusals = reasons.map { ($0, tracer.causes(of: $0)) }
  }

  private static func night(_ day: Day, rates: [(Product, PartyRate)], in grids: Grids) -> (Day, [Step], Price) {
    let (property, grid, base) = (grids.property, grids[day.month].rates, rates[0].1)
    let slot = grid.slots[rates[0].0.index]
    guard let loaded = grid.loadedPrice(in: slot, day: day.indexInMonth, guests: base.payingAdults) else {
      return (day, [.nothingLoaded(plan: property.plans[rates[0].0.plan].code)], 0)
    }
    let series = property.series(of: rates[0].0)
    var steps = [
      Step.loaded(Source(series: series, field: .price(guests: loaded.guests), day: day, value: loaded.price))
    ]
    if base.payingAdults > loaded.guests {
      steps.append(.extraAdults(count: base.payingAdults - loaded.guests, each: base.supplements.extraAdult))
    }
    if base.additions != 0 { steps.append(.children(base.additions)) }
    var price = base.night(from: loaded)
    for (product, rate) in rates.dropFirst() where price > 0 {
      let plan = property.plans[product.plan]
      price = rate.night(fromParent: price)
      if let derivation = plan.derivation {
        steps.append(.derived(plan: plan.code, derivation, supplements: rate.additions, result: price))
      }
    }
    return (day, steps, price)
  }
}

/// Finds the settings and dated values that give rise to a reason.
private struct Tracer {
  let product: Product
  let stay: Stay
  let property: Property
  let records: StoredMonths

  func causes(of reason: Reason) -> [Explanation.Cause] {
    let (room, plan, policy) = (property.rooms[product.room], property.plans[product.plan], property.policy)
    let ofPlan = { (key: String, value: Int) in
      Explanation.Cause.setting("plan \(plan.code): \(key)", value: "\(value)")
    }
    func bound(_ limit: Int, _ key: String, settings: (property: Int, plan: Int), _ arrival: Field, _ through: Field)
      -> [Explanation.Cause]
    {
      let dated = [length(arrival, on: stay.checkIn)] + stay.nights.map { length(through, on: $0) }
      return (settings.property == limit ? [.setting(key, value: "\(limit)")] : [])
        + (settings.plan == limit ? [ofPlan(key, limit)] : [])
        + dated.compactMap { $0.flatMap { $0.value == limit ? .dated($0) : nil } }
    }

    switch reason {
    case .past: return [.setting("same_day_until", value: "\(policy.sameDayUntil) in \(property.zone.name)")]
    case .beyondHorizon: return [.setting("horizon_days", value: "\(policy.horizonDays)")]
    case .minAdvance(let days): return [ofPlan("min_advance_days", days)]
    case .maxAdvance(let days): return [ofPlan("max_advance_days", days)]
    case .partyTooLarge(let adults, let guests):
      return [("max_adults", adults), ("max_guests", guests)].map {
        .setting("room \(room.code): \($0)", value: "\($1)")
      }
    case .soldOut(let nights): return nights.flatMap(stock)
    case .noPrice: return []
    case .stopSell(let nights): return nights.flatMap { closures(.stopSell, on: $0) }
    case .closedToArrival(let day): return closures(.closedToArrival, on: day)
    case .closedToDeparture(let day): return closures(.closedToDeparture, on: day)
    case .minStay(let limit):
      return bound(
        limit, "min_nights", settings: (policy.minNights, plan.conditions.minNights), .minStayArrival, .minStayThrough)
    case .maxStay(let limit):
      return bound(
        limit, "max_nights", settings: (policy.maxNights, plan.conditions.maxNights), .maxStayArrival, .maxStayThrough)
    case .stayLength: return length(.stayLengths, on: stay.checkIn).map { [.dated($0)] } ?? []
    }
  }

  private func source(_ field: Field, of series: Series, on day: Day) -> Explanation.Source? {
    records.value(field, of: series, on: day).map {
      Explanation.Source(series: series, field: field, day: day, value: $0)
    }
  }

  /// The plan's own value first, then its ancestors'.
  private func inherited(_ field: Field, on day: Day) -> [Explanation.Source] {
    property.lineage(of: product).compactMap { source(field, of: property.series(of: $0), on: day) }
  }

  private func length(_ field: Field, on day: Day) -> Explanation.Source? { inherited(field, on: day).first }

  private func closures(_ field: Field, on day: Day) -> [Explanation.Cause] {
    inherited(field, on: day).filter { $0.value == 1 }.map { .dated($0) }
  }

  private func stock(on night: Day) -> [Explanation.Cause] {
    let room = property.rooms[product.room].code.key
    let series = (records.pages[night.month] ?? [:]).keys.filter { $0.isInventory && $0.room == room }.sorted {
      $0.feed < $1.feed
    }
    let dated = series.flatMap { series in
      [Field.rooms, .outOfOrder, .overbooking, .blocked].compactMap { source($0, of: series, on: night) }
    }
    return [.stock(night, records.stock(of: property, in: night.month)[product.room][night.indexInMonth])]
      + dated.map { .dated($0) }
  }
}
