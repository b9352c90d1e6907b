/// The money that has come and gone for a booking, and what was sold beside its rooms. Entries are
/// only ever added.
package struct Account: Hashable, Sendable {
  /// The most entries, since all of them are read and written with their booking.
  package static let maxEntries = 1000

  package var transactions: [Transaction] = []
  package var items: [Item] = []
  /// Refunds to a card that Stripe has yet to accept. Each becomes a transaction when it has.
  package var pendingRefunds: [Transaction] = []
  /// Those that Stripe would not make. They are kept so that a repeated request asks no more.
  package var refusedRefunds: [Transaction] = []

  /// False for another system's booking, and for one from before there were accounts. Nobody knows
  /// what has been paid for those.
  package var isKeptFromStart = false
  /// How often a card session has made the hold last longer.
  var holdExtensions = 0

  package init() {}

  package var hasEntries: Bool { entryCount > 0 }

  var entryCount: Int {
    transactions.count + items.count + pendingRefunds.count + refusedRefunds.count
  }

  /// Every transaction that was asked for, whatever became of it.
  var askedTransactions: [Transaction] { transactions + pendingRefunds + refusedRefunds }

  /// Changes every entry, of whatever kind.
  package mutating func updateEntries(_ update: (inout Entry) -> Void) {
    for list in [\Account.transactions, \.pendingRefunds, \.refusedRefunds] {
      for index in self[keyPath: list].indices { update(&self[keyPath: list][index].entry) }
    }
    for index in items.indices { update(&items[index].entry) }
  }

  package var entries: [Entry] { askedTransactions.map(\.entry) + items.map(\.entry) }

  package func transaction(_ id: Int) -> Transaction? {
    transactions.first { $0.entry.id == id }
  }

  /// The entry that an order's idempotency key has made, if it has made one.
  package func entry(madeBy order: EntryOrder) -> Entry? {
    order.attempt.flatMap { attempt in entries.first { $0.attempt == attempt } }
  }

  /// The most that can go back now. Pending refunds count as made.
  func refundable(in currency: Currency) -> Money {
    (transactions + pendingRefunds).map(\.entry).sum(in: currency)
  }

  /// The most of one payment that can go back now.
  package func refundable(of payment: Transaction) -> Money {
    let reversed = Set(transactions.compactMap(\.reverses))
    let refunds = (transactions + pendingRefunds).filter {
      $0.refunds == payment.entry.id && !reversed.contains($0.entry.id)
    }
    let currency = payment.entry.currency
    let rest = payment.entry.amount + refunds.map(\.entry).sum(in: currency)
    return max(0, min(rest, refundable(in: currency)))
  }
}

extension [Entry] {
  /// A channel can change a booking's currency. Entries in the former one then count for nothing.
  func sum(in currency: Currency) -> Money {
    reduce(0) { sum, entry in entry.currency == currency ? sum + entry.amount : sum }
  }
}
