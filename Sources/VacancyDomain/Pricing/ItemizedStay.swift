/// The promotions and charges that a booked room is priced with.
struct SoldTerms {
  /// Without its infants.
  let party: Party
  /// The day that promotions are judged on.
  let bookedOn: Day
  /// In the order in which they stack.
  var promotions: [Promotion] = []
  /// All of these are due. Their bases, and `extras`, are indices into this list.
  var charges: [Charge] = []
  var extras = ExtraCounts.none
}

/// One room's stay, priced from given nightly prices, with each promotion and charge night by
/// night.
///
/// A sale uses it in place of a quote's `Bill`, since it can be longer than a guest can shop for,
/// and can be billed in parts.
struct ItemizedStay {
  /// A promotion or a charge, with what it comes to on each night of the stay.
  struct Line<Source> {
    let source: Source
    let byNight: [Money]

    fileprivate func sum(of nights: Range<Int>) -> Money { byNight[nights].reduce(0, +) }
  }

  let stay: Stay
  let nights: [Bill.Night]
  /// In the order in which they stack. None comes to zero.
  let promotions: [Line<Promotion>]
  /// In file order. None comes to zero.
  let charges: [Line<Charge>]

  /// Takes a price for each night of the stay.
  init(_ stay: Stay, nights prices: [NightToPrice], on terms: SoldTerms, at property: Property) {
    precondition(prices.count == stay.length, "A stay needs one price for each night.")
    var pricer = Pricer(terms, nights: SoldStayPrices(nights: prices), at: property)
    var ledger = NightlyLedger(
      promotions: terms.promotions, charges: terms.charges, nightCount: stay.length)
    let everyCharge = IndexMask(terms.charges) { _ in true }
    _ = pricer.total(
      of: stay, promotions: pricer.openPromotions, charges: everyCharge, ledger: &ledger)
    self.stay = stay
    nights = prices.enumerated().map { index, night in
      Bill.Night(price: night.price, discount: night.price - pricer.nights[index])
    }
    promotions = ledger.promotionLines
    charges = ledger.chargeLines
  }

  /// The bill for those of its nights that are among these, as yet without terms of cancellation or
  /// payment.
  func bill(for days: Range<Day>) -> Bill {
    let wanted = days.clamped(to: stay.nights)
    let indices = (wanted.lowerBound - stay.checkIn)..<(wanted.upperBound - stay.checkIn)
    var bill = Bill(nights: Array(nights[indices]))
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
  static var wantsParts: Bool { true }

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

  mutating func note(charge index: Int, _ terms: Charge.Terms, amount: Money) {
    guard amount != 0 else { return }
    let byNight = takeParts()
    chargeLines.append(ItemizedStay.Line(source: charges[index], byNight: byNight))
  }

  private mutating func takeParts() -> [Money] {
    defer { parts = Array(repeating: 0, count: parts.count) }
    return parts
  }
}
