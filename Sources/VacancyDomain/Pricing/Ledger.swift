/// Collects the promotions and charges of a stay while `Pricer` computes them. Each is given by its
/// index.
protocol Ledger {
  /// Whether it wants the charges that do not change the total.
  static var wantsIncludedCharges: Bool { get }
  /// Whether it wants each night's part of a line.
  static var wantsParts: Bool { get }

  /// One night's part of a line. The parts come before the line itself.
  mutating func note(part: Money, on night: Int)
  mutating func note(promotion: Int, amount: Price)
  mutating func note(charge: Int, _ terms: Charge.Terms, amount: Money)
}

/// The ledger of those who want only the total.
struct NoLedger: Ledger {
  static var wantsIncludedCharges: Bool { false }
  static var wantsParts: Bool { false }

  func note(part: Money, on night: Int) {}
  func note(promotion: Int, amount: Price) {}
  func note(charge: Int, _ terms: Charge.Terms, amount: Money) {}
}
