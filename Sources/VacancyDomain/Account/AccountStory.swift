/// What a change has done to an account, for the history. No sentence has an entry's text, which
/// may name the guest.
extension Differences {
  mutating func compareAccounts(from old: Booking, to new: Booking, by change: AccountChange?) {
    var reason: String?
    if case .cardRefund(_, let outcome) = change { reason = outcome.reason }
    if case .cardSession(let amount, _) = change {
      let words = "\(new.currency.format(amount)) \(new.currency.code)"
      add(sentence: "A payment of \(words) by card was started.")
    }
    for item in new.account.items.dropFirst(old.account.items.count) {
      let amount = item.entry.words
      let isItem = item.entry.amount > 0
      add(
        .items, isItem ? "An item of \(amount) was added." : "An allowance of \(amount) was added.")
    }
    for transaction in new.transactions(since: old) {
      add(.transactions, transaction.sentence(failingFor: reason))
    }
    for refund in new.account.pendingRefunds where !old.account.pendingRefunds.has(refund) {
      add(.transactions, refund.request)
    }
    for refund in new.account.refusedRefunds where !old.account.refusedRefunds.has(refund) {
      add(.transactions, refund.refusal(for: reason))
    }
    if old.currency != new.currency, old.account.hasEntries {
      add(sentence: "Only the account's entries in \(new.currency.code) count from now on.")
    }
  }
}

extension [Transaction] {
  package func has(_ transaction: Transaction) -> Bool {
    contains { $0.entry.id == transaction.entry.id }
  }
}

extension Transaction {
  fileprivate func sentence(failingFor reason: String?) -> Message {
    let amount = entry.words
    if reverses != nil {
      guard let reason else { return "The refund of \(amount) failed, and was reversed." }
      return "The refund of \(amount) failed (\(reason)), and was reversed."
    }
    let isPaid = entry.amount > 0
    return switch method {
    case .cash: isPaid ? "\(amount) was paid in cash." : "\(amount) was refunded in cash."
    case .card: isPaid ? "\(amount) was paid by card." : "\(amount) was refunded by card."
    case .transfer:
      isPaid ? "\(amount) was paid by transfer." : "\(amount) was refunded by transfer."
    case .channel:
      isPaid
        ? "\(amount) was paid through the channel." : "\(amount) was refunded through the channel."
    case .other: isPaid ? "\(amount) was paid." : "\(amount) was refunded."
    }
  }

  fileprivate func refusal(for reason: String?) -> Message {
    guard let reason else { return "Stripe refused the refund of \(entry.words)." }
    return "Stripe refused the refund of \(entry.words) (\(reason))."
  }

  fileprivate var request: Message {
    switch returnCause {
    case nil: "A refund of \(entry.words) was asked of Stripe."
    case .roomsGone: "It goes back, since the hold had run out and its rooms have gone."
    case .cancelled: "It goes back, since the booking had been cancelled."
    }
  }
}
