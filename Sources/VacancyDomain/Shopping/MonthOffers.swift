/// One property's cheapest offer from each day of a month, for one party and one length of stay.
package struct MonthOffers: Sendable {
  /// The largest total that can be packed beside its product.
  private static let maxTotal: Money = 1 << 47

  /// By day. 0 where there is no offer, and otherwise one more than the total and the product as
  /// one number.
  private let packed: PackedNumbers

  /// Takes an entry for each day of the month. It is `nil` if a total is too large to keep.
  init?(_ offers: [PricedStay?]) {
    var numbers = [Int64](repeating: 0, count: offers.count)
    for case (let day, let offer?) in offers.enumerated() {
      guard (0...Self.maxTotal).contains(offer.total) else { return nil }
      let totalAndProduct = Int64(offer.total) * Int64(Limits.products) + Int64(offer.product)
      numbers[day] = totalAndProduct + 1
    }
    packed = PackedNumbers(numbers)
  }

  /// `day` is the index of the stay's check-in within the month.
  func offer(for stay: Stay, day: Int) -> PricedStay? {
    let number = packed[day]
    guard number > 0 else { return nil }
    let (total, product) = (number - 1).quotientAndRemainder(dividingBy: Int64(Limits.products))
    return PricedStay(stay: stay, product: Int(product), total: Money(total))
  }

  /// The bytes that it has allocated.
  package var footprint: Int { packed.footprint }
}
