import Testing

@testable import VacancyDomain

@Suite struct SaleChangeTests {
  var desk = SaleDesk()

  private func prices(of booking: Booking) -> [Price] {
    booking.rooms.flatMap(\.pricedNights).map(\.price)
  }

  private func charges(of booking: Booking) -> [[String]] {
    booking.rooms.map { room in room.bill.charges.map { "\($0.code) \($0.amount)" } }
  }

  /// An extra, with a tax of 10% on it and on the room.
  private mutating func offerTaxedExtra(_ code: String, per unit: Charge.Unit) {
    desk.shop.addCharge(code, .amount(3000, per: unit, ages: Charge.Ages())) { charge in
      charge.extra = Charge.Extra()
      charge.extra?.maxCount = 2
    }
    desk.shop.addCharge("VAT", .percent(Percent(of100: 10), on: IndexMask(bits: 1)))
  }

  @Test mutating func nightsThatRemainKeepTheirPricesUnlessRepriced() throws {
    let booking = try desk.book("03-01", "03-03")
    desk.shop.set(.price(guests: 2), to: 15_000, on: "03-02", "03-03")
    let longer = try desk.amend(booking) { $0.checkOut = day("2027-03-04") }
    #expect(prices(of: longer) == [10_000, 10_000, 15_000])
    let repriced = try desk.amend(longer) { $0.reprice = true }
    #expect(prices(of: repriced) == [10_000, 15_000, 15_000])
  }

  @Test mutating func anAgreedPriceOutlastsANewPartyButNewNightsAreLoaded() throws {
    let booking = try desk.book("03-01", "03-03", [SaleDesk.room(price: "70")])
    let changed = try desk.amend(booking) { change in
      change.checkOut = day("2027-03-04")
      change.rooms = [SaleDesk.room(adults: 1)]
    }
    #expect(prices(of: changed) == [7000, 7000, 10_000])
  }

  @Test mutating func onlyWhatIsNewIsTested() throws {
    let booking = try desk.book("03-01", "03-03")
    try desk.book("03-01", "03-05")
    try desk.book("03-04", "03-05")
    desk.shop.set(.stopSell, to: 1, on: "03-02")
    desk.shop.set(.closedToArrival, to: 1, on: "03-01")
    let intoFreeNight = try desk.reasons {
      try $0.amend(booking) { $0.checkOut = day("2027-03-04") }
    }
    let intoFullNight = try desk.reasons {
      try $0.amend(booking) { $0.checkOut = day("2027-03-05") }
    }
    #expect(intoFreeNight.isEmpty)
    #expect(intoFullNight == ["sold_out"])
  }

  @Test mutating func aMoveLeavesTheNightsSleptAndIsOneStayForCharges() throws {
    desk.addRoomType("STE")
    desk.shop.addCharge("CLEAN", .amount(4000, per: .stay, ages: Charge.Ages()))
    desk.shop.addCharge("CITY", .amount(200, per: .night, ages: Charge.Ages())) {
      $0.terms.maxNights = 4
    }
    let made = try desk.book("01-04", "01-09")
    let booking = try desk.checkIn(made)
    desk.setClock(to: "01-07T09:00")
    let moved = try desk.amend(booking) { $0.rooms = [SaleDesk.room("STE", price: "150")] }
    #expect(
      moved.rooms.map(\.nights) == [
        SaleDesk.nights("01-04", "01-07"), SaleDesk.nights("01-07", "01-09"),
      ])
    #expect(prices(of: moved) == [10_000, 10_000, 10_000, 15_000, 15_000])
    #expect(charges(of: moved) == [["CLEAN 4000", "CITY 600"], ["CITY 200"]])
    #expect(moved.stays.count == 1)
  }

  @Test mutating func theSecondPartOfAStayIsTestedForStopSellEvenInTheSameRoom() throws {
    let booking = try desk.book("03-01", "03-05")
    desk.shop.set(.stopSell, to: 1, on: "03-04")
    let reasons = try desk.reasons { desk in
      try desk.amend(booking) { change in
        change.from = day("2027-03-03")
        change.rooms = [SaleDesk.room(adults: 1)]
      }
    }
    #expect(reasons == ["stop_sell"])
  }

  @Test mutating func anExtraForTheStayIsPaidOnceWheneverItIsChosen() throws {
    offerTaxedExtra("DOG", per: .stay)
    var booking = try desk.book("03-01", "03-05")
    for (night, room) in [
      ("03-02", SaleDesk.room(with: "DOG")), ("03-04", SaleDesk.room(with: "DOG", count: 2)),
    ] {
      booking = try desk.amend(booking) { change in
        change.from = day("2027-" + night)
        change.rooms = [room]
      }
    }
    #expect(
      charges(of: booking) == [["VAT 1000"], ["DOG 3000", "VAT 2300"], ["DOG 3000", "VAT 1300"]])
    let longer = try desk.amend(booking) { $0.checkOut = day("2027-03-06") }
    #expect(longer.total == booking.total + 11_000)
  }

  @Test mutating func anImportedTotalStaysOnItsNightsWithItsCharges() throws {
    desk.shop.addCharge("CLEAN", .amount(4000, per: .stay, ages: Charge.Ages()))
    desk.shop.addCharge("CITY", .amount(200, per: .night, ages: Charge.Ages()))
    let booking = try desk.take("03-02", "03-05", total: 10_000)
    let longer = try desk.amend(booking) { change in
      change.checkIn = day("2027-03-01")
      change.checkOut = day("2027-03-06")
    }
    #expect(prices(of: longer) == [10_000, 3334, 3333, 3333, 10_000])
    #expect(charges(of: longer) == [["CITY 400"]])
  }

  @Test mutating func anExtraComesOnTopOfAnImportedTotal() throws {
    offerTaxedExtra("PARK", per: .night)
    let booking = try desk.take("03-01", "03-03", total: 15_000)
    let parked = try desk.amend(booking) { $0.rooms = [SaleDesk.room(with: "PARK")] }
    #expect(charges(of: parked) == [["PARK 6000", "VAT 600"]])
    let longer = try desk.amend(parked) { $0.checkOut = day("2027-03-04") }
    #expect(charges(of: longer) == [["PARK 9000", "VAT 1900"]])
  }

  @Test mutating func movingAStayDoesNotDodgeAPenaltyThatHasStarted() throws {
    desk.shop.lists.plans[0].cancellation = [CancellationStep(daysBefore: 7, cost: .nights(1))]
    let booking = try desk.book("01-06", "01-08")
    let moved = try desk.amend(booking) { change in
      change.checkIn = day("2027-06-01")
      change.checkOut = day("2027-06-03")
    }
    #expect(moved.cancellationFee(at: desk.now) == 10_000)
  }
}
