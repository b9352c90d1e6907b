/// The least and the most that a room type's night should cost.
package struct PriceLimits: Hashable, Sendable {
  /// Nights of one month on which a price lies beyond a limit.
  package struct Breach: Sendable {
    package let field: Field
    /// As bits, from 0 for the first of the month.
    package let days: UInt32
    package let words: Message
  }

  package var min: Price?
  package var max: Price?

  package init() {}

  package var isSet: Bool { min != nil || max != nil }

  package func breaches(in page: SeriesMonth, currency: Currency) -> [Breach] {
    guard isSet else { return [] }
    var found: [Breach] = []
    for field in page.columns.map(Field.init) where field.kind == .price {
      func note(_ words: Message, where isBeyond: (Price) -> Bool) {
        let days = (0..<page.month.dayCount).filter { page[field, $0].map(isBeyond) ?? false }
        guard !days.isEmpty else { return }
        found.append(Breach(field: field, days: days.reduce(0) { $0 | 1 << $1 }, words: words))
      }
      if let min { note("\(field.name) is below min_price \(currency.format(min))") { $0 < min } }
      if let max { note("\(field.name) is above max_price \(currency.format(max))") { $0 > max } }
    }
    return found
  }
}

extension Audit {
  func findPricesBeyondLimits(of product: Product, into findings: inout Findings) {
    let limits = property.rooms[product.room].priceLimits
    guard limits.isSet else { return }
    for month in nights.months {
      guard let page = records.page(property.series(of: product), in: month) else { continue }
      for breach in limits.breaches(in: page, currency: property.currency) {
        let days = IndexMask(bits: UInt64(breach.days)).map { month.firstDay + $0 }
        let finding = finding(
          .priceOutOfLimits, product, field: breach.field,
          "A price is outside the room type's limits: \(breach.words).",
          remedy: "Load the price again, or change the limit.")
        findings.add(finding, on: days.filter(nights.contains))
      }
    }
  }
}
