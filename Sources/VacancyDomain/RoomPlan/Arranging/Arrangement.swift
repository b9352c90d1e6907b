/// Gives each stay of one room type one unit for its whole length, and moves few to do so.
///
/// Units and nights are plain numbers, and night 0 is tonight. The same input always gives the same
/// result. Each stay without a unit gets the first of these that works:
///
/// 1. A unit that is free as things are.
/// 2. A unit that swaps between pairs of units can clear. This cannot fail while every night has a
///    unit to spare and nothing is closed from a later night than tonight.
/// 3. A search, of bounded work.
package struct Arrangement {
  package struct Stay {
    package enum Standing {
      case movable
      /// It keeps its unit, or has none.
      case pinned
      /// The guest is at the desk. If not all fit, others go without.
      case urgent
    }

    /// Not empty. Those before tonight are of no account, but tell that the stay has begun.
    package var nights: Range<Int>
    /// Where it is now. Of two that overlap there, the earlier in the list keeps the unit.
    package var unit: Int?
    package var standing: Standing

    package init(nights: Range<Int>, unit: Int? = nil, standing: Standing = .movable) {
      self.nights = nights
      self.unit = unit
      self.standing = standing
    }
  }

  /// Nights on which a unit is not to be had, for a fixed stay or an outage. These may overlap.
  package typealias Closure = (unit: Int, nights: Range<Int>)

  /// The most steps that one arrangement spends on searching. A step is a look at one night of one
  /// unit.
  package static let searchSteps = 50_000_000

  /// For each stay.
  package let units: [Int?]
  /// Whether a stay was left without a unit although each of its nights has one to spare.
  package let hasGivenUp: Bool

  package init(of stays: [Stay], units unitCount: Int, closed: [Closure], searchSteps: Int) {
    var board = Board(stays, units: unitCount, closed: closed)
    let homeless = stays.indices.filter { board.units[$0] == nil }
    let waiting = homeless.filter { stays[$0].standing != .pinned }

    var leftOver = board.placeInOrderOfArrival(waiting)
    board.search(for: leftOver, steps: searchSteps)
    for stay in waiting where stays[stay].standing == .urgent && board.units[stay] == nil {
      let evicted = board.insist(on: stay) { stays[$0].standing != .urgent }
      leftOver += board.placeInOrderOfArrival(evicted)
    }

    units = board.units
    hasGivenUp =
      waiting.count < homeless.count
      || leftOver.contains { board.units[$0] == nil && board.hasRoomEachNight(for: $0) }
  }
}

extension Board {
  /// Returns the stays that neither fit nor could be swapped in.
  fileprivate mutating func placeInOrderOfArrival(_ stays: [Int]) -> [Int] {
    let ordered = stays.sorted { (spans[$0].lowerBound, $0) < (spans[$1].lowerBound, $1) }
    return ordered.filter { stay in
      defer { forgetMoves() }
      return !place(stay)
    }
  }

  /// Puts a stay where the least is in its way, and returns the stays that it turned out.
  fileprivate mutating func insist(on stay: Int, canEvict: (Int) -> Bool) -> [Int] {
    let choice = openUnits(for: stay).first { $0.inTheWay.allSatisfy(canEvict) }
    guard let choice else { return [] }
    for other in choice.inTheWay { move(other, to: nil) }
    move(stay, to: choice.unit)
    return choice.inTheWay
  }
}
