/// The bill of an offer. Its lines are indices into the property's lists, so that one bill can be
/// filled again for each of hundreds of offers without allocating or counting references.
package struct OfferBill: Billing, Sendable {
  package struct PromotionLine: Sendable {
    package let index: Int
    package let amount: Money
  }

  package struct ChargeLine: BilledCharge, Sendable {
    package let index: Int
    package let kind: Charge.Kind
    package let isIncluded: Bool
    package let payAtProperty: Bool
    package let amount: Money
  }

  package internal(set) var nights: [Bill.Night] = []
  /// Neither of these has a line of zero.
  package internal(set) var promotions: [PromotionLine] = []
  package internal(set) var charges: [ChargeLine] = []
  package internal(set) var cancellation: [Penalty] = []
  package internal(set) var payments: [Instalment]?
  package internal(set) var roomTotal: Money = 0
}

extension OfferBill: Ledger {
  static var wantsIncludedCharges: Bool { true }
  static var wantsParts: Bool { false }

  func note(part: Money, on night: Int) {}

  @inline(__always)
  mutating func note(promotion index: Int, amount: Price) {
    guard amount != 0 else { return }
    promotions.append(PromotionLine(index: index, amount: Money(amount)))
  }

  @inline(__always)
  mutating func note(charge index: Int, _ terms: Charge.Terms, amount: Money) {
    guard amount != 0 else { return }
    charges.append(
      ChargeLine(
        index: index, kind: terms.kind, isIncluded: terms.isIncluded,
        payAtProperty: terms.payAtProperty, amount: amount))
  }
}

extension Bill {
  /// The same bill, with its lines named.
  init(_ offered: OfferBill, at property: Property) {
    self.init(roomTotal: offered.roomTotal)
    nights = offered.nights
    promotions = offered.promotions.map {
      PromotionLine(property.promotions.all[$0.index], amount: $0.amount)
    }
    charges = offered.charges.map { ChargeLine(property.charges[$0.index], amount: $0.amount) }
    cancellation = offered.cancellation
    payments = offered.payments
  }
}
