/// A date that comes every year, such as 24 December.
package struct DayOfYear: Hashable, Comparable, Sendable, CustomStringConvertible {
  private let month: Int
  private let day: Int

  package init(_ date: Day) {
    let parts = date.parts
    month = parts.month
    day = parts.day
  }

  /// Reads `MM-DD` and nothing else.
  package init?(_ text: String) {
    // 2000 was a leap year, so 02-29 is let in.
    guard let date = Day("2000-" + text) else { return nil }
    self.init(date)
  }

  package var description: String { "\(padded(month, to: 2))-\(padded(day, to: 2))" }

  package static func < (left: DayOfYear, right: DayOfYear) -> Bool {
    (left.month, left.day) < (right.month, right.day)
  }
}
