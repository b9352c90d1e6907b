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
    guard let parts = fixedNumbers(text, pattern: "dddd-dd") else { return nil }
    self.init(year: parts.0, month: parts.1)
  }

  package var year: Int { number / 12 }

  /// 1 for January.
  package var ordinal: Int { number % 12 + 1 }

  package var firstDay: Day {
    let (year, sinceMarch) = (number - 2).quotientAndRemainder(dividingBy: 12)
    return Day(number: 365 * year + year / 4 - year / 100 + year / 400 + (153 * sinceMarch + 2) / 5 - 719_468)
  }

  package var days: Range<Day> { firstDay..<(self + 1).firstDay }
  package var dayCount: Int { (self + 1).firstDay - firstDay }

  @inlinable package func distance(to other: Month) -> Int { other.number - number }
  @inlinable package func advanced(by months: Int) -> Month { Month(number: number + months) }
  @inlinable package static func == (left: Month, right: Month) -> Bool { left.number == right.number }
  @inlinable package static func < (left: Month, right: Month) -> Bool { left.number < right.number }
  @inlinable package static func + (month: Month, months: Int) -> Month { Month(number: month.number + months) }
  @inlinable package static func - (month: Month, months: Int) -> Month { Month(number: month.number - months) }
}

extension Month: CustomStringConvertible {
  package var description: String { "\(padded(year, to: 4))-\(padded(ordinal, to: 2))" }
}
