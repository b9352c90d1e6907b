/// The months that can be booked, indexed from 0, as a paging view wants them.
public struct MonthPages: RandomAccessCollection, Hashable, Sendable {
  private let origin: Month
  /// The number of pages.
  public let endIndex: Int

  init(firstDay: Day, lastDay: Day) {
    origin = firstDay.month
    endIndex = Swift.max(0, origin.distance(to: lastDay.month)) + 1
  }

  /// The first page's index, which is 0.
  public var startIndex: Int { 0 }

  /// The month of a page.
  public subscript(index: Int) -> Month { origin.advanced(by: index) }

  /// The page of `month`, if it has one.
  public func index(of month: Month) -> Int? {
    let index = origin.distance(to: month)
    return indices.contains(index) ? index : nil
  }

  /// The page nearest to `month`.
  func nearest(to month: Month) -> Month {
    let index = Swift.max(origin.distance(to: month), 0)
    return self[Swift.min(index, count - 1)]
  }
}
