/// A refund to a card is pending until Stripe accepts it, and may still fail afterwards.
extension Booking {
  mutating func askStripe(for refund: Transaction, on occasion: Occasion) throws {
    // Cash that is handed over must not go back to the card as well.
    guard refund.method == .card else {
      throw InvalidOrder(
        "A payment through Stripe goes back to its card. "
          + "To record a refund by another method, leave out refunds.")
    }
    guard occasion.takesCards else { throw AccountRefusal.noCardConnection }
    let currency = refund.entry.currency
    guard refund.entry.amount.isMultiple(of: currency.cardStep) else {
      throw AccountRefusal.invalidAmount(
        "Cards take \(currency.code) in steps of \(currency.format(currency.cardStep)).")
    }
    account.pendingRefunds.append(refund)
  }

  /// An outcome that is known already changes nothing.
  mutating func take(_ outcome: RefundOutcome, ofRefund id: Int, on occasion: Occasion) {
    guard let index = account.pendingRefunds.firstIndex(where: { $0.entry.id == id }) else {
      if case .failed = outcome { reverse(refund: id, on: occasion) }
      return
    }
    var refund = account.pendingRefunds.remove(at: index)
    switch outcome {
    case .accepted(let stripeID):
      refund.stripeID = stripeID
      refund.entry.at = occasion.clocks.real
      refund.entry.day = occasion.today
      account.transactions.append(refund)
    case .failed:
      account.refusedRefunds.append(refund)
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

extension Currency {
  /// The smallest amount that a card can be charged or refunded, in minor units. Stripe knows no
  /// parts of an ariary, and no third decimal.
  package var cardStep: Money {
    if code == "MGA" { return 100 }
    return digits == 3 ? 10 : digits == 4 ? 100 : 1
  }
}
