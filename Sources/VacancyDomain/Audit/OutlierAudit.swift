// Findings about prices that are far from their neighbours.
extension Audit {
  /// A price is suspect when it is more than this many times above or below its neighbours.
  private static let outlierFactor: Price = 3
  /// The priced nights on each side that it is set against: enough that a wrong week still stands
  /// out.
  private static let neighbourCount = 14

  func findOutliers(of product: Product, into findings: inout Findings) {
    let pages = nights.months.compactMap { records.page(property.series(of: product), in: $0) }
    let fields = Set(pages.flatMap(\.columns)).map(Field.init).filter { $0.kind == .price }
    for field in fields.sorted() {
      findOutliers(of: product, in: field, pages: pages, into: &findings)
    }
  }

  private func findOutliers(
    of product: Product, in field: Field, pages: [SeriesMonth], into findings: inout Findings
  ) {
    var days: [Day] = []
    var prices: [Price] = []
    for page in pages where page.has(field) {
      for (day, price) in zip(page.month.days, page.column(field)) where price > 0 {
        days.append(day)
        prices.append(price)
      }
    }
    guard let lowest = prices.min(), let highest = prices.max(),
      highest > Self.outlierFactor * lowest
    else { return }

    let currency = property.currency
    for index in prices.indices where nights.contains(days[index]) {
      guard let usual = Self.usualPrice(farFrom: index, in: prices) else { continue }
      let outlier = finding(
        .priceOutlier, product, field: field,
        """
        \(field.name) is \(currency.format(prices[index])), far from the \
        \(currency.format(usual)) of its neighbours.
        """,
        remedy:
          "Look for a slipped digit or decimal mark, and load the right price if there is one.")
      findings.add(outlier, on: [days[index]])
    }
  }

  /// The neighbours' median, if a price is far from most on each side. A change of season is far
  /// from one side only.
  private static func usualPrice(farFrom index: Int, in prices: [Price]) -> Price? {
    let price = prices[index]
    let before = prices[..<index].suffix(neighbourCount)
    let after = prices[(index + 1)...].prefix(neighbourCount)
    guard before.count + after.count > 1 else { return nil }

    func holdsForMost(of side: ArraySlice<Price>, _ isFar: (Price) -> Bool) -> Bool {
      side.isEmpty || 2 * side.count(where: isFar) > side.count
    }
    func holdsOnBothSides(_ isFar: (Price) -> Bool) -> Bool {
      holdsForMost(of: before, isFar) && holdsForMost(of: after, isFar)
    }
    let isFarAbove = holdsOnBothSides { neighbour in price > outlierFactor * neighbour }
    guard isFarAbove || holdsOnBothSides({ neighbour in neighbour > outlierFactor * price }) else {
      return nil
    }
    let neighbours = (before + after).sorted()
    return neighbours[neighbours.count / 2]
  }
}
