import VacancyDomain

extension Answer {
  /// A dry run has no `url`.
  package static func cardSession(for ask: CardAsk, at url: String?, until end: Instant) -> [UInt8]
  {
    JSONWriter.object { json in
      json.put("url", url)
      json.put("amount", Amount(ask.charge, ask.currency))
      json.put("currency", ask.currency.code)
      json.put("expires_at", end)
    }
  }
}

extension JSONWriter {
  mutating func put(accountOf booking: Booking, on occasion: Occasion) {
    let account = booking.account
    // A reference is the hotel's own note, and the names are those of its staff.
    let isForGuest = occasion.clerk.role == .guest
    put("paid", Amount(booking.paid, booking.currency))
    put("balance", Amount(booking.balance, booking.currency))
    put("due", Amount(booking.due(on: occasion.today), booking.currency))
    if occasion.clerk.isDesk { put("has_penalty", booking.hasPenalty) }
    put("transactions", each: account.transactions) { json, transaction in
      json.put(transaction, isPending: false, isForGuest: isForGuest)
      guard transaction.isPayment, !isForGuest else { return }
      json.put(
        "refundable", Amount(account.refundable(of: transaction), transaction.entry.currency))
    }
    put("pending_refunds", each: account.pendingRefunds) { json, refund in
      json.put(refund, isPending: true, isForGuest: isForGuest)
    }
    put("items", each: account.items) { json, item in
      json.put(item.entry, isForGuest: isForGuest)
      json.put("name", item.entry.text)
    }
  }

  private mutating func put(_ transaction: Transaction, isPending: Bool, isForGuest: Bool) {
    put(transaction.entry, isForGuest: isForGuest)
    put("method", transaction.method.rawValue)
    put("reference", isForGuest ? nil : transaction.entry.text ?? transaction.stripeID)
    put("refunds", transaction.refunds)
    put("reverses", transaction.reverses)
    put("via", isPending || transaction.stripeID != nil ? "stripe" : nil)
  }

  private mutating func put(_ entry: Entry, isForGuest: Bool) {
    put("id", entry.id)
    put("at", entry.at)
    put("by", isForGuest ? nil : entry.by)
    put("amount", Amount(entry.amount, entry.currency))
    put("currency", entry.currency.code)
  }
}
