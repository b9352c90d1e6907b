import Foundation

/// A month of a year.
public struct Month: Hashable, Strideable, Sendable, LosslessStringConvertible, Codable {
  /// Months since the year 0.
  private let count: Int

  init(count: Int) {
    self.count = count
  }

  /// Reads `YYYY-MM`, and nothing else.
  public init?(_ text: String) {
    // Foundation's calendar is Julian before 1582.
    guard let year = Int(text.prefix(4)), year >= 1600, let number = Int(text.suffix(2)) else {
      return nil
    }
    self.init(count: year * 12 + number - 1)
    guard description == text else { return nil }
  }

  /// Its year, such as 2027.
  public var year: Int { count / 12 }

  /// Its number, from 1 for January to 12.
  public var number: Int { count % 12 + 1 }

  /// Its first day.
  public var firstDay: Day { Day(firstOf: self) }

  /// All its days.
  public var days: Range<Day> { firstDay..<advanced(by: 1).firstDay }

  /// The month as `YYYY-MM`.
  public var description: String { String(format: "%04d-%02d", year, number) }

  /// The month so many months later, or earlier if `months` is negative.
  public func advanced(by months: Int) -> Month { Month(count: count + months) }

  /// How many months later `other` is.
  public func distance(to other: Month) -> Int { other.count - count }

  /// Whether they are the same month.
  public static func == (left: Month, right: Month) -> Bool { left.count == right.count }
}
