/// What every line of an account has.
package struct Entry: Hashable, Sendable {
  package static let maxTextLength = 200

  /// Counts from 1 within its booking.
  package let id: Int
  /// Real time, as in the history.
  package var at: Instant
  /// By the clock of the rules, which reports go by.
  package var day: Day
  package let by: String?
  package let amount: Money
  package let currency: Currency
  /// A transaction's reference, or an item's name. It may name the guest, so it is stored and
  /// erased with their details.
  package var text: String?
  /// Stands for the request that made it, so that a repeat adds nothing.
  let attempt: String?

  /// Such as `90.00 EUR`, without a sign.
  package var words: String { "\(currency.format(abs(amount))) \(currency.code)" }
}

/// Something that was sold beside the rooms, or below zero an allowance.
package struct Item: Hashable, Sendable {
  package var entry: Entry
}

/// Money that has come in, or below zero gone out.
package struct Transaction: Hashable, Sendable {
  /// Stored bookings depend on the order.
  package enum Method: String, CaseIterable, Sendable {
    case cash, card, transfer, channel, other
  }

  /// Why a card payment goes back without anybody asking. Stored bookings depend on the order.
  package enum ReturnCause: CaseIterable, Sendable {
    case roomsGone, cancelled
  }

  package var entry: Entry
  package let method: Method
  /// The id of the payment that it returns.
  package var refunds: Int?
  /// The id of a refund that Stripe accepted, and that failed later.
  package var reverses: Int?
  /// Stripe's id of the payment or the refund, if it was made there.
  package var stripeID: String?
  /// Set on a payment that goes straight back, and on its refund.
  package var returnCause: ReturnCause?

  /// Whether a refund can name it.
  package var isPayment: Bool { entry.amount > 0 && reverses == nil }
}
