/// A plain date at a property, with no time and no zone.
package struct Day: Hashable, Strideable, Sendable {
  /// The years that a day can be written in. Every day near one of them still has four digits.
  package static let years: ClosedRange<Int> = 1900...2999

  /// Days since 1 January 1970.
  package let number: Int

  @inlinable package init(number: Int) { self.number = number }

  package init?(year: Int, month: Int, day: Int) {
    guard let month = Month(year: year, month: month), day >= 1, day <= month.dayCount else {
      return nil
    }
    self = month.firstDay + (day - 1)
  }

  /// Reads `YYYY-MM-DD` and nothing else.
  package init?(_ text: some StringProtocol) {
    guard let (year, month, day) = fixedNumbers(text, pattern: "dddd-dd-dd") else { return nil }
    self.init(year: year, month: month, day: day)
  }

  /// The Gregorian date, counted in years that start in March so that a leap day comes last.
  package var parts: (year: Int, month: Int, day: Int) {
    // 400 years have 146,097 days, 4 years have 1,461, and the 5 months from March have 153.
    // Nothing here is negative or near overflowing, and dividing without a sign is quicker.
    let sinceYearZero = UInt32(truncatingIfNeeded: number &+ 719_468)
    let century = (4 &* sinceYearZero &+ 3) / 146_097
    let inCentury = sinceYearZero &- 146_097 &* century / 4
    let yearInCentury = (4 &* inCentury &+ 3) / 1461
    let inYear = inCentury &- 1461 &* yearInCentury / 4
    let sinceMarch = (5 &* inYear &+ 2) / 153
    let day = Int(inYear &- (153 &* sinceMarch &+ 2) / 5 &+ 1)
    let year = Int(100 &* century &+ yearInCentury)
    let month = Int(sinceMarch)
    return month < 10 ? (year, month + 3, day) : (year + 1, month - 9, day)
  }

  package var month: Month {
    let (year, month, _) = parts
    return Month(number: 12 * year + month - 1)
  }

  /// The day's index in its month, from 0.
  package var indexInMonth: Int { parts.day - 1 }

  package var weekday: Weekday { Weekday.allCases[weekdayIndex] }

  /// 0 for Monday. Day 0 was a Thursday.
  package var weekdayIndex: Int { ((number + 3) % 7 + 7) % 7 }

  @inlinable package func distance(to other: Day) -> Int { other.number - number }
  @inlinable package func advanced(by days: Int) -> Day { Day(number: number + days) }
  @inlinable package static func == (left: Day, right: Day) -> Bool { left.number == right.number }
  @inlinable package static func < (left: Day, right: Day) -> Bool { left.number < right.number }
  @inlinable package static func + (day: Day, days: Int) -> Day { Day(number: day.number + days) }
  @inlinable package static func - (day: Day, days: Int) -> Day { Day(number: day.number - days) }
  @inlinable package static func - (later: Day, earlier: Day) -> Int {
    later.number - earlier.number
  }
}

extension Day: CustomStringConvertible {
  package var description: String { "\(month)-\(padded(parts.day, to: 2))" }
}

extension Range<Day> {
  /// The months that these days fall in.
  package var months: Range<Month> {
    isEmpty ? lowerBound.month..<lowerBound.month : lowerBound.month..<(upperBound - 1).month + 1
  }
}

extension Sequence<Day> {
  /// Ascending days, folded into runs of consecutive ones.
  package var runs: [ClosedRange<Day>] {
    reduce(into: []) { runs, day in
      if let last = runs.last, last.upperBound + 1 == day {
        runs[runs.count - 1] = last.lowerBound...day
      } else {
        runs.append(day...day)
      }
    }
  }
}
