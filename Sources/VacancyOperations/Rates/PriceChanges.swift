import VacancyDomain
import VacancyImport

extension Operations {
  /// What some rises and falls make of some prices, in the property's currency. It writes nothing.
  package static let workOutPriceChanges = Operation(for: .granted(.editRates)) {
    (context, changes: [(price: ExactDecimal, change: ValueChange)]) in
    let currency = try context.property().currency
    let prices = try changes.map { try $0.change.applied(toPrice: $0.price, in: currency) }
    return (prices: prices, currency: currency)
  }
}
