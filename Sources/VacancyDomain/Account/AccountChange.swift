/// The part of a `BookingChange` that concerns money.
package enum AccountChange: Sendable {
  case entry(EntryOrder)
  /// A card session has been opened, in which the guest can pay until an instant.
  case cardSession(amount: Money, until: Instant)
  case cardPayment(CardPayment)
  /// What Stripe says of the refund that has this id on the account.
  case cardRefund(Int, RefundOutcome)

  /// The name of what it asks for, if that needs the desk.
  var privilege: String? {
    if case .entry(let order) = self { order.privilege } else { nil }
  }

  /// The history tells of it even where nothing else differs, so that no undo can remove a booking
  /// that is being paid for.
  var opensSession: Bool {
    if case .cardSession = self { true } else { false }
  }

  /// Whether it only tells what has happened at Stripe.
  var isFromStripe: Bool {
    if case .entry = self { false } else { true }
  }
}

extension BookingChange {
  package init(account: AccountChange) {
    self.init()
    self.account = account
  }
}

/// A request for an entry.
package struct EntryOrder: Sendable {
  package enum Kind: Sendable {
    /// Without a method, a refund takes that of the payment which it names.
    case transaction(Transaction.Method?, refunds: Int?)
    case item
  }

  package let kind: Kind
  package let amount: ExactDecimal
  /// A transaction's reference, or an item's name.
  package let text: String?
  /// The same for a request and its repeats, and for no other.
  package var attempt: String?
  /// Whether the guest is written to about it.
  package var notifies = true

  package init(_ kind: Kind, amount: ExactDecimal, text: String?) {
    self.kind = kind
    self.amount = amount
    self.text = text.flatMap { $0.trimmed.isEmpty ? nil : String($0.trimmed) }
  }

  /// The name of what it asks for, if that needs the desk.
  package var privilege: String? {
    guard case .transaction = kind else { return "An item" }
    return amount.units < 0 ? "A refund" : nil
  }
}

/// A sum that Stripe has taken.
package struct CardPayment: Sendable {
  let stripeID: String
  let amount: Money
  let currency: Currency
  /// That of the booking when the session was opened.
  let formerStatus: Booking.Status

  package init(
    _ stripeID: String, amount: Money, currency: Currency, askedWhile status: Booking.Status
  ) {
    self.stripeID = stripeID
    self.amount = amount
    self.currency = currency
    formerStatus = status
  }
}

package enum RefundOutcome: Sendable {
  case accepted(stripeID: String)
  /// Stripe would not make it. The reason is Stripe's code.
  case refused(reason: String)
  /// Stripe made it, and the money has come back.
  case failed(reason: String)

  var reason: String? {
    switch self {
    case .accepted: nil
    case .refused(let reason), .failed(let reason): reason
    }
  }
}

/// Why the rules turn down an entry or a payment by card.
package enum AccountRefusal: WordedError, Hashable, Sendable {
  case refundTooLarge(most: Money, Currency)
  case paymentRequired(Money, Currency)
  case noCardConnection
  case nothingDue
  case invalidAmount(Message)
  case attemptReused
  case full

  package var message: Message {
    switch self {
    case .refundTooLarge(let most, let currency):
      "At most \(currency.format(most)) \(currency.code) can be refunded."
    case .paymentRequired(let due, let currency):
      "\(currency.format(due)) \(currency.code) is due. Paying it confirms the booking."
    case .noCardConnection: "This property has no connection to Stripe."
    case .nothingDue: "Nothing is due on this booking."
    case .invalidAmount(let detail): detail
    case .attemptReused: "This Idempotency-Key was used with another body. Send a new key."
    case .full: "A booking's account takes at most \(Account.maxEntries) entries."
    }
  }
}
