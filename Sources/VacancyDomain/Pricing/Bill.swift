/// The price of one room for one stay, line by line.
package struct Bill: Hashable, Sendable {
  package struct Night: Hashable, Sendable {
    package let price: Price
    package fileprivate(set) var discount: Price

    package init(price: Price, discount: Price) {
      self.price = price
      self.discount = discount
    }
  }

  package struct PromotionLine: Hashable, Sendable {
    package let code: String
    package let name: String
    package let amount: Money

    package init(code: String, name: String, amount: Money) {
      self.code = code
      self.name = name
      self.amount = amount
    }
  }

  package struct ChargeLine: Hashable, Sendable {
    package let code: String
    package let name: String
    package let kind: Charge.Kind
    package let isIncluded: Bool
    package let payAtProperty: Bool
    package let amount: Money

    package init(code: String, name: String, kind: Charge.Kind, isIncluded: Bool, payAtProperty: Bool, amount: Money) {
      self.code = code
      self.name = name
      self.kind = kind
      self.isIncluded = isIncluded
      self.payAtProperty = payAtProperty
      self.amount = amount
    }
  }

  /// Empty where another system gave only a total.
  package var nights: [Night] = []
  package var promotions: [PromotionLine] = []
  package var charges: [ChargeLine] = []
  /// Earliest first.
  package var cancellation: [Penalty] = []
  /// The discounted nights.
  package var roomTotal: Money

  package init(roomTotal: Money) { self.roomTotal = roomTotal }

  package var roomAndFees: Money { roomTotal + added { $0.kind == .fee } }
  package var total: Money { roomTotal + added { _ in true } }
  package var dueAtProperty: Money { added { $0.payAtProperty } }
  package var dueNow: Money { total - dueAtProperty }

  @inline(__always)
  private func added(where counts: (borrowing ChargeLine) -> Bool) -> Money {
    var sum: Money = 0
    for index in charges.indices where !charges[index].isIncluded && counts(charges[index]) {
      sum += charges[index].amount
    }
    return sum
  }
}

extension Pricer {
  private struct BillLedger: Ledger {
    static var wantsIncludedCharges: Bool { true }

    let promotions: [Promotion]
    let charges: [Charge]
    var bill = Bill(roomTotal: 0)

    mutating func note(promotion index: Int, amount: Price) {
      guard amount != 0 else { return }
      bill.promotions.append(
        .init(code: promotions[index].code.text, name: promotions[index].name, amount: Money(amount)))
    }

    mutating func note(charge index: Int, amount: Money) {
      guard amount != 0 else { return }
      let terms = charges[index].terms
      if bill.charges.isEmpty { bill.charges.reserveCapacity(charges.count - index) }
      bill.charges.append(
        .init(
          code: charges[index].code.text, name: charges[index].name, kind: terms.kind, isIncluded: terms.isIncluded,
          payAtProperty: terms.payAtProperty, amount: amount))
    }
  }

  /// The whole bill for the prices in `nights`.
  mutating func bill(of product: Product, _ stay: Stay, cancellation: CancellationTerms) -> Bill {
    var ledger = BillLedger(promotions: promotions.all, charges: property.charges)
    let prices = nights
    _ = total(of: product, stay, ledger: &ledger)
    ledger.bill.nights = (0..<stay.length).map { Bill.Night(price: prices[$0], discount: prices[$0] - nights[$0]) }
    ledger.bill.roomTotal = Money(nights.sum(ofFirst: stay.length))
    ledger.bill.cancellation = cancellation.penalties(for: stay, nights: nights, zone: property.zone)
    return ledger.bill
  }
}
