import VacancyDomain
import VacancyExport

extension Account {
  /// Its entries as a table, or `nil` if it has none to show.
  var table: String? {
    let lines =
      transactions.map { ($0.entry, "\($0.kind), \($0.method.rawValue)", $0.stripeID) }
      + pendingRefunds.map { ($0.entry, "refund, waiting for Stripe", nil) }
      + items.map { ($0.entry, "item", nil) }
    guard !lines.isEmpty else { return nil }
    let rows = lines.sorted { $0.0.id < $1.0.id }.map { entry, kind, stripeID in
      let amount = "\(entry.currency.format(entry.amount)) \(entry.currency.code)"
      return [String(entry.id), entry.day.description, kind, amount, entry.text ?? stripeID ?? ""]
    }
    return Table.text([["Entry", "Day", "Kind", "Amount", ""]] + rows, numbers: [0, 3])
  }
}
