/// A month's prices, restrictions and labels. Derived plans take no room in it but for restrictions
/// of their own.
package final class RateGrid: Sendable {
  /// Where a product's values lie in the tables.
  struct Slot: Equatable, Sendable {
    /// Its restrictions. A derived product with none of its own shares its parent's.
    var row: UInt16 = 0
    /// Its prices, a column for each number of guests that has any, fewest first.
    var firstColumn: UInt16 = 0
    var columnCount: UInt16 = 0

    @inline(__always)
    var columns: Range<Int> { Int(firstColumn)..<Int(firstColumn) + Int(columnCount) }
  }

  /// The days on which one row is closed.
  struct Closures: Equatable, Sendable {
    var stopSell = DayMask()
    var toArrival = DayMask()
    /// It also has the day after the month, on which the month's last night ends.
    var toDeparture = DayMask()
  }

  /// One day's rules of length.
  struct LengthRule: Hashable, Sendable {
    /// The day's own restrictions, without its closures.
    let limits: Restrictions
    /// The lengths from that day that these, and those of the nights after it, allow.
    let allowed: StayLengths
  }

  let slots: [Slot]
  let guestsOfColumn: [UInt8]
  /// By row.
  let closures: [Closures]
  let lengthRules: [LengthRule]
  /// By row and then by day, an index into `lengthRules`.
  let ruleIndices: PackedNumbers
  /// By column and then by day. 0 where none is loaded.
  let prices: PackedNumbers
  /// Empty, or an entry for each day.
  let labels: [String?]

  init(
    slots: [Slot], guestsOfColumn: [UInt8], closures: [Closures], lengthRules: [LengthRule],
    ruleIndices: PackedNumbers, prices: PackedNumbers, labels: [String?]
  ) {
    self.slots = slots
    self.guestsOfColumn = guestsOfColumn
    self.closures = closures
    self.lengthRules = lengthRules
    self.ruleIndices = ruleIndices
    self.prices = prices
    self.labels = labels
  }

  @inline(__always)
  func lengthRule(row: Int, day: Int) -> LengthRule {
    lengthRules[Int(ruleIndices[row &* Month.maxDays &+ day])]
  }

  @inline(__always)
  func price(column: Int, day: Int) -> Price { prices[column &* Month.maxDays &+ day] }

  @inline(__always)
  func forEachPrice(column: Int, days: Range<Int>, _ take: (Price) -> Void) {
    prices.forEach(in: days.inRow(column), take)
  }

  @inline(__always)
  func forEachAllowedLengths(row: Int, days: Range<Int>, _ take: (StayLengths) -> Void) {
    let rules = lengthRules
    ruleIndices.forEach(in: days.inRow(row)) { index in take(rules[Int(index)].allowed) }
  }

  func restrictions(of product: Int, day: Int) -> Restrictions {
    let row = Int(slots[product].row)
    var restrictions = lengthRule(row: row, day: day).limits
    restrictions.stopSell = closures[row].stopSell.contains(day)
    restrictions.closedToArrival = closures[row].toArrival.contains(day)
    restrictions.closedToDeparture = closures[row].toDeparture.contains(day)
    return restrictions
  }

  func label(day: Int) -> String? { labels.isEmpty ? nil : labels[day] }

  /// The price loaded for this many guests; failing that, for the next higher number; failing that,
  /// the highest.
  @inline(__always)
  func loadedPrice(in slot: Slot, day: Int, guests: Int) -> LoadedPrice? {
    var found: LoadedPrice?
    for column in slot.columns {
      let price = price(column: column, day: day)
      guard price > 0 else { continue }
      found = LoadedPrice(price: price, guests: Int(guestsOfColumn[column]))
      if guestsOfColumn[column] >= guests { break }
    }
    return found
  }
}

// Keeping one copy of what is equal.
extension RateGrid: Equatable {
  package static func == (left: RateGrid, right: RateGrid) -> Bool {
    if left === right { return true }
    return left.prices == right.prices
      && left.closures == right.closures
      && left.ruleIndices == right.ruleIndices
      && left.lengthRules == right.lengthRules
      && left.labels == right.labels
      && left.hasLayout(of: right)
  }

  /// Whether each product's values lie in the same places. That is so in most months of a property.
  package func hasLayout(of other: RateGrid) -> Bool {
    slots == other.slots && guestsOfColumn == other.guestsOfColumn
  }

  /// The same grid, holding another's copy of their common layout.
  package func sharingLayout(of other: RateGrid) -> RateGrid {
    RateGrid(
      slots: other.slots, guestsOfColumn: other.guestsOfColumn, closures: closures,
      lengthRules: lengthRules, ruleIndices: ruleIndices, prices: prices, labels: labels)
  }

  /// About how many bytes it takes in memory, apart from its layout.
  package var footprint: Int {
    let text = labels.reduce(labels.footprint) { bytes, label in bytes + (label?.utf8.count ?? 0) }
    let rules = closures.footprint + lengthRules.footprint + ruleIndices.footprint
    let ownFields = 128
    return ownFields + rules + prices.footprint + text
  }

  package var layoutFootprint: Int { slots.footprint + guestsOfColumn.footprint }
}

/// A price as it was loaded, and how many guests it is for.
package struct LoadedPrice: Sendable {
  package let price: Price
  package let guests: Int
}
