/// The stored form of an account. The entries' texts are stored with the guest's details.
extension Packer {
  mutating func put(_ account: Account) {
    put(flag: account.isKeptFromStart)
    put(account.holdExtensions)
    put(account.transactions) { $0.put($1) }
    put(account.pendingRefunds) { $0.put($1) }
    put(account.refusedRefunds) { $0.put($1) }
    put(account.items) { $0.put($1.entry) }
  }

  private mutating func put(_ transaction: Transaction) {
    put(transaction.entry)
    put(choice: transaction.method)
    put(ifSet: transaction.refunds)
    put(ifSet: transaction.reverses)
    put(transaction.stripeID)
    put(ifSet: transaction.returnCause) { $0.put(choice: $1) }
  }

  private mutating func put(_ entry: Entry) {
    put(entry.id)
    put(signed: entry.at.microseconds)
    put(entry.day)
    put(entry.by)
    put(signed: entry.amount)
    put(entry.currency.code)
    put(entry.attempt)
  }
}

extension Unpacker {
  mutating func account() throws -> Account {
    var account = Account()
    account.isKeptFromStart = try flag()
    account.holdExtensions = try number()
    account.transactions = try list { try $0.transaction() }
    account.pendingRefunds = try list { try $0.transaction() }
    account.refusedRefunds = try list { try $0.transaction() }
    account.items = try list { try Item(entry: $0.entry()) }
    return account
  }

  private mutating func transaction() throws -> Transaction {
    try Transaction(
      entry: entry(), method: choice(), refunds: signedIfSet(), reverses: signedIfSet(),
      stripeID: text(), returnCause: ifSet { try $0.choice() })
  }

  private mutating func entry() throws -> Entry {
    try Entry(
      id: number(), at: Instant(microseconds: signed()), day: day(), by: text(), amount: signed(),
      currency: currency(), attempt: text())
  }
}
