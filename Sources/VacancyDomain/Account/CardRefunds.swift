/// A refund to a card is pending until Stripe accepts it, and may still fail afterwards.
extension Booking {
  mutating func askStripe(for refund: Transaction, on occasion: Occasion) throws {
    // Cash that is handed over must not go back to the card as well.
    guard refund.method == .card else {
      throw InvalidOrder(
        """
        A payment through Stripe goes back to its card. \
        To record a refund by another method, leave out refunds.
        """)
    }
    guard occasion.takesCards else { throw AccountRefusal.noCardConnection }
    let currency = refund.entry.currency
    guard refund.entry.amount.isMultiple(of: currency.cardStep) else {
      throw AccountRefusal.invalidAmount(
        "Cards take \(currency.code) in steps of \(currency.format(currency.cardStep)).")
    }
    account.pendingRefunds.append(refund)
  }

  /// An outcome that is known already changes nothing. Two workers may have tried at once, so an
  /// acceptance outweighs a refusal, whichever is heard of first.
  mutating func take(_ outcome: RefundOutcome, ofRefund id: Int, on occasion: Occasion) {
    let pending = account.pendingRefunds.remove(id)
    switch outcome {
    case .accepted(let stripeID):
      guard var refund = pending ?? account.refusedRefunds.remove(id) else { return }
      refund.stripeID = stripeID
      refund.entry.at = occasion.clocks.real
      refund.entry.day = occasion.today
      account.transactions.append(refund)
    case .refused:
      if let pending { account.refusedRefunds.append(pending) }
    case .failed:
      guard let pending else { return reverse(refund: id, on: occasion) }
      account.refusedRefunds.append(pending)
    }
  }

  private mutating func reverse(refund id: Int, on occasion: Occasion) {
    guard let refund = account.transaction(id),
      !account.transactions.contains(where: { $0.reverses == id })
    else { return }
    let entry = nextEntry(-refund.entry.amount, refund.entry.currency, on: occasion)
    account.transactions.append(
      Transaction(entry: entry, method: .card, reverses: id, stripeID: refund.stripeID))
  }
}

extension [Transaction] {
  fileprivate mutating func remove(_ id: Int) -> Transaction? {
    firstIndex { $0.entry.id == id }.map { remove(at: $0) }
  }
}

extension Currency {
  /// The smallest amount that a card can be charged or refunded, in minor units. Stripe knows no
  /// parts of an ariary, and no third decimal.
  package var cardStep: Money {
    if code == "MGA" { return 100 }
    return digits == 3 ? 10 : digits == 4 ? 100 : 1
  }
}
