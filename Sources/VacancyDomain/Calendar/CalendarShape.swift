/// Which months a calendar shows, and how.
package struct CalendarShape: Hashable, Sendable {
  package static let allowedMonths: ClosedRange<Int> = 1...13

  /// `nil` for today's.
  package var month: Month?
  package var months = 1
  /// The one length of stay that counts, if only one does.
  package var nights: Int?
  package var weekStart = Weekday.monday
  package var padding = MonthLayout.Padding.none

  package init() {}

  /// The months that the view reads.
  package func monthsRead(_ clock: PropertyClock) -> Range<Month> {
    let shown = daysShown(clock)
    let read = clock.daysRead(around: nightsInReach(of: shown, clock))
    guard !read.isEmpty else { return shown.months }
    let days = min(shown.lowerBound, read.lowerBound)..<max(shown.upperBound, read.upperBound)
    return days.months
  }

  func layouts(_ clock: PropertyClock) -> [MonthLayout] { (0..<months).map { layout($0, clock) } }

  func daysShown(_ clock: PropertyClock) -> Range<Day> {
    let first = layout(0, clock)
    let last = layout(months - 1, clock)
    return first.days.lowerBound..<last.days.upperBound
  }

  /// The nights on sale that a stay can take in if it starts or ends on a day shown.
  func nightsInReach(of shown: Range<Day>, _ clock: PropertyClock) -> Range<Day> {
    let reach = nights ?? Stay.maxNights
    let start = max(shown.lowerBound - reach, clock.firstDay)
    let end = min(shown.upperBound + reach, clock.lastDay)
    return start..<max(start, end)
  }

  private func layout(_ offset: Int, _ clock: PropertyClock) -> MonthLayout {
    let first = month ?? clock.today.month
    return MonthLayout(first + offset, weekStart: weekStart, padding: padding)
  }
}
