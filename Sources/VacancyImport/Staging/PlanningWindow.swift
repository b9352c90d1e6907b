import VacancyDomain

/// The 42 months of a property that an import works on at once.
///
/// One window holds the longest horizon, so what an import does to the stays on sale is seen all
/// together. A file with a century of dates takes several, and so still fits in memory.
struct PlanningWindow: Hashable {
  private static let length = 42

  let months: Range<Month>

  /// Windows lie end to end, and one of them starts two months before this month.
  init(holding month: Month, now: Instant) {
    let origin = now.utc.day.month - 2
    let remainder = (month.number - origin.number) % Self.length
    let monthsIntoWindow = remainder < 0 ? remainder + Self.length : remainder
    let start = month - monthsIntoWindow
    months = start..<start + Self.length
  }

  /// In order, each window that some spans touch, with the first to the last month that they touch.
  static func covering(_ spans: [Range<Month>], now: Instant) -> [(
    window: Self, months: Range<Month>
  )] {
    var touched: [Self: Range<Month>] = [:]
    for var span in spans {
      while !span.isEmpty {
        let window = PlanningWindow(holding: span.lowerBound, now: now)
        let part = span.clamped(to: window.months)
        touched[window] = part.widened(toHold: touched[window])
        span = part.upperBound..<span.upperBound
      }
    }
    let windows = touched.map { (window: $0.key, months: $0.value) }
    return windows.sorted { $0.months.lowerBound < $1.months.lowerBound }
  }
}

extension Range {
  /// The shortest range that holds both.
  func widened(toHold other: Range?) -> Range {
    guard let other else { return self }
    return Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}
