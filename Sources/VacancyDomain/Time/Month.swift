/// A calendar month.
package struct Month: Hashable, Strideable, Sendable {
  package static let maxDays = 31

  /// Months since January of year 0.
  package let number: Int

  @inlinable package init(number: Int) { self.number = number }

  package init?(year: Int, month: Int) {
    guard Day.years.contains(year), (1...12).contains(month) else { return nil }
    number = 12 * year + month - 1
  }

  /// Reads `YYYY-MM` and nothing else.
  package init?(_ text: some StringProtocol) {
    guard let (year, month, _) = fixedNumbers(text, pattern: "dddd-dd") else { return nil }
    self.init(year: year, month: month)
  }

  package var year: Int { number / 12 }

  /// 1 for January.
  package var ordinal: Int { number % 12 + 1 }

  package var firstDay: Day {
    // The years here start in March, so that a leap day comes last. Day 0 is 719,468 days after
    // March of year 0.
    let (year, monthsSinceMarch) = (number - 2).quotientAndRemainder(dividingBy: 12)
    let leapDays = year / 4 - year / 100 + year / 400
    let daysSinceMarch = (153 * monthsSinceMarch + 2) / 5
    return Day(number: 365 * year + leapDays + daysSinceMarch - 719_468)
  }

  package var days: Range<Day> { firstDay..<(self + 1).firstDay }
  package var dayCount: Int { (self + 1).firstDay - firstDay }

  @inlinable package func distance(to other: Month) -> Int { other.number - number }
  @inlinable package func advanced(by months: Int) -> Month { Month(number: number + months) }
  @inlinable package static func == (left: Month, right: Month) -> Bool {
    left.number == right.number
  }
  @inlinable package static func < (left: Month, right: Month) -> Bool {
    left.number < right.number
  }
  @inlinable package static func + (month: Month, months: Int) -> Month {
    Month(number: month.number + months)
  }
  @inlinable package static func - (month: Month, months: Int) -> Month {
    Month(number: month.number - months)
  }
}

extension Month: CustomStringConvertible {
  package var description: String { "\(padded(year, to: 4))-\(padded(ordinal, to: 2))" }
}
