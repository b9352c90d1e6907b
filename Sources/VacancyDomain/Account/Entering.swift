/// How entries come onto an account.
extension Booking {
  mutating func take(_ change: AccountChange, on occasion: Occasion, grids: GridSource) throws {
    switch change {
    case .entry(let order): try enter(order, on: occasion)
    case .cardSession(_, let end): outlast(sessionEnding: end)
    case .cardPayment(let payment): try take(payment, on: occasion, grids: grids)
    case .cardRefund(let id, let outcome): take(outcome, ofRefund: id, on: occasion)
    }
  }

  func nextEntry(
    _ amount: Money, _ currency: Currency, text: String? = nil, attempt: String? = nil,
    on occasion: Occasion
  ) -> Entry {
    Entry(
      id: account.entryCount + 1, at: occasion.clocks.real, day: occasion.today,
      by: occasion.clerk.name, amount: amount, currency: currency, text: text, attempt: attempt)
  }

  private mutating func enter(_ order: EntryOrder, on occasion: Occasion) throws {
    if try hasEntered(order) { return }
    guard account.entryCount < Account.maxEntries else { throw AccountRefusal.full }
    guard case .transaction(let method, let paymentID) = order.kind else {
      guard order.text != nil else { throw InvalidOrder("An item needs a name.") }
      return account.items.append(Item(entry: try entry(for: order, in: currency, on: occasion)))
    }
    if let paymentID {
      return try refund(order, by: method, ofPayment: paymentID, on: occasion)
    }
    guard let method else { throw InvalidOrder("A transaction needs a method.") }
    let entry = try entry(for: order, in: currency, on: occasion)
    let most = account.refundable(in: currency)
    guard -entry.amount <= most else { throw AccountRefusal.refundTooLarge(most: most, currency) }
    account.transactions.append(Transaction(entry: entry, method: method))
    if entry.amount > 0, status == .held { secureHold(on: occasion) }
  }

  /// A hotel that has taken money must not lose the rooms to the clock. Whoever may record a
  /// payment may confirm. That takes a guest's name, so without one the hold waits as a request does.
  private mutating func secureHold(on occasion: Occasion) {
    guard guest?.name == nil else { return move(to: .confirmed) }
    let endOfWait = occasion.clocks.real.adding(seconds: occasion.property.policy.requestSeconds)
    expiresAt = expiresAt.map { max($0, endOfWait) }
  }

  private mutating func refund(
    _ order: EntryOrder, by method: Transaction.Method?, ofPayment id: Int, on occasion: Occasion
  ) throws {
    guard let payment = account.transaction(id), payment.isPayment else {
      throw InvalidOrder("refunds must be the id of one of this booking's payments.")
    }
    let entry = try entry(for: order, in: payment.entry.currency, on: occasion)
    guard entry.amount < 0 else { throw InvalidOrder("A refund's amount is below zero.") }
    let most = account.refundable(of: payment)
    guard -entry.amount <= most else {
      throw AccountRefusal.refundTooLarge(most: most, entry.currency)
    }
    let refund = Transaction(entry: entry, method: method ?? payment.method, refunds: id)
    if payment.stripeID == nil {
      account.transactions.append(refund)
    } else {
      try askStripe(for: refund, on: occasion)
    }
  }

  private func entry(for order: EntryOrder, in currency: Currency, on occasion: Occasion)
    throws(InvalidOrder) -> Entry
  {
    let (units, isExact) = order.amount.scaled(toDecimals: currency.digits)
    guard isExact, units != 0, abs(units) <= Limits.amount else {
      throw InvalidOrder(
        """
        amount must not be 0, nor pass \(currency.format(Limits.amount)), \
        and has at most \(count: currency.digits, "decimal").
        """)
    }
    return nextEntry(units, currency, text: order.text, attempt: order.attempt, on: occasion)
  }

  /// Whether an order is the repeat of one that made an entry.
  private func hasEntered(_ order: EntryOrder) throws(AccountRefusal) -> Bool {
    guard let entry = account.entry(madeBy: order) else { return false }
    let made = account.askedTransactions.first { $0.entry.id == entry.id }
    let isSameKind =
      switch order.kind {
      case .item: made == nil
      case .transaction(let method, let refunds):
        made != nil && method ?? made?.method == made?.method && refunds == made?.refunds
      }
    let isSameAmount =
      order.amount.scaled(toDecimals: entry.currency.digits) == (entry.amount, true)
    guard isSameKind, isSameAmount, order.text == entry.text else { throw .attemptReused }
    return true
  }
}
