/// Some days of one month, by their indices in it. There is room for one more after a month's last.
struct DayMask: Equatable, Sendable {
  var bits: UInt32 = 0

  @inline(__always)
  func contains(_ day: Int) -> Bool { bit(day) != 0 }

  /// 1 for a day that it has and 0 for any other, for loops that cannot afford a branch.
  @inline(__always)
  func bit(_ day: Int) -> UInt32 { bits &>> UInt32(truncatingIfNeeded: day) & 1 }

  @inline(__always)
  mutating func insert(_ day: Int) { bits |= 1 &<< UInt32(truncatingIfNeeded: day) }
}

extension Range<Int> {
  /// Where these days of a month lie in a table that has a row for each of several things.
  @inline(__always)
  func inRow(_ row: Int) -> Range<Int> {
    let start = row &* Month.maxDays
    return (start &+ lowerBound)..<(start &+ upperBound)
  }
}
