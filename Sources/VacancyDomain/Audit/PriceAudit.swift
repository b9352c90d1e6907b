extension Audit {
  /// A price is suspect when it is more than this many times above or below its neighbours.
  private static let outlierFactor: Price = 3
  /// The priced nights on each side that it is set against: enough that a wrong week still stands out.
  private static let neighbourCount = 14

  func findUnpricedNights(of product: Product, into findings: inout Findings) {
    let isPriced = { (product: Int, night: Day) in availability.price(of: product, on: night) > 0 }
    let unpriced = nights.filter { !isPriced(product.index, $0) && isOpen(product, on: $0) }
    if let parent = product.parent {
      // What its parent lacks is reported there.
      let message = "The derived price comes to zero or less, or passes the largest amount."
      return findings.add(
        finding(.unpricedGap, product, message, remedy: "Change the parent's price, or how this plan derives from it."),
        on: unpriced.filter { isPriced(parent, $0) })
    }
    let remedy = "Load prices for these nights, or set stop_sell if they are closed."
    guard let last = nights.last(where: { isPriced(product.index, $0) }) else {
      return findings.add(finding(.noPrices, product, "No night on sale has a price.", remedy: remedy), on: unpriced)
    }
    findings.add(
      finding(.unpricedGap, product, "There is a gap with no price.", remedy: remedy), on: unpriced.filter { $0 < last }
    )
    findings.add(
      finding(
        .ratesRunOut, product, "Rates run out after \(last), before the horizon.",
        remedy: "Load prices for these nights, or lower horizon_days."), on: unpriced.filter { $0 > last })
  }

  /// Nights that one adult can buy, and the room's standard party cannot.
  func findUnpricedParty(of product: Product, into findings: inout Findings) {
    guard product.parent == nil else { return }
    let adults = min(product.standardGuests, product.maxAdults)
    let rate = PartyRate(product, of: property, for: Party(adults: adults))
    let unpriced = nights.filter { night in
      guard availability[product.index, night].isOnSale else { return false }
      let grid = availability.grids[night.month].rates
      return rate.night(from: grid.loadedPrice(in: grid.slots[product.index], day: night.indexInMonth, guests: adults))
        == 0
    }
    findings.add(
      finding(
        .partyUnpriced, product, "There is no price for \(counted(adults, "adult")), only for fewer.",
        remedy: "Load price_\(adults), or give the plan an extra_adult."), on: unpriced)
  }

  func findOutliers(of product: Product, into findings: inout Findings) {
    let pages = nights.months.compactMap { records.page(property.series(of: product), in: $0) }
    let fields = Set(pages.flatMap(\.columns)).map(Field.init).filter { $0.kind == .price }
    for field in fields.sorted() {
      var (days, prices): ([Day], [Price]) = ([], [])
      for page in pages where page.has(field) {
        for (day, price) in zip(page.month.days, page.column(field)) where price > 0 {
          days.append(day)
          prices.append(price)
        }
      }
      guard let lowest = prices.min(), let highest = prices.max(), highest > Self.outlierFactor * lowest else {
        continue
      }
      for index in prices.indices where nights.contains(days[index]) {
        guard let usual = Self.usualPrice(farFrom: index, in: prices) else { continue }
        let (price, near) = (property.currency.format(prices[index]), property.currency.format(usual))
        findings.add(
          finding(
            .priceOutlier, product, "\(field.name) is \(price), far from the \(near) of its neighbours.",
            remedy: "Look for a slipped digit or decimal mark, and load the right price if there is one."),
          on: [days[index]])
      }
    }
  }

  /// The neighbours' median, if a price is far from most on each side. A change of season is far from one side only.
  private static func usualPrice(farFrom index: Int, in prices: [Price]) -> Price? {
    let price = prices[index]
    let (before, after) = (prices[..<index].suffix(neighbourCount), prices[(index + 1)...].prefix(neighbourCount))
    func holdsOnBothSides(_ isFar: (Price) -> Bool) -> Bool {
      let holds = { (side: ArraySlice<Price>, far: Int) in side.isEmpty || 2 * far > side.count }
      return holds(before, before.count(where: isFar)) && holds(after, after.count(where: isFar))
    }
    guard before.count + after.count > 1,
      holdsOnBothSides({ price > outlierFactor * $0 }) || holdsOnBothSides({ $0 > outlierFactor * price })
    else { return nil }
    return (before + after).sorted()[(before.count + after.count) / 2]
  }
}
