/// What a calendar says of one day.
package struct CalendarDay: Sendable {
  package enum Status: String, Sendable {
    case past, closed, open
    case soldOut = "sold_out"
  }

  package let day: Day
  package let label: String?
  /// Describes the night.
  package fileprivate(set) var status = Status.closed
  package fileprivate(set) var roomsLeft = 0
  /// Exactly the lengths that can be booked from this day.
  package fileprivate(set) var lengths = StayLengths.none
  /// Whether some bookable stay ends on this day.
  package fileprivate(set) var endsAStay = false
  package fileprivate(set) var from: PricedStay?
}

/// Months of days, as one party, or a combination of parties, can book them.
package struct MonthView: Sendable {
  package let layouts: [MonthLayout]
  private let shown: Range<Day>
  private var days: [CalendarDay] = []

  package subscript(day: Day) -> CalendarDay { days[day - shown.lowerBound] }

  /// Takes grids that hold the shape's `monthsRead`.
  package init(
    _ shape: CalendarShape, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) {
    self.init(shape, for: criteria, in: grids, clock: clock) {}
  }

  /// The same, calling `checkpoint` between days, which can stop the work by throwing.
  package init(
    _ shape: CalendarShape, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock,
    checkpoint: () throws -> Void
  ) rethrows {
    layouts = shape.layouts(clock)
    shown = shape.daysShown(clock)
    days.reserveCapacity(shown.count)
    for month in shown.months {
      let rates = grids[month].rates
      let first = month.firstDay
      for day in month.days.clamped(to: shown) {
        let status: CalendarDay.Status = day < clock.firstDay ? .past : .closed
        days.append(CalendarDay(day: day, label: rates.label(day: day - first), status: status))
      }
    }

    let nights = shape.nightsInReach(of: shown, clock)
    let counted = shape.nights.map(StayLengths.init(only:)) ?? .all
    if criteria.parties.isEmpty {
      let finder = Availability(grids, nights: nights, for: criteria, clock: clock)
      try addStays(from: nights, among: counted, in: finder, checkpoint: checkpoint)
    } else {
      let finder = CombinationFinder(grids, nights: nights, for: criteria, clock: clock)
      try addStays(from: nights, among: counted, in: finder, checkpoint: checkpoint)
    }
  }

  /// Days before those shown count too, since their stays may end on a day that is.
  private mutating func addStays(
    from arrivals: Range<Day>, among counted: StayLengths, in finder: consuming some StayFinder,
    checkpoint: () throws -> Void
  ) rethrows {
    // Bit n is set if a stay from an earlier day ends n days after the one at hand.
    var departures: UInt32 = 0
    let start = min(arrivals.lowerBound, shown.lowerBound)
    for day in start..<shown.upperBound {
      try checkpoint()
      departures >>= 1
      let index = day - shown.lowerBound
      let isShown = index >= 0
      if isShown { days[index].endsAStay = departures & 1 != 0 }
      guard arrivals.contains(day) else { continue }
      let lengths = finder.lengths(from: day) & counted
      departures |= lengths.bits
      guard isShown else { continue }
      let night = finder.status(of: day)
      days[index].lengths = lengths
      days[index].from = finder.leadingStay(from: day, among: lengths)
      days[index].status = night.status
      days[index].roomsLeft = night.roomsLeft
    }
  }
}
