/// A month's prices, restrictions and labels.
///
/// Each table runs day by day, so that the few nights of a stay lie together in memory whatever the product.
package final class RateGrid: Sendable {
  /// Where a product's values lie within one day of the tables.
  struct Slot: Sendable {
    /// Its restrictions. A derived product with none of its own shares its parent's.
    var row: UInt16 = 0
    /// Its prices, a column for each number of guests that has any, fewest first.
    var firstColumn: UInt16 = 0
    var columnCount: UInt16 = 0
  }

  /// No stay has 0 nights, so that bit of `lengths` is spare.
  static var stopSellBit: UInt32 { 1 }

  let slots: [Slot]
  let rowCount: Int
  /// The lengths that the dated restrictions allow from each day, with `stopSellBit` set where the night is stop-sold.
  let lengths: [UInt32]
  /// Indices into `distinctRestrictions`.
  let restrictionIndices: [UInt16]
  let distinctRestrictions: [Restrictions]
  let guestsOfColumn: [UInt8]
  /// 0 where none is loaded.
  let prices: [Price]
  /// Empty, or an entry for each day.
  let labels: [String?]

  init(
    slots: [Slot], lengths: [UInt32], restrictionIndices: [UInt16], distinctRestrictions: [Restrictions],
    guestsOfColumn: [UInt8], prices: [Price], labels: [String?]
  ) {
    self.slots = slots
    rowCount = lengths.count / Month.maxDays
    self.lengths = lengths
    self.restrictionIndices = restrictionIndices
    self.distinctRestrictions = distinctRestrictions
    self.guestsOfColumn = guestsOfColumn
    self.prices = prices
    self.labels = labels
  }

  func restrictions(of product: Int, day: Int) -> Restrictions {
    distinctRestrictions[Int(restrictionIndices[day * rowCount + Int(slots[product].row)])]
  }

  func label(day: Int) -> String? { labels.isEmpty ? nil : labels[day] }

  /// The price loaded for this many guests; failing that, for the next higher number; failing that, the highest.
  @inline(__always)
  func loadedPrice(in slot: Slot, day: Int, guests: Int) -> LoadedPrice? {
    var found: LoadedPrice?
    for column in Int(slot.firstColumn)..<Int(slot.firstColumn) + Int(slot.columnCount) {
      let price = prices[day &* guestsOfColumn.count &+ column]
      guard price > 0 else { continue }
      found = LoadedPrice(price: price, guests: Int(guestsOfColumn[column]))
      if guestsOfColumn[column] >= guests { break }
    }
    return found
  }

  /// About how many bytes it takes in memory.
  package var footprint: Int {
    let text = labels.reduce(0) { bytes, label in bytes + 16 + (label?.utf8.count ?? 0) }
    return 400 + 6 * slots.count + 6 * lengths.count + 24 * distinctRestrictions.count + 8 * prices.count + text
  }
}

/// A price as it was loaded, and how many guests it is for.
package struct LoadedPrice: Sendable {
  package let price: Price
  package let guests: Int
}
