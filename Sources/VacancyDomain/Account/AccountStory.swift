/// What a change has done to an account, for the history. No sentence has an entry's text, which
/// may name the guest.
extension Differences {
  mutating func compareAccounts(from old: Booking, to new: Booking, by change: AccountChange?) {
    var reason = ""
    if case .cardRefund(_, let outcome) = change, let code = outcome.reason {
      reason = " (\(code))"
    }
    if case .cardSession(let amount, _) = change {
      let words = "\(new.currency.format(amount)) \(new.currency.code)"
      add(sentence: "A payment of \(words) by card was started.")
    }
    for item in new.account.items.dropFirst(old.account.items.count) {
      let noun = item.entry.amount > 0 ? "An item" : "An allowance"
      add(.items, "\(noun) of \(item.entry.words) was added.")
    }
    for transaction in new.transactions(since: old) {
      add(.transactions, transaction.sentence(failingFor: reason))
    }
    for refund in new.account.pendingRefunds where !old.account.pendingRefunds.has(refund) {
      add(.transactions, refund.request)
    }
    for refund in new.account.refusedRefunds where !old.account.refusedRefunds.has(refund) {
      add(.transactions, "Stripe refused the refund of \(refund.entry.words)\(reason).")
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
  fileprivate func sentence(failingFor reason: String) -> String {
    if reverses != nil { return "The refund of \(entry.words) failed\(reason), and was reversed." }
    let way =
      switch method {
      case .cash: " in cash"
      case .card: " by card"
      case .transfer: " by transfer"
      case .channel: " through the channel"
      case .other: ""
      }
    return "\(entry.words) was \(entry.amount > 0 ? "paid" : "refunded")\(way)."
  }

  fileprivate var request: String {
    switch returnCause {
    case nil: "A refund of \(entry.words) was asked of Stripe."
    case .roomsGone: "It goes back, since the hold had run out and its rooms have gone."
    case .cancelled: "It goes back, since the booking had been cancelled."
    }
  }
}
