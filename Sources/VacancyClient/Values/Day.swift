import Foundation

/// A plain date at the property, with no time and no zone.
public struct Day: Hashable, Strideable, Sendable, LosslessStringConvertible, Codable {
  private static let secondsPerDay: Double = 86_400
  private static let gregorian: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    return calendar
  }()

  /// Days since 1970-01-01.
  private let number: Int

  private init(number: Int) {
    self.number = number
  }

  init(firstOf month: Month) {
    let date =
      Self.gregorian.date(from: DateComponents(year: month.year, month: month.number))
      ?? .distantFuture
    self.init(date, in: .gmt)
  }

  /// The day that a clock in `zone` shows at `date`.
  public init(_ date: Date, in zone: TimeZone) {
    let local = date.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: date))
    self.init(number: Int((local / Self.secondsPerDay).rounded(.down)))
  }

  /// Reads `YYYY-MM-DD`, and nothing else.
  public init?(_ text: String) {
    guard let month = Month(String(text.prefix(7))), let day = Int(text.suffix(2)) else {
      return nil
    }
    self = month.firstDay.advanced(by: day - 1)
    // Only a real day in exactly this form is spelled the same way back.
    guard description == text else { return nil }
  }

  /// Its midnight in UTC. Format it in that zone, or the device's zone will shift the day.
  public var utcDate: Date { Date(timeIntervalSince1970: Double(number) * Self.secondsPerDay) }

  /// The month that it is in.
  public var month: Month {
    let parts = Self.gregorian.dateComponents([.year, .month], from: utcDate)
    return Month(count: (parts.year ?? 0) * 12 + (parts.month ?? 1) - 1)
  }

  /// Its number in its month, from 1 to 31.
  public var dayOfMonth: Int { Self.gregorian.component(.day, from: utcDate) }

  /// Its day of the week.
  public var weekday: Weekday {
    // Day 0 was a Thursday, and the remainder of an earlier day is negative.
    let daysSinceThursday = (number % 7 + 7) % 7
    return Weekday.allCases[(Weekday.thursday.index + daysSinceThursday) % 7]
  }

  /// The day as `YYYY-MM-DD`.
  public var description: String { "\(month)-" + String(format: "%02d", dayOfMonth) }

  /// The day so many days later, or earlier if `days` is negative.
  public func advanced(by days: Int) -> Day { Day(number: number + days) }

  /// How many days later `other` is.
  public func distance(to other: Day) -> Int { other.number - number }

  /// Whether they are the same day.
  public static func == (left: Day, right: Day) -> Bool { left.number == right.number }
}

/// A day of the week.
public enum Weekday: String, CaseIterable, Sendable {
  /// Monday.
  case monday
  /// Tuesday.
  case tuesday
  /// Wednesday.
  case wednesday
  /// Thursday.
  case thursday
  /// Friday.
  case friday
  /// Saturday.
  case saturday
  /// Sunday.
  case sunday

  /// From 0 for Monday.
  fileprivate var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }

  /// Its column, from 0, in a week that starts on `start`.
  public func column(inWeekFrom start: Weekday) -> Int {
    (index - start.index + 7) % 7
  }
}
