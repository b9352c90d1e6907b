/// Why one product costs what it does for a stay, or cannot be booked: every step, and where each
/// value was set.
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
    /// The night is in a season for which this plan, or one that it derives from, has other prices.
    case season(Code)
    case loaded(Source)
    /// What the rules of demand made of the loaded price.
    case ruled(YieldMonth.Outcome, RuledPrice)
    case nothingLoaded(plan: Code)
    case extraAdults(count: Int, each: Price?)
    case children(Price)
    /// The supplements are exact, in minor units. The result is 0 where it comes to no price.
    case derived(plan: Code, Adjustment, supplements: ExactDecimal, result: Price)
  }

  package struct Night: Sendable {
    package let day: Day
    package fileprivate(set) var steps: [Step] = []
    /// 0 where there is none.
    package fileprivate(set) var price: Price = 0
    package fileprivate(set) var payingAdults = 0
  }

  /// What lies behind a reason.
  package enum Cause: Sendable {
    /// By its path in the property file.
    case setting(String, value: String)
    case dated(Source)
    /// The counts of the room type asked for or, with `part`, of one that it is made of.
    case stock(Day, RoomStock, part: Code?)
    /// The product's own, which is all that it can sell on that night.
    case allotment(Allotment, isReleased: Bool)
    case extraStock(Day, left: Int)
  }

  /// Empty where the party does not fit.
  package let nights: [Night]
  package let refusals: [(reason: Reason, causes: [Cause])]
  /// Whether the stay fills a gap, so that the room type's `gap_min_nights` caps its minimum.
  package let fillsGap: Bool

  /// Takes the records that the grids were built from.
  package init(
    _ product: Product, _ stay: Stay, reasons: [Reason], party: Party, in grids: Grids,
    from records: StoredMonths, today: Day
  ) {
    let party = grids.property.representative(of: party)
    let priced = product.fits(party) ? Array(stay.nights) : []
    nights = priced.map { Night($0, of: product, for: party, in: grids, from: records) }
    fillsGap = StayReview(stay, in: grids, today: today).fillsGap(product)
    let tracer = CauseTracer(
      product: product, stay: stay, fillsGap: fillsGap, grids: grids, records: records, today: today
    )
    refusals = reasons.map { reason in (reason, tracer.causes(of: reason)) }
  }
}

extension Explanation.Night {
  fileprivate init(
    _ day: Day, of product: Product, for party: Party, in grids: Grids, from records: StoredMonths
  ) {
    self.day = day
    let property = grids.property
    let season = property.season(of: day)
    let lineage = property.lineage(of: product)
    if let season,
      lineage.contains(where: { property.seasonalTerms(of: $0, on: day)?.changesPrices == true })
    {
      steps.append(.season(property.seasons[season].code))
    }
    let holder = property.products.holder(ofPricesOf: product)
    for product in lineage.reversed() {
      let rate = PartyRate(product, of: property, for: party, season: season)
      if product.parent == nil {
        load(product, heldBy: holder, at: rate, for: party, in: grids, from: records)
      } else if price > 0 {
        derive(plan: property.plans[product.plan].code, at: rate)
      }
    }
  }

  private mutating func load(
    _ product: Product, heldBy holder: Product, at rate: PartyRate, for party: Party,
    in grids: Grids, from records: StoredMonths
  ) {
    let property = grids.property
    let grid = grids[day.month].rates
    let slot = grid.slots[holder.index]
    payingAdults = rate.payingAdults
    guard let loaded = grid.loadedPrice(in: slot, day: day.indexInMonth, guests: payingAdults)
    else {
      return steps.append(.nothingLoaded(plan: property.plans[product.plan].code))
    }
    let series = property.series(of: product)
    let field = Field.price(guests: loaded.guests)
    // The grid's price may be a ruled one.
    let stored = records.value(field, of: series, on: day) ?? loaded.price
    steps.append(.loaded(.init(series: series, field: field, day: day, value: stored)))
    let outcome = records.outcome(ofRoom: property.rooms[product.room], on: day)
    if holder.isRuled, !outcome.rules.isEmpty {
      let ruled = property.ruledPrice(stored, inRoom: product.room, by: outcome.percent)
      steps.append(.ruled(outcome, ruled))
    }
    if payingAdults > loaded.guests {
      steps.append(
        .extraAdults(count: payingAdults - loaded.guests, each: rate.supplements.extraAdult))
    }
    let children =
      rate.additions
      + rate.childShares(in: grid, slot: slot, day: day.indexInMonth, for: party, at: property)
    if children != 0 { steps.append(.children(children)) }
    price = rate.night(in: grid, slot: slot, day: day.indexInMonth, for: party, at: property)
  }

  private mutating func derive(plan: Code, at rate: PartyRate) {
    price = rate.night(fromParent: price)
    let millionths = Money(rate.additions) * Money(Percent.whole) + Money(rate.additionsRemainder)
    let supplements = ExactDecimal(units: millionths, decimals: 6).trimmed
    steps.append(
      .derived(plan: plan, rate.supplements.adjustment, supplements: supplements, result: price))
  }
}
