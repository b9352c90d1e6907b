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

  private func layout(_ offset: Int, _ clock: PropertyClock) -> MonthLayout {
    MonthLayout((month ?? clock.today.month) + offset, weekStart: weekStart, padding: padding)
  }

  fileprivate func layouts(_ clock: PropertyClock) -> [MonthLayout] { (0..<months).map { layout($0, clock) } }

  fileprivate func shown(_ clock: PropertyClock) -> Range<Day> {
    layout(0, clock).days.lowerBound..<layout(months - 1, clock).days.upperBound
  }

  /// The nights on sale that a stay can take in if it starts or ends on a day shown.
  fileprivate func nightsRead(around shown: Range<Day>, _ clock: PropertyClock) -> Range<Day> {
    let reach = nights ?? Stay.maxNights
    let start = max(shown.lowerBound - reach, clock.firstDay)
    return start..<max(start, min(shown.upperBound + reach, clock.lastDay))
  }

  /// The months that the view reads.
  package func monthsRead(_ clock: PropertyClock) -> Range<Month> {
    let shown = shown(clock)
    let read = nightsRead(around: shown, clock)
    return (read.isEmpty ? shown : min(shown.lowerBound, read.lowerBound)..<max(shown.upperBound, read.upperBound))
      .months
  }
}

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

/// Months of days, as one party can book them.
package struct MonthView: Sendable {
  package let layouts: [MonthLayout]
  private var days: [CalendarDay] = []
  private let firstShown: Day

  package subscript(day: Day) -> CalendarDay { days[day - firstShown] }

  package init(_ shape: CalendarShape, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock) {
    let shown = shape.shown(clock)
    layouts = shape.layouts(clock)
    firstShown = shown.lowerBound
    days.reserveCapacity(shown.count)
    for month in shown.months {
      let (rates, first) = (grids[month].rates, month.firstDay)
      for day in month.days.clamped(to: shown) {
        let status: CalendarDay.Status = day < clock.firstDay ? .past : .closed
        days.append(CalendarDay(day: day, label: rates.label(day: day - first), status: status))
      }
    }

    var availability = Availability(grids, nights: shape.nightsRead(around: shown, clock), for: selection, clock: clock)
    let counted = shape.nights.map { StayLengths(from: $0, through: $0) } ?? .all
    for day in availability.nights where day < shown.upperBound {
      var lengths = StayLengths.none
      for product in availability.products { lengths = lengths | availability[product.index, day].lengths }
      lengths = lengths & counted
      for length in lengths where shown.contains(day + length) { days[day + length - firstShown].endsAStay = true }
      guard day >= firstShown else { continue }
      let index = day - firstShown
      days[index].lengths = lengths
      days[index].from = availability.cheapest(from: day, among: counted)
      (days[index].status, days[index].roomsLeft) = availability.status(of: day)
    }
  }
}

extension Availability {
  fileprivate func status(of night: Day) -> (CalendarDay.Status, roomsLeft: Int) {
    let (rooms, day) = (grids[night.month].rooms, night.indexInMonth)
    var lastRoomOnSale: Int?
    var roomsLeft = 0
    for product in products where product.room != lastRoomOnSale && self[product.index, night].isOnSale {
      lastRoomOnSale = product.room
      let free = rooms.free(room: product.room, day: day)
      if free >= selection.rooms { roomsLeft += free }
    }
    return (roomsLeft > 0 ? .open : lastRoomOnSale == nil ? .closed : .soldOut, roomsLeft)
  }
}
