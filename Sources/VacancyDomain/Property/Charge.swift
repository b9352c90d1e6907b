/// A tax or a fee.
package struct Charge: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable { case tax, fee }

  package enum Unit: String, CaseIterable, Sendable {
    case night, stay
    case guestNight = "guest_night"
    case guestStay = "guest_stay"

    var countsGuests: Bool { self == .guestNight || self == .guestStay }
    var fallsOnFirstNight: Bool { self == .stay || self == .guestStay }

    /// How many times a party pays it on a night that it falls on.
    @inline(__always)
    func count(in party: Party, from minAge: Int) -> Price { Price(countsGuests ? party.guests(from: minAge) : 1) }
  }

  package enum Rate: Hashable, Sendable {
    case amount(Price, per: Unit, minAge: Int)
    /// A share of the night's price and of the earlier charges at these places.
    case percent(Percent, on: IndexMask)
    /// A share that the price already holds.
    case included(Percent)
  }

  /// What pricing reads for each stay. It holds no references, so reading it costs no counting.
  package struct Terms: Hashable, Sendable {
    package var kind: Kind
    package var rate: Rate
    package var payAtProperty = false
    package var period = Period()
    package var maxNights = Int.max
    package var exemptFromNights = Int.max

    package var isIncluded: Bool { if case .included = rate { true } else { false } }

    /// The places, from 0, of the nights that it falls on.
    @inline(__always)
    func nights(of stay: Stay) -> Range<Int> {
      guard stay.length < exemptFromNights else { return 0..<0 }
      var maxCount = maxNights
      if case .amount(_, let unit, _) = rate, unit.fallsOnFirstNight { maxCount = 1 }
      return stay.indices(within: period).clamped(to: 0..<maxCount)
    }

    /// A figure that it adds no less than, to a stay whose discounted nights are worth at least `sum`.
    func least(on stay: Stay, worth sum: Price, for party: Party) -> Money {
      let count = nights(of: stay).count
      return switch rate {
      case .amount(let amount, let unit, let minAge): Money(amount * unit.count(in: party, from: minAge) * Price(count))
      // Rounding can take up to a unit off each night's part.
      case .percent(let percent, _) where count == stay.length: percent.of(sum: Money(sum)) - Money(count)
      case .percent, .included: 0
      }
    }
  }

  package let code: Code
  package var name: String
  /// `nil` means all.
  package var rooms: [Code]?
  package var terms: Terms

  package init(code: Code, kind: Kind, rate: Rate) {
    self.code = code
    name = code.text
    terms = Terms(kind: kind, rate: rate)
  }
}
