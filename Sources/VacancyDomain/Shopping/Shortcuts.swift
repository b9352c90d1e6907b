/// What spares pricing most of the products that the floors by length could not rule out.
struct Shortcuts {
  /// With fewer rules than this, pricing a stay is about as quick as finding its floor.
  fileprivate static let fewestRules = 5
  /// A room type's products come together, and seldom differ in more ways than this.
  fileprivate static let floorsKept = 8

  fileprivate var floors: [StayFloor] = []
  fileprivate var floorsPrepared = 0
  fileprivate var priceBounds = PriceBounds()
  /// By plan, the last stay that was priced.
  fileprivate var lastPriced: [PricedStay?] = []
}

extension Availability {
  /// A stay's total, or `nil` if that is sure to be above `ceiling`.
  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay, upTo ceiling: Double) -> Money? {
    let promotions = pricer.openPromotions & product.promotions
    let ruleCount = pricer.promotions.terms.count + pricer.charges.count
    guard ruleCount >= Shortcuts.fewestRules else { return total(of: product, stay) }
    let key = StayFloor.Key(stay: stay, promotions: promotions, charges: product.charges)
    return totalByShortcuts(of: product, key, upTo: ceiling)
  }

  /// Tries what is quickest first: a floor by the sum of the prices, the total of a product that
  /// costs the same, a floor by each night's price, and only then the pricer.
  private mutating func totalByShortcuts(
    of product: Product, _ key: StayFloor.Key, upTo ceiling: Double
  ) -> Money? {
    if shortcuts.lastPriced.isEmpty {
      shortcuts.lastPriced = Array(repeating: nil, count: grids.property.plans.count)
      shortcuts.priceBounds = prices.bounds
    }
    let first = key.stay.checkIn - nights.lowerBound
    let stayed = first..<first + key.stay.length
    let hasCeiling = ceiling < .greatestFiniteMagnitude
    let floor = hasCeiling ? indexOfFloor(for: key) : nil

    let sum = prices.leastSum(of: product, on: stayed)
    if let floor, shortcuts.floors[floor].bySum(sum) > ceiling { return nil }
    if let total = totalOfTwin(of: product, key.stay, on: stayed) { return total }
    loadPrices(of: product, key.stay)
    if let floor, shortcuts.floors[floor].isAbove(ceiling, at: pricer.nights.prices.span) {
      return nil
    }
    var ledger = NoLedger()
    let total = pricer.total(of: product, key.stay, ledger: &ledger)
    shortcuts.lastPriced[product.plan] = PricedStay(
      stay: key.stay, product: product.index, total: total)
    return total
  }

  /// The total of the plan's last priced product, if this one must cost the same. No floor rules
  /// out a product that ties with the best, and where rooms cost the same, all do.
  @inline(__always)
  private func totalOfTwin(of product: Product, _ stay: Stay, on stayed: Range<Int>) -> Money? {
    guard let last = shortcuts.lastPriced[product.plan], last.stay == stay,
      prices.areEqual(product.index, last.product, on: stayed),
      grids.property.pricesAlike(product.index, last.product)
    else { return nil }
    return last.total
  }

  /// Where the floor for a key lies in `shortcuts.floors`. It is prepared if it is not there.
  @inline(__always)
  private mutating func indexOfFloor(for key: StayFloor.Key) -> Int {
    for index in shortcuts.floors.indices where shortcuts.floors[index].key == key { return index }
    // The floors of another arrival are done with, so their memory is used again first.
    let spent = shortcuts.floors.firstIndex { $0.key?.stay.checkIn != key.stay.checkIn }
    var index = spent ?? shortcuts.floors.count
    if index == Shortcuts.floorsKept { index = shortcuts.floorsPrepared % Shortcuts.floorsKept }
    if index == shortcuts.floors.count { shortcuts.floors.append(StayFloor()) }
    shortcuts.floors[index].prepare(for: key, as: pricer, within: shortcuts.priceBounds)
    shortcuts.floorsPrepared += 1
    return index
  }
}

extension Property {
  /// Whether two products get the same promotions and charges.
  fileprivate func pricesAlike(_ product: Int, _ other: Int) -> Bool {
    guard products[product].promotions == products[other].promotions,
      products[product].charges == products[other].charges
    else { return false }
    if chargeTermsByRoom.isEmpty { return true }
    return chargeTermsByRoom[products[product].room] == chargeTermsByRoom[products[other].room]
  }
}
