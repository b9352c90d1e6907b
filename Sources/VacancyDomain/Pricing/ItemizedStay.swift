/// One room's stay, priced from given nightly prices, with each promotion and charge night by night.
///
/// A sale uses it in place of a quote's `Bill`, since it can be longer than a guest can shop for, and can be billed in
/// parts.
package struct ItemizedStay: Sendable {
  /// A promotion or a charge, with what it comes to on each night of the stay.
  package struct Line<Source: Sendable>: Sendable {
    package let source: Source
    package let byNight: [Money]

    fileprivate func sum(of nights: Range<Int>) -> Money { byNight[nights].reduce(0, +) }
  }

  package let stay: Stay
  package let nights: [Bill.Night]
  /// In the order in which they stack. None comes to zero.
  package let promotions: [Line<Promotion>]
  /// In file order. None comes to zero.
  package let charges: [Line<Charge>]

  /// Takes a price for each night of the stay, and the whole party, with its infants.
  package init(
    _ product: Product, _ stay: Stay, party: Party, nights prices: [NightToPrice], extras: ExtraCounts = .none,
    promotions source: PromotionSource, at property: Property
  ) {
    precondition(prices.count == stay.length, "A stay needs one price for each night.")
    var pricer = Pricer(
      property, party: property.counted(party), promotions: source, extras: extras,
      nights: SoldStayPrices(nights: prices))
    var ledger = NightlyLedger(promotions: pricer.promotions.all, charges: property.charges, nightCount: stay.length)
    _ = pricer.total(of: product, stay, ledger: &ledger)
    self.stay = stay
    nights = prices.enumerated().map { index, night in
      Bill.Night(price: night.price, discount: night.price - pricer.nights[index])
    }
    promotions = ledger.promotionLines
    charges = ledger.chargeLines
  }

  /// The bill for all of its nights, as yet without terms of cancellation or payment.
  package var bill: Bill { bill(for: stay.nights) }

  /// The bill for those of its nights that are among these, as yet without terms of cancellation or payment.
  package func bill(for days: Range<Day>) -> Bill {
    let wanted = days.clamped(to: stay.nights)
    let indices = (wanted.lowerBound - stay.checkIn)..<(wanted.upperBound - stay.checkIn)
    var bill = Bill(roomTotal: Money(nights[indices].map(\.discounted).reduce(0, +)))
    bill.nights = Array(nights[indices])
    for line in promotions where line.sum(of: indices) != 0 {
      var billed = Bill.PromotionLine(line.source, amount: line.sum(of: indices))
      billed.byNight = Array(line.byNight[indices])
      bill.promotions.append(billed)
    }
    for line in charges where line.sum(of: indices) != 0 {
      var billed = Bill.ChargeLine(line.source, amount: line.sum(of: indices))
      billed.byNight = Array(line.byNight[indices])
      bill.charges.append(billed)
    }
    return bill
  }
}

private struct NightlyLedger: Ledger {
  static var wantsIncludedCharges: Bool { true }

  private let promotions: [Promotion]
  private let charges: [Charge]
  /// Those of the line that is being worked out.
  private var parts: [Money]
  private(set) var promotionLines: [ItemizedStay.Line<Promotion>] = []
  private(set) var chargeLines: [ItemizedStay.Line<Charge>] = []

  init(promotions: [Promotion], charges: [Charge], nightCount: Int) {
    self.promotions = promotions
    self.charges = charges
    parts = Array(repeating: 0, count: nightCount)
  }

  mutating func note(part: Money, on night: Int) { parts[night] = part }

  mutating func note(promotion index: Int, amount: Price) {
    guard amount != 0 else { return }
    let byNight = takeParts()
    promotionLines.append(ItemizedStay.Line(source: promotions[index], byNight: byNight))
  }

  mutating func note(charge index: Int, amount: Money) {
    guard amount != 0 else { return }
    let byNight = takeParts()
    chargeLines.append(ItemizedStay.Line(source: charges[index], byNight: byNight))
  }

  private mutating func takeParts() -> [Money] {
    defer { parts = Array(repeating: 0, count: parts.count) }
    return parts
  }
}
