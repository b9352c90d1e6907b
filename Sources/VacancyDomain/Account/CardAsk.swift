/// What a card session asks for, and how its booking stood at the time.
package struct CardAsk: Hashable, Sendable {
  package let amount: Money
  package let currency: Currency
  package let total: Money
  package let status: Booking.Status

  package init(_ amount: Money, _ currency: Currency, total: Money, status: Booking.Status) {
    self.amount = amount
    self.currency = currency
    self.total = total
    self.status = status
  }

  /// What the card is charged. It is rounded up, so that it covers what is due.
  package var charge: Money {
    let step = currency.cardStep
    return (amount + step - 1) / step * step
  }

  /// Whether the guest should still be able to pay it. A hold's lapsing changes nothing, since a
  /// payment takes its rooms again.
  package func stands(for booking: Booking) -> Bool {
    guard booking.total == total, booking.currency == currency else { return false }
    guard booking.status.isCalledOff == status.isCalledOff else { return false }
    return booking.status == .expired || amount <= booking.balance
  }
}

/// A request to pay by card.
package struct PaymentOrder: Sendable {
  /// What is due, unless it is given.
  package var amount: ExactDecimal?
  package var guest: Guest?
  package var acceptsTerms = false

  package init() {}

  /// What it changes in a booking. Paying for a hold confirms it, and so takes what confirming
  /// does. A token must not change the guest of any other booking.
  package func details(for booking: Booking) -> BookingChange {
    var change = BookingChange()
    guard booking.status == .held else { return change }
    change.guest = guest
    change.acceptsTerms = acceptsTerms
    return change
  }
}
