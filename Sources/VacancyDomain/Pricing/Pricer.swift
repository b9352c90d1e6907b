/// Is told each line of a stay's price as it is worked out.
protocol Ledger {
  /// Whether it wants the charges that do not change the total.
  static var wantsIncludedCharges: Bool { get }
  mutating func note(promotion: Int, amount: Price)
  mutating func note(charge: Int, amount: Money)
}

/// The ledger of those who want only the total.
struct NoLedger: Ledger {
  static var wantsIncludedCharges: Bool { false }
  func note(promotion: Int, amount: Price) {}
  func note(charge: Int, amount: Money) {}
}

/// Takes one party's stays from their nightly prices to their totals. Calendar, quote, search and booking all use it.
struct Pricer {
  let property: Property
  let promotions: PromotionList
  /// Fill these in before each stay is priced. Afterwards they are the discounted nights.
  var nights = NightPrices()

  private let party: Party
  private let charges: [Charge.Terms]
  private let compounded: IndexMask
  private let bookedOn: Day
  private let openPromotions: IndexMask
  /// Whether `promotions` are a booking's own, and so not those that a product's mask refers to.
  private let promotionsAreKept: Bool
  /// The most that the open promotions can take off a stay: a share in 1024ths, and an amount for each night.
  private var deepestDiscount: (share: Price, perNight: Price) = (0, 0)
  /// Each night's part of each compounded charge.
  private var parts: [Money]

  /// For the promotions on offer to a party without its infants.
  init(_ property: Property, party: Party, today: Day, promoCode: String?) {
    let open = property.promotions.open(on: today, promoCode: promoCode)
    self.init(property, party, today, property.promotions, open: open, areKept: false)
  }

  /// For the promotions that a room was booked with, judged as on that day.
  init(_ property: Property, party: Party, bookedOn: Day, keeping kept: [Promotion]) {
    self.init(property, party, bookedOn, PromotionList(kept), open: IndexMask(bits: .max), areKept: true)
  }

  private init(
    _ property: Property, _ party: Party, _ bookedOn: Day, _ promotions: PromotionList, open: IndexMask, areKept: Bool
  ) {
    self.property = property
    self.party = party
    self.bookedOn = bookedOn
    self.promotions = promotions
    openPromotions = open
    promotionsAreKept = areKept
    charges = property.chargeTerms
    compounded = property.compoundedCharges
    parts = compounded.isEmpty ? [] : Array(repeating: 0, count: charges.count * Stay.maxNights)
    for group in promotions.groups {
      var deepest: (share: Price, perNight: Price) = (0, 0)
      for index in group & open {
        let bound = promotions.terms[index].discount.bound
        deepest = (max(deepest.share, bound.share), max(deepest.perNight, bound.perNight))
      }
      deepestDiscount = (deepestDiscount.share + deepest.share, deepestDiscount.perNight + deepest.perNight)
    }
  }

  /// A figure that no promotions can take a stay's nights below, from their sum alone.
  @inline(__always)
  func leastDiscounted(_ sum: Price, nights count: Int) -> Price {
    max(0, (sum &* (1024 &- deepestDiscount.share)) &>> 10 &- deepestDiscount.perNight &* Price(count))
  }

  @inline(__always)
  func leastCharges(_ due: IndexMask, on stay: Stay, worth sum: Price) -> Money {
    var least: Money = 0
    for index in due { least &+= charges[index].lowerBound(on: stay, worth: sum, for: party) }
    return least
  }

  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay, ledger: inout some Ledger) -> Money {
    applyPromotions(promotionsAreKept ? openPromotions : openPromotions & product.promotions, to: stay, &ledger)
    return Money(nights.sum(ofFirst: stay.length)) &+ addedCharges(product.charges, on: stay, &ledger)
  }

  /// In each group the largest discount wins, and works on what the groups before it left.
  @inline(__always)
  private mutating func applyPromotions(_ offered: IndexMask, to stay: Stay, _ ledger: inout some Ledger) {
    guard !offered.isEmpty else { return }
    let advance = max(0, stay.checkIn - bookedOn)
    for group in promotions.groups {
      var rivals = IndexMask()
      for index in group & offered {
        if promotions.terms[index].applies(to: stay, advance: advance) { rivals.insert(index) }
      }
      guard var winner = rivals.first(where: { _ in true }) else { continue }
      if rivals.count > 1 {
        var largest: Price = 0
        for index in rivals {
          let amount = discount(index, stay, applying: false)
          if amount > largest { (winner, largest) = (index, amount) }
        }
      }
      ledger.note(promotion: winner, amount: discount(winner, stay, applying: true))
    }
  }

  @inline(__always)
  private mutating func discount(_ promotion: Int, _ stay: Stay, applying: Bool) -> Price {
    let terms = promotions.terms[promotion]
    return nights.discount(terms.discount, on: stay.indices(within: terms.stayPeriod), applying: applying)
  }

  /// Works out each charge night by night, in file order, and returns the sum of those that are not included.
  @inline(__always)
  private mutating func addedCharges<Lines: Ledger>(_ due: IndexMask, on stay: Stay, _ ledger: inout Lines) -> Money {
    var added: Money = 0
    for index in due {
      let terms = charges[index]
      if terms.isIncluded && !Lines.wantsIncludedCharges { continue }
      let indices = terms.nights(of: stay)
      let isCompounded = compounded.contains(index)
      if isCompounded { for night in 0..<stay.length { parts[index * Stay.maxNights + night] = 0 } }
      var line: Money = 0
      @inline(__always) func charge(_ part: Money, on night: Int) {
        line &+= part
        if isCompounded { parts[index * Stay.maxNights + night] = part }
      }
      switch terms.rate {
      case .amount(let amount, let unit, let ages):
        let part = Money(amount * unit.count(in: party, aged: ages))
        for night in indices { charge(part, on: night) }
      case .percent(let percent, let bases):
        for night in indices {
          var base = Money(nights[night])
          for earlier in bases & due { base &+= parts[earlier * Stay.maxNights + night] }
          charge(percent.of(sum: base), on: night)
        }
      case .included(let percent, _):
        for night in indices {
          let whole = Percent.whole + includedMillionths(of: due, on: night, of: stay)
          charge(Money(nights[night] * Price(percent.millionths)).dividedRounding(by: whole), on: night)
        }
      }
      ledger.note(charge: index, amount: line)
      if !terms.isIncluded { added &+= line }
    }
    return added
  }

  private func includedMillionths(of due: IndexMask, on night: Int, of stay: Stay) -> Int {
    var sum = 0
    for index in due {
      if case .included(let percent, _) = charges[index].rate, charges[index].nights(of: stay).contains(night) {
        sum += percent.millionths
      }
    }
    return sum
  }
}
