/// A stay of one length, which may start on any of several days.
package struct FlexibleStay: Hashable, Sendable {
  /// How many days either way a guest may let a stay move.
  package static let allowedFlex = 0...7

  private let arrivals: Range<Day>
  private let arrivalDays: Weekdays
  private let length: Int

  /// A stay that may move by up to `flex` days either way.
  package init(_ stay: Stay, flex: Int = 0) {
    arrivals = stay.checkIn - flex..<stay.checkIn + (flex + 1)
    arrivalDays = .all
    length = stay.length
  }

  /// A stay that starts in a month, and may end in the next. `nights` must be among `Stay.allowedNights`.
  package init(month: Month, nights: Int, arrivalDays: Weekdays = .all) {
    arrivals = month.days
    self.arrivalDays = arrivalDays
    length = nights
  }

  /// The days whose grids it reads, or `nil` if none of its stays is within the horizon.
  package func daysRead(by clock: PropertyClock) -> Range<Day>? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    return clock.daysRead(around: nights(from: checkIns))
  }

  /// The offer with the lowest total, and the earliest of equals, unless that is above `ceiling`.
  package func cheapest(upTo ceiling: Money?, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> PricedStay?
  {
    guard let checkIns = checkIns(within: clock) else { return nil }
    var availability = Availability(grids, nights: nights(from: checkIns), for: criteria, clock: clock)
    var best: PricedStay?
    var ceiling = ceiling
    for checkIn in checkIns where arrivalDays.contains(checkIn) {
      guard let offer = availability.cheapest(for: Stay(checkIn: checkIn, length: length), upTo: ceiling) else {
        continue
      }
      best = offer
      // A later stay must be cheaper to take its place.
      ceiling = offer.total - 1
    }
    return best
  }

  private func checkIns(within clock: PropertyClock) -> ClosedRange<Day>? {
    let first = max(arrivals.lowerBound, clock.firstDay)
    let last = min(arrivals.upperBound - 1, clock.lastDay - length)
    return first <= last ? first...last : nil
  }

  private func nights(from checkIns: ClosedRange<Day>) -> Range<Day> {
    checkIns.lowerBound..<checkIns.upperBound + length
  }
}
