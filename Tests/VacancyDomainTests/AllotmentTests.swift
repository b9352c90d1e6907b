import Testing

@testable import VacancyDomain

/// Flats and a house that is made of them, with turnover, under plans that hold allotments.
@Suite struct AllotmentTests {
  let property: Property
  let months = Month("2027-01")!..<Month("2027-04")!
  let clock: PropertyClock

  init() {
    var flat = RoomType(code: Code("FLAT")!, count: 5)
    flat.turnoverNights = 1
    let loft = RoomType(code: Code("LOFT")!, count: 2)
    var house = RoomType(code: Code("HOUSE")!, count: 2)
    house.parts = [RoomType.Part(room: flat.code, count: 2)]
    let rooms = [flat, loft, house]
    var plans = ["BAR", "TOUR", "HALF", "WED"].map {
      RatePlan(code: Code($0)!, rooms: rooms.map(\.code))
    }
    plans[1].derivation = Derivation(parent: plans[0].code)
    plans[1].releaseDays = 24
    plans[2].derivation = Derivation(parent: plans[1].code)
    plans[3].derivation = Derivation(parent: plans[0].code)
    plans[3].derivation?.adjustment.amount = -10
    property = Property(
      code: Code("inn")!, name: "Inn", zone: ZoneRules(name: "UTC", periods: []),
      currency: Currency("EUR")!, policy: Property.Policy(), rooms: rooms, plans: plans,
      promotions: [], charges: [])
    clock = property.clock(at: Instant("2027-01-04T09:00:00Z")!)
  }

  func records(seed: Int) -> StoredMonths {
    var random = SeededRandom(seed: seed)
    var records = StoredMonths()
    for month in months.lowerBound..<months.upperBound + 2 {
      for product in property.products {
        var page = SeriesMonth(series: property.series(of: product), month: month)
        let isHolder = product.plan % 2 == 1 && random.chance(60)
        for day in 0..<month.dayCount {
          if product.parent == nil { page[.price(guests: 2), day] = Price(100 + product.room) }
          if isHolder, random.chance(50) {
            page[.allotment, day] = .random(in: 0...2, using: &random)
          }
        }
        records.insert(page)
      }
    }
    return records
  }

  func grids(seed: Int) -> Grids {
    Grids(property: property, months: months, from: records(seed: seed))
  }

  /// Short stays around the end of January, and so around the tour's release too.
  var stays: [Stay] {
    (day("2027-01-25")..<day("2027-02-04")).flatMap { checkIn in
      (1...3).map { Stay(checkIn: checkIn, length: $0) }
    }
  }

  func claim(on product: Product, for stay: Stay) -> Claim {
    let series = property.series(of: product)
    return Claim(
      room: series.room, holder: series.plan, nights: stay.nights, count: 1, isHeld: false,
      endsStay: true)
  }

  /// As a sale decides it: each room is taken, and must then leave nothing short.
  func canSell(_ products: [Product], for stay: Stay, in unsold: Grids) -> Bool {
    var grids = unsold
    var demand = Demand()
    return products.allSatisfy { product in
      let claim = claim(on: product, for: stay)
      grids.take([claim])
      demand.add(claim, at: property)
      return grids.nightsShort(for: claim, taking: demand, after: Demand(), today: clock.today)
        .isEmpty
    }
  }

  @Test(arguments: 1...6)
  func aQuoteOffersJustAsManyRoomsAsASaleAllows(seed: Int) throws {
    let grids = grids(seed: seed)
    let criteria = try ResolvedCriteria(Criteria(party: Party(adults: 2)), at: property)
    for stay in stays {
      let offers = Quote.totals(stay, for: criteria, in: grids, clock: clock)
      for product in property.products {
        let left = offers.first { $0.product == product.index }?.roomsLeft ?? 0
        #expect(canSell(Array(repeating: product, count: left), for: stay, in: grids))
        #expect(!canSell(Array(repeating: product, count: left + 1), for: stay, in: grids))
      }
    }
  }

  @Test(arguments: 1...4)
  func aCombinationIsTheCheapestThatCanBeSold(seed: Int) throws {
    let grids = grids(seed: seed)
    let parties = Array(repeating: Party(adults: 2), count: 3)
    let criteria = try ResolvedCriteria(Criteria(parties: parties), at: property)
    for stay in stays where stay.length == 2 {
      let offers = Quote.totals(stay, for: criteria.eachParty[0], in: grids, clock: clock)
      let usable = offers.filter {
        property.rooms[property.products[$0.product].room].parts.isEmpty
      }
      var cheapest: Money?
      for first in usable.indices {
        for second in first..<usable.count {
          for third in second..<usable.count {
            let chosen = [usable[first], usable[second], usable[third]]
            let total = chosen.map(\.total).reduce(0, +)
            let products = chosen.map { property.products[$0.product] }
            if total < cheapest ?? .max, canSell(products, for: stay, in: grids) {
              cheapest = total
            }
          }
        }
      }
      #expect(
        Combinations(stay, for: criteria, in: grids, clock: clock).cheapest?.total == cheapest)
      let finder = CombinationFinder(grids, nights: stay.nights, for: criteria, clock: clock)
      #expect(finder.lengths(from: stay.checkIn).contains(stay.length) == (cheapest != nil))
    }
  }

  /// One grid is read on several days, as a server's is when the day turns.
  @Test(arguments: 1...4)
  func aPublishedGridFollowsTheDayAsTheStoredCountsDo(seed: Int) throws {
    let records = records(seed: seed)
    let month = Month("2027-02")!
    let built = RoomGrid(month, of: property, from: records)
    let published = try RoomGrid(packed: built.packed, of: property)
    for today in ["2027-01-04", "2027-01-20", "2027-02-10", "2027-01-04"].map(day) {
      let stock = records.stock(of: property, in: month, today: today)
      let onSale = RoomsOnSale(published, at: property, on: today)
      for room in property.rooms.indices {
        let free = (0..<month.dayCount).map { onSale.free(room: room, day: $0) }
        #expect(free == stock[room].map(\.free))
      }
    }
    for length in built.packed.indices {
      #expect(throws: CorruptData.self) {
        try RoomGrid(packed: Array(built.packed[..<length]), of: property)
      }
    }
  }

  @Test func onlyBookingsAndBlocksOccupyRooms() {
    let month = months.lowerBound
    var records = records(seed: 1)
    var houses = RoomsSold(room: "house", month: month)
    houses.booked[0] = 1
    houses.held[0] = 1
    records.insert(houses)
    var feed = SeriesMonth(series: Series(room: "flat", feed: "airbnb"), month: month)
    feed[.blocked, 0] = 1
    records.insert(feed)
    let stock = records.stock(of: property, in: month, today: day("2026-10-01"))
    #expect(stock.map { $0[0].occupied } == [3, 0, 1])
    #expect(stock.map { $0[0].capacity } == [5, 2, 2])
  }
}
