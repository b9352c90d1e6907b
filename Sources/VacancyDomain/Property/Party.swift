/// The guests of one room.
package struct Party: Hashable, Sendable {
  /// The adults of a party that does not say.
  package static let usualAdults = 2

  package let adults: Int
  /// Oldest first.
  package let childAges: [Int]
  /// The infants that `Property.representative(of:)` has left out, where some room type bounds
  /// their number.
  fileprivate(set) var uncountedInfants = 0

  package init(adults: Int, childAges: [Int] = []) {
    self.adults = adults
    self.childAges = childAges.sorted(by: >)
  }

  package var size: Int { adults + childAges.count }

  /// Other systems can state parties that no order could.
  var canBePriced: Bool { adults > 0 && size <= Limits.guestsInRoom + Limits.childrenInParty }

  func withoutInfants(upTo maxAge: Int?) -> Party {
    guard let maxAge, !childAges.isEmpty else { return self }
    return Party(adults: adults, childAges: childAges.filter { $0 > maxAge })
  }

  func guests(aged ages: Charge.Ages) -> Int {
    guard let maxAge = ages.max else { return adults + childAges.count { $0 >= ages.min } }
    return childAges.count { ages.min <= $0 && $0 <= maxAge }
  }
}

extension Property {
  /// The party as every price sees it: without its infants.
  package func counted(_ party: Party) -> Party { party.withoutInfants(upTo: policy.infantMaxAge) }

  /// The party without its infants, and with each child's age raised to the top of its band.
  /// Parties that the rules cannot tell apart then become equal, and share cached answers.
  package func representative(of party: Party) -> Party {
    guard !party.childAges.isEmpty else { return party }
    let ages = counted(party).childAges.map { age in ageThresholds.first { $0 >= age } ?? age }
    var representative = Party(adults: party.adults, childAges: ages)
    if boundsInfants {
      representative.uncountedInfants = party.uncountedInfants + party.size - representative.size
    }
    return representative
  }
}

extension Property.Lists {
  /// The ages after which some rule treats a child differently, ascending.
  var ageThresholds: [Int] {
    let seasonalBands = plans.flatMap(\.bySeason).flatMap { $0.childPrices ?? [] }
    let bands = plans.flatMap(\.childPrices) + seasonalBands
    var thresholds = Set(bands.map(\.maxAge) + [Limits.childAges.upperBound])
    for charge in charges {
      var ages = charge.terms.ages
      if case .amount(_, _, let ofAmount) = charge.terms.rate { ages = ofAmount }
      thresholds.insert(ages.min - 1)
      if let maxAge = ages.max { thresholds.insert(maxAge) }
    }
    return thresholds.sorted()
  }
}
