import Testing

@testable import VacancyDomain

@Suite struct BookingTests {
  var desk = SaleDesk()

  init() {
    desk.shop.lists.plans[0].cancellation = [
      CancellationStep(daysBefore: 7, cost: .nights(1)),
      CancellationStep(daysBefore: 0, cost: .percent(Percent(of100: 50))),
    ]
  }

  @Test(arguments: [("02-21T23:00", 0), ("02-22T23:00", 10_000), ("03-01T23:00", 15_000)])
  mutating func cancellingCostsTheLatestStepThatHasStarted(time: String, penalty: Int) throws {
    let booking = try desk.book("03-01", "03-04")
    desk.setClock(to: time)
    #expect(booking.cancellationFee(at: desk.now) == Money(penalty))
    let cancelled = try desk.cancel(booking)
    #expect(cancelled.owed == Money(penalty))
    #expect(cancelled.cancellationFee(at: desk.now) == nil)
    #expect(cancelled.claims.isEmpty)
  }

  @Test mutating func aNoShowCostsItsOwnTermsAsBookedOrElseALateCancellation() throws {
    let withoutTerms = try desk.book("01-04", "01-07")
    desk.shop.lists.plans[0].noShow = .percent(Percent(of100: 100))
    let withTerms = try desk.book("01-04", "01-07")
    desk.shop.lists.plans[0].noShow = .nights(1)
    let owed = [try desk.take(.noShow, withoutTerms).owed, try desk.take(.noShow, withTerms).owed]
    #expect(owed == [15_000, 30_000])
  }

  @Test mutating func aHoldLapsesOnTimeAndThenOwesNothing() throws {
    var hold = try desk.book("01-04", "01-05", hold: true)
    let expiry = try #require(hold.expiresAt)
    #expect(hold.cancellationFee(at: desk.now) == 0)
    hold.lapse(at: expiry.adding(seconds: -1))
    #expect(hold.status == .held)
    hold.lapse(at: expiry)
    #expect(hold.status == .expired)
    #expect(hold.owed == 0)
    var attempt = desk
    #expect(throws: Refusal.holdExpired) { try attempt.take(.confirm, hold) }
  }

  @Test mutating func nobodyChecksInBeforeTheDayOfArrival() throws {
    let booking = try desk.book("01-05", "01-06")
    var attempt = desk
    let step: Message = "checked in"
    let refusal = Refusal.invalidTransition(
      "This booking cannot be \(step) before \("2027-01-05").")
    #expect(throws: refusal) { try attempt.checkIn(booking) }
  }

  @Test mutating func anEarlyDepartureFreesTheNightsLeftAndKeepsTheTotal() throws {
    let made = try desk.book("01-04", "01-09")
    let booking = try desk.checkIn(made)
    desk.setClock(to: "01-06T09:00")
    let left = try desk.take(.checkOut, booking)
    #expect(left.leftOn == day("2027-01-06"))
    #expect(left.checkOut == day("2027-01-09"))
    #expect(left.claims.map(\.nights) == [SaleDesk.nights("01-04", "01-06")])
    #expect(left.owed == 50_000)
  }

  @Test mutating func reinstatingKeepsTheOldPricesAndTestsOnlyRoomsFree() throws {
    let made = try desk.book("01-05", "01-07")
    let cancelled = try desk.cancel(made)
    try desk.book("01-05", "01-06", [SaleDesk.room(), SaleDesk.room()])
    desk.shop.set(.price(guests: 2), to: 20_000, on: "01-06")
    desk.shop.set(.stopSell, to: 1, on: "01-06")
    let reasons = try desk.reasons { try $0.reinstate(cancelled) }
    #expect(reasons == ["sold_out"])

    desk.setClock(to: "01-06T09:00")
    let reinstated = try desk.reinstate(cancelled)
    #expect(reinstated.status == .confirmed)
    #expect(reinstated.penalty == nil)
    #expect(reinstated.owed == 20_000)
  }

  @Test mutating func anImportedBookingTakesItsPlansTermsOnItsTotal() throws {
    let booking = try desk.take("01-06", "01-09", total: 10_000)
    #expect(booking.cancellationFee(at: desk.now) == 3334)
  }

  @Test mutating func factsChangeOnlyWhatTheyStateDifferently() throws {
    let booking = try desk.book("03-01", "03-04")
    var room = BookingFacts.Room(room: Code("DBL")!, nights: SaleDesk.nights("03-01", "03-04"))
    room.total = 30_000
    var facts = BookingFacts(reference: booking.reference, rooms: [room])
    let repeated = try desk.state(facts, of: booking)
    #expect(repeated == booking)

    facts.guest.phone = "+351 000"
    let restated = try desk.state(facts, of: booking)
    #expect(restated.guest == Guest(name: "Guest One", phone: "+351 000"))
    #expect(restated.rooms == booking.rooms)
  }
}
