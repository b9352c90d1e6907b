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
    var search = CombinationSearch(for: stay, shortlists: shortlists, among: lodgings)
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
    let floors = lodgings.indices.map { index in
      parties[party].nightlyFloor(of: lodgings[index].candidates, for: stay)
    }
    var queue = LodgingQueue(floors: consume floors)
    while let index = queue.next(upTo: toBeat?.nightlyCeiling) {
      let candidates = lodgings[index].candidates
      let priced = parties[party].cheapest(
        of: candidates, from: stay.checkIn, among: length, beating: toBeat)
      guard let priced else { continue }
      let roomsLeft = lodgings[index].free.least(on: lodgings[index].nightsTaken(by: stay))
      let position = choices.firstIndex { priced.isBetter(than: $0.priced) } ?? choices.count
      let choice = Choice(
        priced: priced, room: lodgings[index].room, lodging: index, roomsLeft: roomsLeft)
      choices.insert(choice, at: position)

      guard let last = choices.indexOfLastNeeded(toLodge: parties.count) else { continue }
      toBeat = choices[last].priced
      choices.removeSubrange((last + 1)...)
    }
    return choices
  }
}

/// Gives each lodging that may be cheap enough once, by its index.
private struct LodgingQueue {
  /// The least that each costs by the night. Infinite once it has been given.
  private var floors: [Double]
  private var position = 0

  init(floors: consuming [Double]) { self.floors = floors }

  /// The likeliest come first, so that there is soon a low ceiling. After that, any order will do.
  mutating func next(upTo ceiling: Double?) -> Int? {
    let index: Int?
    if let ceiling {
      while position < floors.count, floors[position] > ceiling { position += 1 }
      index = position < floors.count ? position : nil
    } else {
      index = floors.indices.min { floors[$0] < floors[$1] }
    }
    guard let index, floors[index].isFinite else { return nil }
    floors[index] = .infinity
    return index
  }
}

extension [Choice] {
  /// The first choice with which there are rooms for so many parties, if there ever are.
  fileprivate func indexOfLastNeeded(toLodge partyCount: Int) -> Int? {
    var rooms = 0
    for index in indices {
      // The lodgings of one room type may be the same rooms, so only the largest is sure.
      var counted = 0
      for earlier in 0..<index where self[earlier].room == self[index].room {
        counted = Swift.max(counted, self[earlier].roomsLeft)
      }
      rooms += Swift.max(0, self[index].roomsLeft - counted)
      if rooms >= partyCount { return index }
    }
    return nil
  }
}

/// A product that one party could take.
private struct Choice {
  let priced: PricedStay
  let room: Int
  /// An index into the finder's lodgings.
  let lodging: Int
  let roomsLeft: Int
}

/// Tries each way to give every party one of its choices. There are at most five parties with five
/// room types each.
private struct CombinationSearch {
  private let stay: Stay
  private let lodgings: [CombinationFinder.Lodging]
  private let shortlists: [[Choice]]
  /// Those of the parties lodged so far.
  private var chosen: [Choice] = []
  private(set) var best: (choices: [Choice], total: Money)?

  init(for stay: Stay, shortlists: [[Choice]], among lodgings: [CombinationFinder.Lodging]) {
    self.stay = stay
    self.lodgings = lodgings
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
      // The choices come cheapest first, so if this one is too dear, so are the rest.
      let leastInAll = total + choice.priced.total + leastOfLater
      if let bestTotal = best?.total, leastInAll > bestTotal { return }
      let taken = chosen.count { $0.lodging == choice.lodging }
      guard taken < choice.roomsLeft else { continue }
      chosen.append(choice)
      if lodgings.haveSharedRooms(for: chosen.lazy.map { $0.lodging }, stay) {
        lodgeNextParty(total: total + choice.priced.total)
      }
      chosen.removeLast()
    }
  }

  private func improvesOnBest(total: Money) -> Bool {
    guard let best else { return true }
    guard total == best.total else { return total < best.total }
    return chosen.lexicographicallyPrecedes(best.choices) { $0.priced.product < $1.priced.product }
  }
}
