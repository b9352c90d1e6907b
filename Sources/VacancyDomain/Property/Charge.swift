/// A tax or a fee.
package struct Charge: Hashable, Sendable, Described {
  package enum Kind: String, CaseIterable, Sendable { case tax, fee }

  package enum Unit: String, CaseIterable, Sendable {
    case night, stay
    case guestNight = "guest_night"
    case guestStay = "guest_stay"

    var countsGuests: Bool { self == .guestNight || self == .guestStay }
    var fallsOnFirstNight: Bool { self == .stay || self == .guestStay }

    /// How many times a party pays it on a night that it falls on.
    @inline(__always)
    func count(in party: Party, aged ages: Ages) -> Price {
      Price(countsGuests ? party.guests(aged: ages) : 1)
    }
  }

  /// The guests who pay an amount that is charged for each, or a percent on their share of a night.
  package struct Ages: Hashable, Sendable {
    package var min = 0
    /// Once it is set, no adult pays.
    package var max: Int?

    package init() {}
  }

  package enum Rate: Hashable, Sendable {
    case amount(Price, per: Unit, ages: Ages)
    /// A share of the night's price and of the earlier charges at these indices.
    case percent(Percent, on: IndexMask)
    /// A share that the price, and the earlier charges at these indices, already hold.
    case included(Percent, on: IndexMask)

    /// The earlier charges that it is worked out on.
    package var bases: IndexMask {
      switch self {
      case .amount: IndexMask()
      case .percent(_, let bases), .included(_, let bases): bases
      }
    }

    func withBases(_ bases: IndexMask) -> Rate {
      switch self {
      case .amount: self
      case .percent(let percent, _): .percent(percent, on: bases)
      case .included(let percent, _): .included(percent, on: bases)
      }
    }
  }

  /// The discounted prices of the nights that a charge falls on.
  package struct Tier: Hashable, Sendable {
    package enum Basis: String, CaseIterable, Sendable { case room, guest }

    package var minPrice: Price = 0
    package var belowPrice: Price?
    package var per = Basis.room

    package init() {}

    package var takesEveryPrice: Bool { minPrice == 0 && belowPrice == nil }

    /// The bounds are multiplied by the party's size, so that no price is divided and rounded.
    @inline(__always)
    func prices(for party: Party) -> Range<Price> {
      let sharers = Price(per == .guest ? party.size : 1)
      let lowest = minPrice * sharers
      return lowest..<max(lowest, belowPrice.map { $0 * sharers } ?? .max)
    }

    @inline(__always)
    func takes(_ price: Price, for party: Party) -> Bool { prices(for: party).contains(price) }
  }

  /// Makes a fee an extra, which is charged only when it is chosen.
  package struct Extra: Hashable, Sendable {
    /// The most that one room can have.
    package var maxCount = 1
    /// How many the property has each night. `nil` is no bound.
    package var stock: Int?

    package init() {}
  }

  /// What pricing reads for each stay. It holds no references, so reading it costs no reference
  /// counting.
  package struct Terms: Hashable, Sendable {
    package var kind: Kind
    package var rate: Rate
    package var payAtProperty = false
    package var period = Period()
    package var maxNights = Int.max
    package var exemptFromNights = Int.max
    package var tier = Tier()
    /// For a percent. An amount has its own.
    package var ages = Ages()

    package var isIncluded: Bool { if case .included = rate { true } else { false } }

    /// The indices of the nights that it falls on, if their prices are in its tier.
    @inline(__always)
    func nights(of stay: Stay) -> Range<Int> {
      guard stay.length < exemptFromNights else { return 0..<0 }
      var maxCount = maxNights
      if case .amount(_, let unit, _) = rate, unit.fallsOnFirstNight { maxCount = 1 }
      return stay.indices(within: period).clamped(to: 0..<maxCount)
    }
  }

  package internal(set) var code: Code
  package var name: String
  package var translatedNames = Translations()
  /// Only an extra has one.
  package var description: String?
  package var translatedDescriptions = Translations()
  /// `nil` means all.
  package var rooms: [Code]?
  package var plans: [Code]?
  /// In place of its amount, in some room types.
  package var amountsByRoom: [Code: Price] = [:]
  package var terms: Terms
  package var extra: Extra?

  package init(code: Code, kind: Kind, rate: Rate) {
    self.code = code
    name = code.text
    terms = Terms(kind: kind, rate: rate)
  }

  /// Whether it is an amount for the stay, and not for each night.
  var isPaidOnce: Bool {
    if case .amount(_, let unit, _) = terms.rate { unit.fallsOnFirstNight } else { false }
  }

  /// A room that another system sold may be under no plan.
  package func covers(room: Code, plan: Code?) -> Bool {
    rooms?.contains(room) ?? true
      && plans.map { plans in plan.map(plans.contains) ?? false } ?? true
  }

  /// The charge as it is in one room type.
  package func resolved(in room: Code) -> Charge {
    var charge = self
    charge.amountsByRoom = [:]
    if let amount = amountsByRoom[room], case .amount(_, let unit, let ages) = terms.rate {
      charge.terms.rate = .amount(amount, per: unit, ages: ages)
    }
    return charge
  }
}
