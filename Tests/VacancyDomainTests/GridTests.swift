import Testing

@testable import VacancyDomain

@Suite struct GridTests {
  let property = inn()
  let months = Month("2027-01")!..<Month("2027-05")!

  func grids(seed: Int) -> Grids {
    var random = SeededRandom(seed: seed)
    let records = randomRecords(for: property, in: months.lowerBound..<months.upperBound + 2, using: &random)
    return Grids(property: property, months: months, from: records)
  }

  /// Calendars read the masks, and bookings the reasons.
  @Test(arguments: 1...8)
  func aLengthIsInTheMaskExactlyWhenNoReasonHolds(seed: Int) throws {
    let (grids, clock) = (grids(seed: seed), property.clock(at: Instant("2027-01-04T09:00:00Z")!))
    let selection = try ResolvedCriteria(Criteria(party: Party(adults: 2)), at: property)
    let availability = Availability(grids, nights: day("2027-01-01")..<day("2027-05-01"), for: selection, clock: clock)
    var outcomes: Set<Bool> = []
    for checkIn in day("2027-01-01")..<day("2027-03-31") {
      for length in Stay.allowedNights {
        let stay = Stay(checkIn: checkIn, length: length)
        for product in property.products {
          let reasons = StayReview(stay, in: grids).reasons(against: product, in: availability)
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
      let rates = try RateGrid(packed: grid.rates.packed, of: property)
      #expect((rates.lengths, rates.prices, rates.labels) == (grid.rates.lengths, grid.rates.prices, grid.rates.labels))
      for day in 0..<28 { #expect(rates.restrictions(of: 1, day: day) == grid.rates.restrictions(of: 1, day: day)) }
      #expect(try RoomGrid(packed: grid.rooms.packed, of: property).counts == grid.rooms.counts)
    }
  }

  @Test func bytesThatAreCutShortAreRefused() {
    let packed = grids(seed: 1)[months.lowerBound].rates.packed
    for length in packed.indices {
      #expect(throws: CorruptData.self) { try RateGrid(packed: Array(packed[..<length]), of: property) }
    }
  }

  /// Two releases share stored grids unless the version differs, so these bytes may change only with it.
  @Test func theStoredFormatIsPinnedToItsVersion() {
    var page = SeriesMonth(series: Series(room: "dbl", plan: "bar"), month: months.lowerBound)
    (page[.price(guests: 2), 0], page[.maxStayArrival, 0]) = (300, 2)
    let grid = Grids(property: property, months: [page.month], from: StoredMonths(pages: [page]))[page.month]
    #expect(GridFormat.version == 1)
    #expect(grid.rooms.packed == [1, 31, 3])
    #expect(
      grid.rates.packed == [2, 0, 0, 1, 0, 0, 0] + [1, 1, 6, 30, 254, 255, 255, 255, 7] + [1, 1, 0, 30, 1]
        + [2, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0] + [1, 2] + [1, 1, 172, 2, 30, 0] + [0])
  }

  @Test func roomsLeftLowersOverbookingBeforeRoomsGoBelowZero() {
    var stock = RoomStock(rooms: 10)
    (stock.overbooking, stock.booked, stock.held) = (5, 2, 1)
    stock.leave(1)
    #expect((stock.rooms, stock.overbooking, stock.free) == (0, 3, 0))
  }
}
