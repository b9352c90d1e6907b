/// With units closed ahead, arranging is NP-complete. So this is a local search, which may miss an
/// arrangement, but which passes only through right ones.
extension Board {
  /// A small house has few ways to be arranged, and they are soon tried.
  private static let stepsForEachCell = 10_000
  /// How far to either side of a stay others are stirred, in columns.
  private static let stirringReach = 8

  /// Places those of some stays that it can, within a number of steps for them all.
  mutating func search(for stays: [Int], steps allowed: Int) {
    guard allowed > 0, !stays.isEmpty else { return }
    let lastStep = steps + allowed
    let forEach = min(allowed / 2, Self.stepsForEachCell * unitCount * spans.count)
    var dice = Dice()
    for stay in stays where steps < lastStep && hasRoomEachNight(for: stay) {
      guard !openUnits(for: stay).isEmpty else { continue }
      forgetMoves()
      if wander(toPlace: stay, until: min(lastStep, steps + forEach), &dice) {
        sendHome()
      } else {
        takeBack(to: 0)
      }
    }
  }

  /// Puts a stay in, turns out whoever is in its way, and goes on with those.
  private mutating func wander(toPlace first: Int, until lastStep: Int, _ dice: inout Dice) -> Bool
  {
    var waiting = [first]
    while !waiting.isEmpty {
      guard steps < lastStep else { return false }
      let stay = waiting.remove(at: dice.roll(waiting.count))
      if place(stay) { continue }
      stir(around: stay, &dice)

      let open = openUnits(for: stay)
      let fewest = open.filter { $0.inTheWay.count <= 1 }
      guard !fewest.isEmpty || waiting.isEmpty && dice.roll(8) == 0 else {
        waiting.append(stay)
        continue
      }
      let choices = fewest.isEmpty ? open : fewest
      let choice = choices[dice.roll(choices.count)]
      for other in choice.inTheWay { move(other, to: nil) }
      move(stay, to: choice.unit)
      waiting += choice.inTheWay
    }
    return true
  }

  /// Makes swaps at random, so that the next try meets another arrangement.
  private mutating func stir(around stay: Int, _ dice: inout Dice) {
    let span = spans[stay]
    let reach = span.lowerBound - Self.stirringReach..<span.upperBound + Self.stirringReach
    let columns = reach.clamped(to: 0..<columnCount)
    for _ in 0..<2 * unitCount {
      let first = dice.roll(unitCount)
      let second = dice.roll(unitCount)
      let column = columns.lowerBound + dice.roll(columns.count)
      guard first != second, let swap = swap(between: first, and: second, at: column) else {
        continue
      }
      make(swap)
    }
  }

  /// Takes back the moves that turned out not to be needed, as far as swaps can.
  private mutating func sendHome() {
    var hasImproved = true
    while hasImproved {
      hasImproved = false
      for stay in spans.indices {
        guard let home = homes[stay], let unit = units[stay], unit != home,
          let swap = swap(between: unit, and: home, at: spans[stay].lowerBound), swap.cost < 0
        else { continue }
        make(swap)
        hasImproved = true
      }
    }
  }
}

/// Gives the same numbers every time, so that an arrangement depends on its input alone.
private struct Dice {
  private var state: UInt64 = 0

  /// A number from 0 up to, and without, `sides`. The constants are Knuth's, from MMIX.
  mutating func roll(_ sides: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % sides
  }
}
