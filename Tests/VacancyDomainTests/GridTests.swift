import Testing

@testable import VacancyDomain

@Suite struct GridTests {
  let property = inn()
  let months = Month("2027-01")!..<Month("2027-05")!

  func grids(seed: Int) -> Grids {
    var random = SeededRandom(seed: seed)
    let records = randomRecords(
      for: property, in: months.lowerBound..<months.upperBound + 2, using: &random)
    return Grids(property: property, months: months, from: records)
  }

  /// Calendars read the masks, and bookings the reasons.
  @Test(arguments: 1...8)
  func aLengthIsInTheMaskExactlyWhenNoReasonHolds(seed: Int) throws {
    let (grids, clock) = (grids(seed: seed), property.clock(at: Instant("2027-01-04T09:00:00Z")!))
    let selection = try ResolvedCriteria(Criteria(party: Party(adults: 2)), at: property)
    let availability = Availability(
      grids, nights: day("2027-01-01")..<day("2027-05-01"), for: selection, clock: clock)
    var outcomes: Set<Bool> = []
    for checkIn in day("2027-01-01")..<day("2027-03-31") {
      for length in Stay.allowedNights {
        let stay = Stay(checkIn: checkIn, length: length)
        for product in property.products {
          let reasons = StayReview(stay, in: grids, today: clock.today).reasons(
            against: product, in: availability)
          #expect(availability.isBookable(product, stay) == reasons.isEmpty, "\(stay): \(reasons)")
          outcomes.insert(reasons.isEmpty)
        }
      }
    }
    #expect(outcomes == [true, false])
  }

  @Test(arguments: 1...8)
  func aGridComesBackFromItsBytes(seed: Int) throws {
    for grid in grids(seed: seed).months.values {
      #expect(try RateGrid(packed: grid.rates.packed, of: property) == grid.rates)
      #expect(try RoomGrid(packed: grid.rooms.packed, of: property).counts == grid.rooms.counts)
    }
  }

  @Test func bytesThatAreCutShortAreRefused() {
    let packed = grids(seed: 1)[months.lowerBound].rates.packed
    for length in packed.indices {
      #expect(throws: CorruptData.self) {
        try RateGrid(packed: Array(packed[..<length]), of: property)
      }
    }
  }

  /// Two releases share stored grids unless the version differs, so these bytes may change only
  /// with it.
  @Test func theStoredFormatIsPinnedToItsVersion() {
    var page = SeriesMonth(series: Series(room: "dbl", plan: "bar"), month: months.lowerBound)
    (page[.price(guests: 2), 0], page[.maxStayArrival, 0]) = (300, 2)
    let grid = Grids(property: property, months: [page.month], from: StoredMonths(pages: [page]))[
      page.month]
    #expect(GridFormat.version == 3)
    #expect(grid.rooms.packed == [1, 3, 1, 255, 255, 255, 127, 0])
    let layout: [UInt8] = [2, 0, 0, 1, 0, 0, 0] + [1, 2]
    let closures: [UInt8] = [1, 0, 0, 0]
    let rules: [UInt8] = [2, 0, 0, 2, 0, 0, 7, 0, 0, 0, 0, 0, 0] + [1, 1, 254, 255, 255, 127]
    let prices: [UInt8] = [172, 2, 1, 1, 0, 0, 0]
    #expect(grid.rates.packed == layout + closures + rules + prices + [0])
  }

  @Test(arguments: 1...8)
  func damagedBytesAreRefusedOrCanBeRead(seed: Int) {
    var random = SeededRandom(seed: seed)
    let whole = grids(seed: seed)[months.lowerBound].rates.packed
    var refusals = 0
    for _ in 0..<200 {
      var packed = whole
      packed[.random(in: packed.indices, using: &random)] = .random(in: 0...255, using: &random)
      guard let rates = try? RateGrid(packed: packed, of: property) else {
        refusals += 1
        continue
      }
      for (product, slot) in rates.slots.enumerated() {
        for day in 0..<Month.maxDays {
          #expect(rates.restrictions(of: product, day: day).minStayArrival >= 0)
          #expect(rates.loadedPrice(in: slot, day: day, guests: 2)?.price ?? 0 <= Limits.amount)
        }
      }
    }
    #expect(refusals > 0)
  }

  @Test(arguments: [Int64(0), 1, 255, 256, 30_000, Limits.amount])
  func packedNumbersComeBackAsTheyWere(largest: Int64) {
    var random = SeededRandom(seed: 1)
    for unit in [Int64(1), 100] {
      let numbers =
        (0..<93).map { _ in Int64.random(in: 0...largest, using: &random) / unit * unit } + [
          largest
        ]
      let packed = PackedNumbers(numbers)
      #expect(numbers.indices.map { packed[$0] } == numbers)
    }
  }

  @Test func roomsLeftLowersOverbookingBeforeRoomsGoBelowZero() {
    var stock = RoomStock(rooms: 10)
    (stock.overbooking, stock.booked, stock.held) = (5, 2, 1)
    stock.leave(1)
    #expect((stock.rooms, stock.overbooking, stock.free) == (0, 3, 0))
  }
}
