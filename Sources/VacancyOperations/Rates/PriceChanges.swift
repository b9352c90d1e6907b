import VacancyDomain
import VacancyImport

package typealias PriceChanges = (
  changes: [(price: ExactDecimal, change: ValueChange)], roundTo: ExactDecimal?
)

extension Operations {
  /// What some rises and falls make of some prices, in the property's currency. It writes nothing.
  package static let workOutPriceChanges = Operation(for: .granted(.editRates)) {
    (context, request: PriceChanges) in
    let currency = try context.property().currency
    let prices = try request.changes.map { price, change in
      try change.applied(toPrice: price, roundTo: request.roundTo, in: currency)
    }
    return (prices: prices, currency: currency)
  }
}
