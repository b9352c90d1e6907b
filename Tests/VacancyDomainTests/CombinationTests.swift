import Testing

@testable import VacancyDomain

/// Holds the month view against a plain search through every stay and every way to lodge the
/// parties.
@Suite struct CombinationTests {
  static let month = Month("2027-03")!

  /// Few rooms and few distinct prices, so that parties compete and totals tie.
  func randomLets(using random: inout SeededRandom) -> (Property, StoredMonths) {
    var lists = Property.Lists()
    for number in 0..<4 {
      var room = RoomType(
        code: Code("R\(number)")!, count: .random(in: 1...3, using: &random),
        maxGuests: .random(in: 2...4, using: &random))
      if random.chance(40) { room.turnoverNights = .random(in: 1...3, using: &random) }
      if random.chance(60) { room.gapMinNights = .random(in: 1...2, using: &random) }
      if number == 3, random.chance(50) {
        room.parts = [RoomType.Part(room: Code("R0")!, count: 1)]
      }
      lists.rooms.append(room)
    }
    lists.plans = ["A", "B"].map { RatePlan(code: Code($0)!, rooms: lists.rooms.map(\.code)) }
    var policy = Property.Policy()
    policy.minNights = .random(in: 1...3, using: &random)
    policy.maxNights = 5
    let property = Property(
      code: Code("lets")!, name: "Lets", zone: ZoneRules(name: "UTC", periods: []),
      currency: Currency("EUR")!,
      policy: policy, lists: lists)

    var records = StoredMonths()
    for month in Self.month - 2..<Self.month + 5 {
      for product in property.products {
        var rates = SeriesMonth(series: property.series(of: product), month: month)
        var counts = SeriesMonth(series: Series(room: rates.series.room), month: month)
        for index in 0..<month.dayCount {
          rates[.price(guests: 4), index] = 1000 * .random(in: 1...2, using: &random)
          if random.chance(4) { rates[.closedToArrival, index] = 1 }
          if random.chance(15) { counts[.rooms, index] = .random(in: 0...1, using: &random) }
        }
        records.insert(rates)
        records.insert(counts)
      }
    }
    return (property, records)
  }

  /// The products and the total of the best way, trying them in product order.
  func plainSearch(
    _ stay: Stay, _ parties: ArraySlice<Party>, taken: [Int], in grids: Grids, clock: PropertyClock
  )
    -> (products: [Int], total: Money)?
  {
    guard let party = parties.first else { return ([], 0) }
    let review = StayReview(stay, in: grids, today: clock.today)
    var best: (products: [Int], total: Money)?
    for product in grids.property.products where grids.property.rooms[product.room].parts.isEmpty {
      let wanted = 1 + taken.count { $0 == product.room }
      let reasons = review.reasons(
        against: product, party: party, clock: clock, roomsWanted: { _ in wanted })
      guard reasons.isEmpty,
        let rest = plainSearch(
          stay, parties.dropFirst(), taken: taken + [product.room], in: grids, clock: clock)
      else { continue }
      let total =
        rest.total
        + Money(stay.nights.map { grids.price(of: product, on: $0, for: party) }.reduce(0, +))
      if total < best?.total ?? .max { best = ([product.index] + rest.products, total) }
    }
    return best
  }

  @Test(arguments: 1...6)
  func theMonthViewListsExactlyTheStaysWithACombination(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let (property, records) = randomLets(using: &random)
    let clock = property.clock(at: Instant("2027-01-04T09:00:00Z")!)
    let parties = (0..<2 + seed % 3).map { _ in Party(adults: .random(in: 1...3, using: &random)) }
    let criteria = try ResolvedCriteria(Criteria(parties: parties), at: property)
    var shape = CalendarShape()
    shape.month = Self.month
    let grids = Grids(property: property, months: shape.monthsRead(clock), from: records)
    let view = MonthView(shape, for: criteria, in: grids, clock: clock)

    var outcomes: Set<Bool> = []
    for checkIn in Self.month.days {
      let checkOuts = CheckOut.all(from: checkIn, for: criteria, in: grids, clock: clock)
      for checkOut in checkOuts.prefix(6) {
        let stay = checkOut.stay
        let expected = plainSearch(stay, parties[...], taken: [], in: grids, clock: clock)
        let found = Combinations(stay, for: criteria, in: grids, clock: clock).cheapest
        #expect(found?.rooms.map(\.product) == expected?.products, "\(stay)")
        #expect(checkOut.offer?.total == expected?.total, "\(stay)")
        #expect(checkOut.reasons.isEmpty == (expected != nil), "\(stay)")
        #expect(view[checkIn].lengths.contains(stay.length) == (expected != nil), "\(stay)")
        outcomes.insert(expected != nil)
      }
      #expect(view[checkIn].from == checkOuts.compactMap(\.offer).first)
    }
    #expect(outcomes == [true, false])
  }

  @Test(arguments: 1...6)
  func withTurnoverAndGapsALengthIsListedExactlyWhenNoReasonHolds(seed: Int) throws {
    var random = SeededRandom(seed: 100 + seed)
    let (property, records) = randomLets(using: &random)
    let clock = property.clock(at: Instant("2027-01-04T09:00:00Z")!)
    var criteria = Criteria(party: Party(adults: 2))
    criteria.rooms = seed == 6 ? 2 : 1
    let nights = Self.month.days
    let grids = Grids(
      property: property,
      months: property.daysRead(around: nights.lowerBound..<nights.upperBound + 1).months,
      from: records)
    let availability = Availability(
      grids, nights: nights, for: try ResolvedCriteria(criteria, at: property), clock: clock)
    for checkIn in nights {
      for length in 1...min(6, nights.upperBound - checkIn) {
        let stay = Stay(checkIn: checkIn, length: length)
        for product in property.products {
          let reasons = StayReview(stay, in: grids, today: clock.today).reasons(
            against: product, in: availability)
          #expect(availability.isBookable(product, stay) == reasons.isEmpty, "\(stay): \(reasons)")
        }
      }
    }
  }
}
