/// The promotions that a stay is priced with.
package enum PromotionSource: Sendable {
  /// Those of the property that a guest with this promo code can take up today.
  case onOffer(today: Day, promoCode: String?)
  /// Those that a room was booked with, judged as on the day it was booked.
  case kept([Promotion], bookedOn: Day)
}

/// Takes one party's stays from their nightly prices to their totals. Calendar, quote, search and booking all use it.
struct Pricer<Nights: NightPrices> {
  let property: Property
  let promotions: PromotionList
  /// Those of `promotions` that the guest can take up.
  let openPromotions: IndexMask
  /// Fill these in before each stay is priced. Afterwards they are the discounted nights.
  var nights: Nights

  let party: Party
  let extras: ExtraCounts
  let charges: [Charge.Terms]
  /// The charges that another is worked out on, and each night's part of them.
  let compounded: IndexMask
  var compoundedParts: [Money]

  private let bookedOn: Day
  /// Whether `promotions` are a booking's own, and so not those that a product's mask refers to.
  private let promotionsAreKept: Bool

  /// Takes a party without its infants.
  init(_ property: Property, party: Party, promotions source: PromotionSource, extras: ExtraCounts, nights: Nights) {
    self.property = property
    self.party = party
    self.extras = extras
    self.nights = nights
    switch source {
    case .onOffer(let today, let promoCode):
      promotions = property.promotions
      openPromotions = promotions.open(on: today, promoCode: promoCode)
      bookedOn = today
      promotionsAreKept = false
    case .kept(let kept, let day):
      promotions = PromotionList(kept)
      openPromotions = IndexMask(bits: .max)
      bookedOn = day
      promotionsAreKept = true
    }
    charges = property.chargeTerms
    compounded = property.compoundedCharges
    compoundedParts = compounded.isEmpty ? [] : Array(repeating: 0, count: charges.count * nights.capacity)
  }

  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay, ledger: inout some Ledger) -> Money {
    let offered = promotionsAreKept ? openPromotions : openPromotions & product.promotions
    applyPromotions(offered, to: stay, &ledger)
    let added = addedCharges(product.charges | extras.chosen, on: stay, &ledger)
    return Money(nights.sum(ofFirst: stay.length)) &+ added
  }

  /// The bill for the prices in `nights`, as yet without terms of cancellation or payment.
  mutating func bill(of product: Product, _ stay: Stay) -> Bill {
    var ledger = BillLedger(promotions: promotions.all, charges: property.charges)
    var billed = (0..<stay.length).map { night in Bill.Night(price: nights[night], discount: 0) }
    _ = total(of: product, stay, ledger: &ledger)
    for night in billed.indices {
      billed[night] = Bill.Night(price: billed[night].price, discount: billed[night].price - nights[night])
    }
    ledger.bill.nights = billed
    ledger.bill.roomTotal = Money(nights.sum(ofFirst: stay.length))
    return ledger.bill
  }

  /// In each group the largest discount wins, and works on what the groups before it left.
  @inline(__always)
  private mutating func applyPromotions(_ offered: IndexMask, to stay: Stay, _ ledger: inout some Ledger) {
    guard !offered.isEmpty else { return }
    let advance = max(0, stay.checkIn - bookedOn)
    for group in promotions.groups {
      var rivals = IndexMask()
      for index in group & offered where promotions.terms[index].applies(to: stay, advance: advance) {
        rivals.insert(index)
      }
      guard let winner = largestDiscount(among: rivals, on: stay) else { continue }
      let amount = nights.discount(promotions.terms[winner], on: stay, applying: true) { night, part in
        ledger.note(part: Money(part), on: night)
      }
      ledger.note(promotion: winner, amount: amount)
    }
  }

  /// Of equals, the first.
  @inline(__always)
  private mutating func largestDiscount(among rivals: IndexMask, on stay: Stay) -> Int? {
    var winner = rivals.lowest
    guard rivals.count > 1 else { return winner }
    var largest: Price = 0
    for index in rivals {
      let amount = nights.discount(promotions.terms[index], on: stay, applying: false) { _, _ in }
      guard amount > largest else { continue }
      winner = index
      largest = amount
    }
    return winner
  }
}
