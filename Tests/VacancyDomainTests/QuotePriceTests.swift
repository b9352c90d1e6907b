import Testing

@testable import VacancyDomain

@Suite struct QuotePriceTests {
  var shop = Shopfront()

  @Test mutating func supplementsGoByTheNightAndTermsByTheArrival() throws {
    let easter = Season(
      code: Code("EASTER")!, ranges: [.once(day("2027-04-01")...day("2027-04-05"))])
    let spring = Season(
      code: Code("SPRING")!, ranges: [.yearly(from: DayOfYear("03-31")!, to: DayOfYear("05-31")!)])
    var atEaster = SeasonalTerms(season: easter.code)
    atEaster.extraAdult = 6000
    var inSpring = SeasonalTerms(season: spring.code)
    inSpring.extraAdult = 4000
    inSpring.cancellation = [CancellationStep(daysBefore: nil, cost: .nights(1))]
    shop.lists.seasons = [easter, spring]
    shop.lists.plans[0].extraAdult = 2000
    shop.lists.plans[0].bySeason = [atEaster, inSpring]

    let across = try shop.quote("03-30", "04-02", children: [16]).offers[0].bill
    #expect(across.nights.map(\.price) == [12_000, 14_000, 16_000])
    #expect(across.cancellation.isEmpty)
    #expect(
      try shop.quote("03-31", "04-02").offers[0].bill.cancellation == [
        Penalty(from: nil, amount: 10_000)
      ])
  }

  @Test func aYearlySeasonRunsOverTheNewYearAndCanEndOnALeapDay() {
    let winter = Season(
      code: Code("W")!, ranges: [.yearly(from: DayOfYear("12-20")!, to: DayOfYear("02-29")!)])
    let days = ["2027-12-19", "2027-12-20", "2028-02-29", "2028-03-01", "2027-02-28", "2027-03-01"]
    #expect(days.map { winter.contains(day($0)) } == [false, true, true, false, true, false])
  }

  @Test mutating func eachChildsShareIsRoundedButADerivedPlanRoundsOnce() throws {
    shop.set(.price(guests: 2), to: 10_002, on: "03-01")
    shop.lists.plans[0].childPrices = [ChildBand(maxAge: 12, cost: .percent(Percent(of100: 50)))]
    shop.addPlan("HB") { plan in
      plan.derivation?.amountPerGuest = 1001
      plan.childPrices = [ChildBand(maxAge: 12, cost: .percent(Percent(of100: 50)))]
    }
    // Each child's 25.005 becomes 25.01. The two supplements of 5.005 make 10.01.
    #expect(try shop.quote("03-01", "03-02", children: [5, 8]).allTotals == [15_004, 18_007])
  }

  @Test mutating func freeNightsAreCountedAndChosenAmongTheStayDays() throws {
    var promotion = Promotion(code: Code("WEEKEND")!, discount: .freeNights(stay: 2, free: 1))
    promotion.terms.stayDays = Weekdays([.friday, .saturday, .sunday])
    shop.lists.promotions = [promotion]
    shop.set(.price(guests: 2), to: 5000, on: "03-04")
    let bill = try shop.quote("03-04", "03-09").offers[0].bill
    #expect(bill.nights.map(\.discount) == [0, 0, 0, 10_000, 0])
  }

  @Test mutating func aTierForEachGuestComparesTheUnroundedShare() throws {
    shop.lists.plans[0].extraAdult = 0
    shop.addCharge("CITY", .amount(500, per: .night, ages: Charge.Ages())) { charge in
      charge.terms.tier.minPrice = 3334
      charge.terms.tier.per = .guest
    }
    shop.set(.price(guests: 2), to: 10_001, on: "03-01")
    shop.set(.price(guests: 2), to: 10_002, on: "03-02")
    #expect(try shop.quote("03-01", "03-02", children: [9]).allTotals == [10_001])
    #expect(try shop.quote("03-02", "03-03", children: [9]).allTotals == [10_502])
  }

  @Test mutating func eachBaseOfAnIncludedTaxHasItsOwnDivisor() throws {
    shop.addCharge("CLEAN", .amount(5000, per: .stay, ages: Charge.Ages()))
    shop.addCharge("VAT", .included(Percent(of100: 10), on: IndexMask(bits: 1)))
    shop.addCharge("LEVY", .included(Percent(of100: 5), on: IndexMask()))
    let bill = try shop.quote("03-01", "03-02").offers[0].bill
    // VAT is 100 × 10/115 + 50 × 10/110 = 13.2411. Rounding the two apart would give 13.25.
    #expect(bill.charges.map(\.amount) == [5000, 1324, 435])
    #expect(bill.total == 15_000)
  }

  @Test func fractionsAreSummedExactlyWhateverTheirCommonDenominator() {
    let denominators = (1...10).map { 1_000_003 + 1009 * $0 }
    var sum = FractionSum()
    for denominator in denominators { sum.add(Money(denominator / 3), over: denominator) }
    for denominator in denominators {
      sum.add(Money(denominator - denominator / 3), over: denominator)
    }
    var justUnder = sum
    sum.add(1, over: 2)
    justUnder.add(10_000_000, over: 20_000_001)
    #expect([sum.rounded, justUnder.rounded] == [11, 10])
  }

  @Test mutating func anExtraIsOfferedUpToItsStockAndChargedOnlyWhenChosen() throws {
    shop.addCharge("BIKE", .amount(800, per: .night, ages: Charge.Ages())) { charge in
      charge.extra = Charge.Extra()
      charge.extra?.maxCount = 4
      charge.extra?.stock = 3
    }
    let plain = try shop.quote("03-01", "03-03")
    #expect(plain.allTotals == [20_000])
    #expect(plain.offers[0].extras == [ExtraOffer(charge: 0, amount: 1600, maxCount: 3)])
    #expect(
      try shop.quote("03-01", "03-03") { $0.extras = [ChosenExtra(code: "bike", count: 3)] }
        .allTotals == [24_800])

    let tooMany = try shop.quote("03-01", "03-02") {
      $0.extras = [ChosenExtra(code: "BIKE", count: 4)]
    }
    #expect(
      tooMany.allReasons == [.extraUnavailable(extra: Code("BIKE")!, dates: [day("2027-03-01")])])
    #expect(tooMany.alternatives.isEmpty)
    let twice = [ChosenExtra(code: "BIKE", count: 3), ChosenExtra(code: "BIKE", count: .max)]
    let limit: Message = "A room can have at most \(4) of the extra \("BIKE")."
    #expect(throws: Refusal.invalidExtra(limit)) {
      try shop.property.extraCounts(twice)
    }
  }

  @Test mutating func aPaymentStepNeverLowersAnEarlierOneAndJoinsTheFirstOnceItsDayHasCome() throws
  {
    shop.lists.plans[0].payments = [
      PaymentStep(daysBefore: nil, cost: .nights(1)),
      PaymentStep(daysBefore: 40, cost: .percent(Percent(of100: 10))),
      PaymentStep(daysBefore: 28, cost: .percent(Percent(of100: 75))),
    ]
    let early = try shop.quote("03-01", "03-05").offers[0].bill
    #expect(
      early.payments == [
        Instalment(due: nil, amount: 10_000), Instalment(due: day("2027-02-01"), amount: 20_000),
      ])
    #expect([early.dueNow, early.dueLater, early.dueAtProperty] == [10_000, 20_000, 10_000])
    #expect(
      try shop.quote("02-01", "02-05").offers[0].bill.payments == [
        Instalment(due: nil, amount: 30_000)
      ])
  }

  @Test mutating func aLongSaleGivesNoPromotionOnFixedNightsAndCanBeBilledInParts() throws {
    shop.lists.promotions = [
      Promotion(code: Code("WEEK")!, discount: .freeNights(stay: 7, free: 1))
    ]
    shop.addCharge("CLEAN", .amount(4000, per: .stay, ages: Charge.Ages()))
    shop.addCharge("TAX", .percent(Percent(of100: 10), on: IndexMask(bits: 1)))
    let stay = try Stay(
      checkIn: day("2027-03-01"), checkOut: day("2027-06-09"), upTo: Stay.maxForcedNights)
    let nights = (0..<100).map { NightToPrice(price: $0 < 30 ? 5000 : 10_000, isFixed: $0 < 30) }
    let property = shop.property
    var terms = SoldTerms(party: Party(adults: 2), bookedOn: shop.clock.today)
    terms.promotions = property.promotions.all
    terms.charges = property.charges
    let priced = ItemizedStay(stay, nights: nights, on: terms, at: property)

    #expect(
      priced.nights.map(\.discount) == Array(repeating: 0, count: 90)
        + Array(repeating: 10_000, count: 10))
    #expect(priced.bill(for: stay.nights).total == 829_400)
    let later = priced.bill(for: day("2027-03-31")..<stay.checkOut)
    #expect(later.charges.map(\.code) == ["TAX"])
    #expect(later.total == 660_000)
  }
}
