import Testing

@testable import VacancyDomain

/// What a far end can cause only by rare timing, or by changing a booking's currency.
@Suite struct AccountTests {
  private let desk = SaleDesk()
  private let euro = Currency("EUR")!

  private func apply(_ changes: AccountChange..., to booking: Booking) throws -> Booking {
    var occasion = desk.occasion(Clerk(.desk))
    occasion.takesCards = true
    var booking = booking
    for change in changes {
      try booking.apply(BookingChange(account: change), on: occasion) { _ in
        Grids(property: occasion.property)
      }
    }
    return booking
  }

  private var payment: AccountChange {
    .cardPayment(CardPayment("pi_1", amount: 9000, currency: euro, askedWhile: .confirmed))
  }

  private func refund(_ amount: String) -> AccountChange {
    .entry(EntryOrder(.transaction(nil, refunds: 1), amount: ExactDecimal(amount)!, text: nil))
  }

  private func paidBooking() throws -> Booking {
    var desk = desk
    return try apply(payment, to: desk.book("03-01", "03-04"))
  }

  @Test func aPaymentThatIsReadTwiceCountsOnce() throws {
    let paid = try paidBooking()
    #expect(try apply(payment, to: paid) == paid)
  }

  @Test func anAcceptanceOutweighsARefusalInEitherOrder() throws {
    let asked = try apply(refund("-40"), to: paidBooking())
    let accepted = AccountChange.cardRefund(2, .accepted(stripeID: "re_1"))
    let refused = AccountChange.cardRefund(2, .refused(reason: "lock"))
    #expect(try apply(accepted, refused, accepted, to: asked).paid == 5000)
    #expect(try apply(refused, accepted, refused, to: asked).paid == 5000)
  }

  @Test func aRefundThatFailsIsReversedOnceAndStaysSo() throws {
    let accepted = AccountChange.cardRefund(2, .accepted(stripeID: "re_1"))
    let failed = AccountChange.cardRefund(2, .failed(reason: "unknown"))
    let booking = try apply(refund("-40"), accepted, failed, failed, accepted, to: paidBooking())
    #expect(booking.account.transactions.map(\.entry.amount) == [9000, -4000, 4000])
  }

  @Test func entriesInAFormerCurrencyCountForNothingAndCanBeRefunded() throws {
    var booking = try paidBooking()
    booking.currency = Currency("JPY")!
    #expect(booking.paid == 0)
    let pending = try apply(refund("-90.00"), to: booking).account.pendingRefunds
    #expect(pending.map(\.entry.words) == ["90.00 EUR"])
  }
}
