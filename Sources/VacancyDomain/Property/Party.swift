/// The guests of one room.
package struct Party: Hashable, Sendable {
  /// The adults of a party that does not say.
  package static let usualAdults = 2

  package let adults: Int
  /// Oldest first.
  package let childAges: [Int]

  package init(adults: Int, childAges: [Int] = []) {
    self.adults = adults
    self.childAges = childAges.sorted(by: >)
  }

  package var size: Int { adults + childAges.count }

  /// The guests who are at least this old.
  func guests(from minAge: Int) -> Int { adults + childAges.count { $0 >= minAge } }
}

extension Property {
  /// The party as every rule sees it: without its infants.
  package func counted(_ party: Party) -> Party {
    guard let infantMaxAge = policy.infantMaxAge, !party.childAges.isEmpty else { return party }
    return Party(adults: party.adults, childAges: party.childAges.filter { $0 > infantMaxAge })
  }

  /// The one party that stands for all those that this property's rules cannot tell apart.
  package func representative(of party: Party) -> Party {
    guard !party.childAges.isEmpty else { return party }
    let ages = counted(party).childAges.map { age in ageThresholds.first { $0 >= age } ?? age }
    return Party(adults: party.adults, childAges: ages)
  }
}
