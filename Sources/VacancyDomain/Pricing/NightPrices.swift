/// The prices of a stay's nights, by their indices. `Pricer` takes its discounts off them in place.
protocol NightPrices {
  /// The most nights that it can hold.
  var capacity: Int { get }
  subscript(night: Int) -> Price { get set }
  /// Whether promotions pass over a night.
  func isFixed(_ night: Int) -> Bool
  /// Whether charges pass over a night.
  func includesCharges(_ night: Int) -> Bool
  func sum(ofFirst count: Int) -> Price
}

/// The nights of a stay that a guest can shop for. They are held without allocating.
struct ShortStayPrices: NightPrices {
  private(set) var prices = InlineArray<30, Price>(repeating: 0)

  @inline(__always)
  var capacity: Int { Stay.maxNights }

  @inline(__always)
  subscript(night: Int) -> Price {
    get { prices[night] }
    set { prices[night] = newValue }
  }

  @inline(__always)
  func isFixed(_ night: Int) -> Bool { false }

  @inline(__always)
  func includesCharges(_ night: Int) -> Bool { false }

  @inline(__always)
  func sum(ofFirst count: Int) -> Price {
    // Without the span, the compiler copies the whole array for each night.
    let prices = prices.span
    var sum: Price = 0
    for night in 0..<count { sum &+= prices[night] }
    return sum
  }

  /// Takes the running sum before each night, and after the last.
  @inline(__always)
  mutating func fill(fromSums sums: Span<Price>) {
    var prices = prices.mutableSpan
    for night in 0..<sums.count &- 1 { prices[night] = sums[night &+ 1] &- sums[night] }
  }

  @inline(__always)
  mutating func replaceEach(ofFirst count: Int, with replacement: (Price) -> Price) {
    var prices = prices.mutableSpan
    for night in 0..<count { prices[night] = replacement(prices[night]) }
  }
}

/// One night of a room that is being sold.
package struct NightToPrice: Hashable, Sendable {
  package var price: Price
  /// Set where the price was agreed, or is kept from before. No promotion touches it.
  package let isFixed: Bool
  /// Set where the price is a share of another system's total. No charge falls on it.
  package let includesCharges: Bool

  package init(price: Price, isFixed: Bool = false, includesCharges: Bool = false) {
    self.price = price
    self.isFixed = isFixed
    self.includesCharges = includesCharges
  }
}

/// The nights of a room that is being sold, which may be many more than a guest can shop for.
struct SoldStayPrices: NightPrices {
  var nights: [NightToPrice]

  var capacity: Int { nights.count }

  subscript(night: Int) -> Price {
    get { nights[night].price }
    set { nights[night].price = newValue }
  }

  func isFixed(_ night: Int) -> Bool { nights[night].isFixed }

  func includesCharges(_ night: Int) -> Bool { nights[night].includesCharges }

  func sum(ofFirst count: Int) -> Price { nights.prefix(count).map(\.price).reduce(0, +) }
}
