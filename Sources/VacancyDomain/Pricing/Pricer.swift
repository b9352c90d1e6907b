/// Takes one party's stays from their nightly prices to their totals. Calendar, quote, search and
/// booking all use it.
struct Pricer<Nights: NightPrices> {
  let property: Property
  let promotions: PromotionList
  /// Those of `promotions` that the guest can take up.
  let openPromotions: IndexMask
  /// Fill these in before each stay is priced. Afterwards they are the discounted nights.
  var nights: Nights

  let party: Party
  let extras: ExtraCounts
  /// As they are in the room type that was priced last.
  var charges: [Charge.Terms]
  /// The charges that another is worked out on, and each night's part of them.
  let compounded: IndexMask
  var compoundedParts: [Money]

  private let bookedOn: Day

  /// For shopping, with the promotions that a guest can take up today. Takes a party without its
  /// infants.
  init(
    _ property: Property, party: Party, today: Day, promoCode: String?, extras: ExtraCounts,
    nights: Nights
  ) {
    self.property = property
    self.party = party
    self.extras = extras
    self.nights = nights
    promotions = property.promotions
    openPromotions = promotions.open(on: today, promoCode: promoCode)
    bookedOn = today
    charges = property.chargeTerms
    compounded = property.compoundedCharges
    compoundedParts = Self.emptyParts(of: compounded, count: charges.count * nights.capacity)
  }

  /// For a booked room, with its own promotions and charges in place of the property's.
  init(_ terms: SoldTerms, nights: Nights, at property: Property) {
    self.property = property
    self.nights = nights
    party = terms.party
    extras = terms.extras
    promotions = PromotionList(terms.promotions)
    openPromotions = IndexMask(terms.promotions) { _ in true }
    bookedOn = terms.bookedOn
    charges = terms.charges.map(\.terms)
    compounded = charges.map(\.rate.bases).reduce(IndexMask(), |)
    compoundedParts = Self.emptyParts(of: compounded, count: charges.count * nights.capacity)
  }

  /// Most properties have no charge on another, and so allocate nothing.
  @inline(__always)
  private static func emptyParts(of compounded: IndexMask, count: Int) -> [Money] {
    compounded.isEmpty ? [] : Array(repeating: 0, count: count)
  }

  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay, ledger: inout some Ledger) -> Money {
    if !property.chargeTermsByRoom.isEmpty { charges = property.chargeTermsByRoom[product.room] }
    let offered = openPromotions & product.promotions
    let due = product.charges | extras.chosen
    return total(of: stay, promotions: offered, charges: due, ledger: &ledger)
  }

  @inline(__always)
  mutating func total(
    of stay: Stay, promotions offered: IndexMask, charges due: IndexMask, ledger: inout some Ledger
  ) -> Money {
    applyPromotions(offered, to: stay, &ledger)
    let added = addedCharges(due, on: stay, &ledger)
    return Money(nights.sum(ofFirst: stay.length)) &+ added
  }

  /// Makes a bill that of the prices in `nights`, apart from its terms of cancellation and payment.
  /// Returns the total.
  mutating func fill(_ bill: inout OfferBill, for product: Product, _ stay: Stay) -> Money {
    bill.promotions.removeAll(keepingCapacity: true)
    bill.charges.removeAll(keepingCapacity: true)
    if bill.nights.count != stay.length {
      bill.nights = Array(repeating: Bill.Night(price: 0, discount: 0), count: stay.length)
    }
    let undiscounted = nights
    let total = total(of: product, stay, ledger: &bill)
    bill.roomTotal = Money(nights.sum(ofFirst: stay.length))
    var billed = bill.nights.mutableSpan
    for night in 0..<stay.length {
      let price = undiscounted[night]
      billed[night] = Bill.Night(price: price, discount: price - nights[night])
    }
    return total
  }

  /// Those of one group's promotions whose conditions a stay meets.
  @inline(__always)
  func rivals(among offered: IndexMask, for stay: Stay) -> IndexMask {
    let advance = max(0, stay.checkIn - bookedOn)
    var rivals = IndexMask()
    for index in offered where promotions.terms[index].applies(to: stay, advance: advance) {
      rivals.insert(index)
    }
    return rivals
  }

  /// In each group the largest discount wins, and works on what the groups before it left.
  @inline(__always)
  private mutating func applyPromotions(
    _ offered: IndexMask, to stay: Stay, _ ledger: inout some Ledger
  ) {
    guard !offered.isEmpty else { return }
    for group in promotions.groups {
      let rivals = rivals(among: group & offered, for: stay)
      guard let winner = largestDiscount(among: rivals, on: stay) else { continue }
      let terms = promotions.terms[winner]
      let amount = nights.discount(terms, on: stay, applying: true) { night, part in
        ledger.note(part: Money(part), on: night)
      }
      ledger.note(promotion: winner, amount: amount)
    }
  }

  /// Of equals, the first.
  @inline(__always)
  private mutating func largestDiscount(among rivals: IndexMask, on stay: Stay) -> Int? {
    var others = rivals
    var winner = others.next()
    // A promotion without a rival wins without being worked out.
    guard !others.isEmpty else { return winner }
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
