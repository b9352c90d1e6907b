/// Where a month's days fall in rows of seven.
package struct MonthLayout: Hashable, Sendable {
  package enum Padding: String, CaseIterable, Sendable {
    case none, weeks
    case sixWeeks = "six_weeks"
  }

  package enum Position: String, Sendable { case previous, current, next }

  package let month: Month
  /// The column of the 1st.
  package let leadingDays: Int
  /// The rows that the month itself needs.
  package let weeks: Int
  /// The days shown, padding included.
  package let days: Range<Day>

  package init(_ month: Month, weekStart: Weekday, padding: Padding) {
    self.month = month
    leadingDays = (month.firstDay.weekday.index - weekStart.index + 7) % 7
    weeks = (leadingDays + month.dayCount + 6) / 7
    let corner = month.firstDay - leadingDays
    days =
      switch padding {
      case .none: month.days
      case .weeks: corner..<corner + 7 * weeks
      case .sixWeeks: corner..<corner + 7 * 6
      }
  }

  package func position(of day: Day) -> Position {
    if day < month.firstDay { return .previous }
    return day < (month + 1).firstDay ? .current : .next
  }
}
