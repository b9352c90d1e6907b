import VacancyDomain

extension Booking {
  static let entryColumns = [
    "date", "booking", "entry", "kind", "method", "amount", "currency", "text", "refunds", "by",
  ]

  /// A row for each transaction and item of a period, for whoever keeps the books.
  func writeEntries(within period: Period, to sheet: inout SheetWriter) throws {
    let transactions = account.transactions.map { (entry: $0.entry, transaction: Optional($0)) }
    let items = account.items.map { (entry: $0.entry, transaction: Transaction?.none) }
    let lines = (transactions + items).sorted { $0.entry.id < $1.entry.id }
    for (entry, transaction) in lines where period.contains(entry.day) {
      sheet.put(entry.day)
      sheet.put(text: reference)
      sheet.put(String(entry.id))
      sheet.put(transaction?.kind ?? "item")
      sheet.put(transaction?.method.rawValue ?? "")
      sheet.put(entry.currency.format(entry.amount))
      sheet.put(entry.currency.code)
      sheet.put(text: entry.text ?? transaction?.stripeID)
      sheet.put(transaction?.refunds.map(String.init) ?? "")
      sheet.put(text: entry.by)
      try sheet.endRow()
    }
  }
}

extension Transaction {
  package var kind: String { isPayment ? "payment" : reverses == nil ? "refund" : "reversal" }
}
