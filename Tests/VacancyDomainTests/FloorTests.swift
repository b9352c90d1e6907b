import Testing

@testable import VacancyDomain

/// A floor that was too high would make calendars and searches pass over the cheapest stay.
@Suite struct FloorTests {
  let months = Month("2027-01")!..<Month("2027-04")!
  let party = Party(adults: 2)

  @Test(arguments: 1...6)
  func theCheapestStayIsTheCheapestOfAllThatArePricedInFull(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var found = 0
    for _ in 0..<40 {
      let scale = [Price(3), 20_000, Limits.amount].randomElement(using: &random)!
      let property = randomProperty(scale: scale, using: &random)
      let grids = Grids(
        property: property, months: months, from: randomPrices(for: property, scale, using: &random)
      )
      let clock = property.clock(at: Instant("2027-01-04T09:00:00Z")!)
      let criteria = try ResolvedCriteria(Criteria(party: party), at: property)
      let length = Int.random(in: 1...30, using: &random)
      let flexible = FlexibleStay(month: months.lowerBound, nights: length)

      var cheapest: PricedStay?
      for checkIn in clock.firstDay..<day("2027-02-01") {
        let stay = Stay(checkIn: checkIn, length: length)
        guard let offer = Quote.totals(stay, for: criteria, in: grids, clock: clock).first else {
          continue
        }
        if offer.total < cheapest?.total ?? .max {
          cheapest = PricedStay(stay: stay, product: offer.product, total: offer.total)
        }
      }
      #expect(flexible.cheapest(upTo: nil, for: criteria, in: grids, clock: clock) == cheapest)
      if let offers = flexible.offers(in: months.lowerBound, for: criteria, in: grids, clock: clock)
      {
        #expect(flexible.cheapest(among: offers, of: months.lowerBound) == cheapest)
      } else {
        #expect(scale == Limits.amount)
      }
      guard let cheapest else { continue }
      found += 1
      #expect(
        flexible.cheapest(upTo: cheapest.total, for: criteria, in: grids, clock: clock) == cheapest)
      #expect(
        try #require(flexible.floor(for: criteria, in: grids, clock: clock))
          <= cheapest.total.roundedUp)
    }
    #expect(found > 20)
  }

  @Test(arguments: 1...6)
  func aStaysFloorIsNeverAboveItsTotal(seed: Int) {
    var random = SeededRandom(seed: seed)
    var floor = StayFloor()
    var close = 0
    for _ in 0..<600 {
      let scale = [Price(3), 20_000, Limits.amount].randomElement(using: &random)!
      let property = randomProperty(scale: scale, using: &random)
      var pricer = Pricer(
        property, party: Party(adults: 2, childAges: [9]), today: day("2027-01-04"), promoCode: nil,
        extras: .none,
        nights: ShortStayPrices())
      for product in property.products {
        let checkIn = day("2027-01-04") + .random(in: 0...30, using: &random)
        let stay = Stay(checkIn: checkIn, length: .random(in: 1...30, using: &random))
        let lowest = [1, scale / 2, scale - 1].randomElement(using: &random)!
        let prices = (0..<stay.length).map { _ in Price.random(in: lowest...scale, using: &random) }
        for (night, price) in prices.enumerated() { pricer.nights[night] = price }
        var ledger = NoLedger()
        let total = Double(pricer.total(of: product, stay, ledger: &ledger))

        let key = StayFloor.Key(
          stay: stay, promotions: product.promotions, charges: product.charges)
        floor.prepare(for: key, as: pricer, within: PriceBounds(lowest: lowest, highest: scale))
        #expect(floor.bySum(Double(prices.reduce(0, +))) <= total)
        let isTooHigh = floor.isAbove(total, at: prices.span)
        #expect(!isTooHigh)
        if floor.isAbove(0.95 * total, at: prices.span) { close += 1 }
      }
    }
    // A floor of 0 would never be too high either.
    #expect(close > 1200)
  }

  private func randomPrices(
    for property: Property, _ scale: Price, using random: inout SeededRandom
  ) -> StoredMonths {
    // Prices that are nearly equal leave a floor the least room.
    let lowest = random.chance(50) ? scale - 1 : 1
    var records = StoredMonths()
    for month in months {
      for product in property.products where product.parent == nil {
        var page = SeriesMonth(series: property.series(of: product), month: month)
        for day in 0..<month.dayCount {
          page[.price(guests: 2), day] = .random(in: lowest...scale, using: &random)
        }
        records.insert(page)
      }
    }
    return records
  }

  private func randomProperty(scale: Price, using random: inout SeededRandom) -> Property {
    let rooms = ["A", "B"].map { RoomType(code: Code($0)!, count: 1) }
    var plans = (0..<4).map { RatePlan(code: Code("P\($0)")!, rooms: rooms.map(\.code)) }
    for index in 1..<plans.count {
      var derivation = Derivation(parent: plans[.random(in: 0..<index, using: &random)].code)
      derivation.adjustment.percent = Percent(
        millionths: .random(in: -300_000...300_000, using: &random))
      derivation.adjustment.amount = .random(in: -scale / 3...scale / 3, using: &random)
      derivation.adjustment.roundTo =
        random.chance(50) ? 1 : .random(in: 1...scale / 2, using: &random)
      plans[index].derivation = derivation
    }
    return Property(
      code: Code("inn")!, name: "Inn", zone: ZoneRules(name: "UTC", periods: []),
      currency: Currency("EUR")!,
      policy: Property.Policy(), rooms: rooms, plans: plans,
      promotions: (0..<Int.random(in: 0...6, using: &random)).map {
        randomPromotion($0, scale, using: &random)
      },
      charges: (0..<Int.random(in: 0...5, using: &random)).map {
        randomCharge($0, scale, using: &random)
      })
  }

  private func randomPromotion(_ number: Int, _ scale: Price, using random: inout SeededRandom)
    -> Promotion
  {
    let stay = Int.random(in: 1...9, using: &random)
    let discounts: [Promotion.Discount] = [
      .percent(Percent(millionths: .random(in: 0...600_000, using: &random))),
      .amountPerNight(.random(in: 0...scale / 3, using: &random)),
      .amountPerStay(.random(in: 0...scale, using: &random)),
      .freeNights(stay: stay, free: .random(in: 1...stay, using: &random)),
      .freeNights(stay: stay + 2, free: 1),
    ]
    var promotion = Promotion(
      code: Code("D\(number)")!, discount: discounts.randomElement(using: &random)!)
    promotion.group = random.chance(50) ? "rivals" : "own\(number)"
    if random.chance(30) {
      promotion.terms.stayDays = Weekdays(bits: .random(in: 1...127, using: &random))
    }
    if random.chance(20) {
      promotion.terms.stayPeriod.from = day("2027-01-10") + .random(in: 0...30, using: &random)
    }
    if random.chance(20) { promotion.plans = [Code("P0")!, Code("P2")!] }
    if random.chance(30) {
      promotion.terms.conditions.minAdvanceDays = .random(in: 0...30, using: &random)
    }
    return promotion
  }

  private func randomCharge(_ number: Int, _ scale: Price, using random: inout SeededRandom)
    -> Charge
  {
    let percent = Percent(millionths: .random(in: 0...Percent.whole, using: &random))
    let unit = Charge.Unit.allCases.randomElement(using: &random)!
    let rates: [Charge.Rate] = [
      .amount(.random(in: 0...scale, using: &random), per: unit, ages: Charge.Ages()),
      .included(percent, on: IndexMask()),
      .percent(percent, on: IndexMask(bits: .random(in: 0..<1 << number, using: &random))),
    ]
    var charge = Charge(
      code: Code("C\(number)")!, kind: .tax, rate: rates.randomElement(using: &random)!)
    if random.chance(30) { charge.terms.maxNights = .random(in: 1...30, using: &random) }
    if random.chance(30) {
      charge.terms.period.to = day("2027-01-10") + .random(in: 0...40, using: &random)
    }
    if random.chance(30) { charge.terms.period.from = day("2027-01-10") }
    if random.chance(20) { charge.rooms = [Code("A")!] }
    if random.chance(30) { charge.terms.tier.minPrice = .random(in: 0...scale, using: &random) }
    if random.chance(20) { charge.terms.tier.belowPrice = .random(in: 1...scale, using: &random) }
    if random.chance(20) { charge.terms.ages.min = 12 }
    if random.chance(20) {
      charge.amountsByRoom = [Code("B")!: .random(in: 0...scale, using: &random)]
    }
    return charge
  }
}
