extension CombinationFinder {
  /// Of equal totals, the one whose products come first, party by party.
  mutating func cheapestCombination(for stay: Stay) -> Combination? {
    var shortlists: [[Choice]] = []
    shortlists.reserveCapacity(parties.count)
    for party in parties.indices {
      let choices = shortlist(for: party, stay)
      guard !choices.isEmpty else { return nil }
      shortlists.append(choices)
    }
    var search = CombinationSearch(shortlists: shortlists)
    search.lodgeNextParty(total: 0)
    return search.best.map { best in Combination(rooms: best.choices.map(\.priced)) }
  }

  /// A party's best product in each of its cheapest room types, best first.
  ///
  /// The list ends once those types have as many rooms as there are parties. The others cannot take
  /// them all, so no dearer type is ever needed, and most products are ruled out without being
  /// priced.
  private mutating func shortlist(for party: Int, _ stay: Stay) -> [Choice] {
    var choices: [Choice] = []
    var toBeat: PricedStay?
    let length = StayLengths(only: stay.length)
    var floors = lodgings.indices.map {
      parties[party].nightlyFloor(of: lodgings[$0].candidates, for: stay)
    }
    var next = 0
    // The likeliest come first, so that the list soon ends at a low price. After that, any order
    // will do.
    func nextLodging() -> Int? {
      guard let ceiling = toBeat?.nightlyCeiling else {
        return floors.indices.min { floors[$0] < floors[$1] }.flatMap {
          floors[$0].isFinite ? $0 : nil
        }
      }
      while next < floors.count, floors[next] > ceiling { next += 1 }
      return next < floors.count ? next : nil
    }
    while let index = nextLodging() {
      floors[index] = .infinity
      let candidates = lodgings[index].candidates
      guard
        let priced = parties[party].cheapest(
          of: candidates, from: stay.checkIn, among: length, beating: toBeat)
      else { continue }
      let roomsLeft = lodgings[index].free.least(on: lodgings[index].nightsTaken(by: stay))
      let position = choices.firstIndex { priced.isBetter(than: $0.priced) } ?? choices.count
      choices.insert(Choice(priced: priced, lodging: index, roomsLeft: roomsLeft), at: position)

      var rooms = 0
      for (rank, choice) in choices.enumerated() {
        rooms += choice.roomsLeft
        guard rooms >= parties.count else { continue }
        toBeat = choice.priced
        choices.removeSubrange((rank + 1)...)
        break
      }
    }
    return choices
  }
}

/// A product that one party could take.
private struct Choice {
  let priced: PricedStay
  /// An index into the finder's lodgings.
  let lodging: Int
  let roomsLeft: Int
}

/// Tries each way to give every party one of its choices. There are at most five parties with five
/// choices each.
private struct CombinationSearch {
  private let shortlists: [[Choice]]
  /// Those of the parties lodged so far.
  private var chosen: [Choice] = []
  private(set) var best: (choices: [Choice], total: Money)?

  init(shortlists: [[Choice]]) {
    self.shortlists = shortlists
    chosen.reserveCapacity(shortlists.count)
  }

  /// `total` is what the parties lodged so far pay.
  mutating func lodgeNextParty(total: Money) {
    guard chosen.count < shortlists.count else {
      if improvesOnBest(total: total) { best = (chosen, total) }
      return
    }
    let leastOfLater = shortlists[(chosen.count + 1)...].reduce(0) { sum, choices in
      sum + choices[0].priced.total
    }
    for choice in shortlists[chosen.count] {
      if let bestTotal = best?.total, total + choice.priced.total + leastOfLater > bestTotal {
        return
      }
      let taken = chosen.count { $0.lodging == choice.lodging }
      guard taken < choice.roomsLeft else { continue }
      chosen.append(choice)
      lodgeNextParty(total: total + choice.priced.total)
      chosen.removeLast()
    }
  }

  private func improvesOnBest(total: Money) -> Bool {
    guard let best else { return true }
    guard total == best.total else { return total < best.total }
    return chosen.lexicographicallyPrecedes(best.choices) { $0.priced.product < $1.priced.product }
  }
}
