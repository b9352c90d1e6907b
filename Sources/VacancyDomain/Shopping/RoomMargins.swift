/// How far around a stay its rules read the rooms free: for its turnover nights, and to tell
/// whether it fills a gap.
struct RoomMargins: Hashable, Sendable {
  private var before = 0
  private var after = 0

  /// The widest that any of these room types needs.
  init(_ rooms: some Sequence<RoomType>) {
    for room in rooms {
      let gapEdge = room.gapMinNights == nil ? 0 : 1
      before = max(before, gapEdge)
      after = max(after, room.turnoverNights + gapEdge)
    }
  }

  var isEmpty: Bool { before == 0 && after == 0 }

  func widen(_ days: Range<Day>) -> Range<Day> {
    days.isEmpty ? days : (days.lowerBound - before)..<(days.upperBound + after)
  }
}

extension Property {
  /// The days whose grids must be loaded to decide on stays within these days.
  package func daysRead(around days: Range<Day>) -> Range<Day> { roomMargins.widen(days) }
}

extension PropertyClock {
  /// The same as `Property.daysRead(around:)`, for those who have only the clock at hand.
  package func daysRead(around days: Range<Day>) -> Range<Day> { roomMargins.widen(days) }
}
