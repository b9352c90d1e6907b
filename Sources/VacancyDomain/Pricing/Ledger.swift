/// Collects the promotions and charges of a stay while `Pricer` computes them. Each is given by its index.
protocol Ledger {
  /// Whether it wants the charges that do not change the total.
  static var wantsIncludedCharges: Bool { get }

  /// One night's part of a line. The parts come before the line itself.
  mutating func note(part: Money, on night: Int)
  mutating func note(promotion: Int, amount: Price)
  mutating func note(charge: Int, amount: Money)
}

/// The ledger of those who want only the total.
struct NoLedger: Ledger {
  static var wantsIncludedCharges: Bool { false }

  func note(part: Money, on night: Int) {}
  func note(promotion: Int, amount: Price) {}
  func note(charge: Int, amount: Money) {}
}

/// Keeps the lines of a bill, apart from those of zero.
struct BillLedger: Ledger {
  static var wantsIncludedCharges: Bool { true }

  let promotions: [Promotion]
  let charges: [Charge]
  var bill = Bill(roomTotal: 0)

  func note(part: Money, on night: Int) {}

  mutating func note(promotion index: Int, amount: Price) {
    guard amount != 0 else { return }
    bill.promotions.append(Bill.PromotionLine(promotions[index], amount: Money(amount)))
  }

  mutating func note(charge index: Int, amount: Money) {
    guard amount != 0 else { return }
    if bill.charges.isEmpty { bill.charges.reserveCapacity(charges.count - index) }
    bill.charges.append(Bill.ChargeLine(charges[index], amount: amount))
  }
}
