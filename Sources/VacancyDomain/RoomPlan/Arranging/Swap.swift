/// Two units exchange all their stays within some columns. No stay crosses either end of those, so
/// a swap never puts two stays in one unit.
struct Swap {
  let first: Int
  let second: Int
  let columns: Range<Int>
  /// Below zero if it takes stays home.
  let cost: Int
}

extension Board {
  /// The shortest swap that includes a column, or `nil` if either unit is closed within it.
  mutating func swap(between first: Int, and second: Int, at column: Int) -> Swap? {
    var start = column
    while isCrossed(before: start, in: first) || isCrossed(before: start, in: second) { start -= 1 }

    var end = start
    var total = 0
    repeat {
      steps += 2
      guard let there = cost(ofMovingArrivalAt: end, from: first, to: second),
        let back = cost(ofMovingArrivalAt: end, from: second, to: first)
      else { return nil }
      total += there + back
      end += 1
    } while isCrossed(before: end, in: first) || isCrossed(before: end, in: second)
    return Swap(first: first, second: second, columns: start..<end, cost: total)
  }

  mutating func make(_ swap: Swap) {
    let going = stays(in: swap.first, during: swap.columns) ?? []
    let coming = stays(in: swap.second, during: swap.columns) ?? []
    for stay in going { move(stay, to: nil) }
    for stay in coming { move(stay, to: swap.first) }
    for stay in going { move(stay, to: swap.second) }
    steps += 4 * swap.columns.count
  }

  /// Whether one stay has both a column and the one before it.
  private func isCrossed(before column: Int, in unit: Int) -> Bool {
    guard column > 0, column < columnCount else { return false }
    return self[unit, column] >= 0 && self[unit, column] == self[unit, column - 1]
  }

  /// 0 if no stay starts in the cell, and `nil` if the cell is closed.
  private func cost(ofMovingArrivalAt column: Int, from unit: Int, to other: Int) -> Int? {
    let cell = self[unit, column]
    if cell == Self.closed { return nil }
    guard cell != Self.empty, spans[cell].lowerBound == column else { return 0 }
    return cost(of: cell, in: other) - cost(of: cell, in: unit)
  }
}
