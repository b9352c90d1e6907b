import Testing

@testable import VacancyDomain

@Suite struct SaleTests {
  var desk = SaleDesk()
  let double = SaleDesk.room()

  @Test mutating func aBookingCostsWhatWasQuoted() throws {
    desk.shop.addCharge("CLEAN", .amount(4000, per: .stay, ages: Charge.Ages()))
    desk.shop.addCharge("VAT", .percent(Percent(of100: 10), on: IndexMask(bits: 1)))
    let booking = try desk.book("03-01", "03-04")
    #expect(booking.total == 37_400)
    #expect(try desk.shop.quote("03-01", "03-04").allTotals == [booking.total])
  }

  @Test mutating func theRoomsOfOneBookingAddUp() throws {
    try desk.book("03-02", "03-03")
    let refusal = Refusal.unavailable(roomIndex: 1, reasons: [.soldOut([day("2027-03-02")])])
    let rooms = [double, double]
    var attempt = desk
    #expect(throws: refusal) { try attempt.book("03-01", "03-04", rooms) }
  }

  @Test mutating func aWholeAndItsPartsCloseEachOther() throws {
    desk.addRoomType("HOUSE") { $0.parts = [RoomType.Part(room: Code("DBL")!, count: 2)] }
    let house = [SaleDesk.room("HOUSE", price: "300")]
    try desk.book("03-01", "03-02")
    try desk.book("03-02", "03-03", house)
    let wholeAfterPart = try desk.reasons { try $0.book("03-01", "03-02", house) }
    let partAfterWhole = try desk.reasons { try $0.book("03-02", "03-03") }
    #expect(wholeAfterPart == ["sold_out"])
    #expect(partAfterWhole == ["sold_out"])
  }

  @Test(arguments: [
    ("03-08", "03-09", true), ("03-09", "03-10", false), ("03-12", "03-13", false),
    ("03-13", "03-14", true),
  ])
  mutating func aStayNeedsItsOwnTurnoverAndKeepsOutOfAnothers(
    checkIn: String, checkOut: String, isFree: Bool
  ) throws {
    desk.shop.lists.rooms[0].turnoverNights = 1
    try desk.book("03-10", "03-12", [double, double])
    let reasons = try desk.reasons { try $0.book(checkIn, checkOut) }
    #expect(reasons == (isFree ? [] : ["sold_out"]))
  }

  @Test mutating func onlyNamedReasonsAreOverruledAndOnlyNeededOnesAreKept() throws {
    desk.shop.set(.stopSell, to: 1, on: "03-01")
    desk.shop.set(.minStayArrival, to: 3, on: "03-01")
    let standing = try desk.reasons { try $0.book("03-01", "03-02", force: ["min_stay"]) }
    #expect(standing == ["stop_sell"])
    let booking = try desk.book("03-01", "03-02", force: ["min_stay", "stop_sell", "sold_out"])
    #expect(booking.forced == ["stop_sell", "min_stay"])
  }

  @Test mutating func aMissingPriceMustBeAgreedAndCannotBeForced() throws {
    desk.addRoomType("STE")
    let reasons = try desk.reasons {
      try $0.book("03-01", "03-02", [SaleDesk.room("STE")], force: ["no_price"])
    }
    #expect(reasons == ["no_price"])
    let booking = try desk.book("03-01", "03-03", [SaleDesk.room("STE", price: "70.50")])
    #expect(booking.total == 14_100)
  }

  @Test mutating func aLongStayMustBeForcedAndEndsWithinAYear() throws {
    var attempt = desk
    #expect(throws: Refusal.stayTooLong) { try attempt.book("03-01", "04-01") }
    let booking = try desk.book("03-01", "04-30", force: ["stay_too_long"])
    #expect(booking.total == 600_000)
    #expect(booking.forced == ["stay_too_long"])

    attempt = desk
    #expect(throws: Refusal.stayTooLong) {
      try attempt.amend(booking) { amendment in
        amendment.checkOut = booking.checkIn + 367
        amendment.desk.force = Overrules(["stay_too_long"])
      }
    }
  }

  @Test mutating func theLastCotSellsOnceAndComesBackWithACancellation() throws {
    desk.shop.addCharge("COT", .amount(500, per: .night, ages: Charge.Ages())) { charge in
      charge.extra = Charge.Extra()
      charge.extra?.stock = 1
    }
    let withCot = [SaleDesk.room(with: "cot")]
    let first = try desk.book("03-01", "03-03", withCot)
    #expect(first.total == 21_000)
    let whileTaken = try desk.reasons { try $0.book("03-02", "03-04", withCot) }
    #expect(whileTaken == ["extra_unavailable"])
    _ = try desk.cancel(first)
    let afterwards = try desk.reasons { try $0.book("03-02", "03-04", withCot) }
    #expect(afterwards.isEmpty)
  }

  @Test mutating func aPrivatePlanIsForTheDeskUnlessItsCodeIsGiven() throws {
    desk.shop.addPlan("FIRM") { $0.promoCode = "ACME" }
    let rooms = [SaleDesk.room(plan: "FIRM")]
    var stranger = desk
    stranger.clerk = Clerk(.guest)
    #expect(throws: Refusal.unknownPlan("FIRM", known: [Code("BAR")!])) {
      try stranger.book("03-01", "03-02", rooms)
    }
    let booking = try desk.book("03-01", "03-02", rooms)
    #expect(booking.total == 10_000)
  }
}
