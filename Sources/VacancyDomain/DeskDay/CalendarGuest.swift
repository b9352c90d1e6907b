/// A guest who comes by calendar: a feed's block that is neither an echo nor a booking's own.
package struct CalendarGuest: Hashable, Sendable {
  package let room: Code
  package let feed: String
  package let nights: Range<Day>
  /// Several for a whole, and none where the room plan has not placed it.
  package let units: [String]
}

extension StoredMonths {
  /// The blocks that begin, last or end on a day. Echoes must have been taken off.
  package func calendarGuests(on day: Day, at property: Property, placements: [PlannedStay])
    -> [CalendarGuest]
  {
    let directory = UnitDirectory(property)
    let feeds = Set(pages.values.flatMap(\.keys)).filter(\.isOfFeed)
    var stays: [CalendarGuest] = []
    for series in feeds.sorted(by: { ($0.room, $0.feed) < ($1.room, $1.feed) }) {
      guard let room = directory.roomType(key: series.room) else { continue }
      var unclaimed = placements.filter { $0.feed == series.feed && $0.room == series.room }
      for nights in blocks(of: series) where nights.lowerBound <= day && day <= nights.upperBound {
        let pools = directory.pools(ofRoom: series.room).flatMap {
          Array(repeating: $0.room.code.key, count: $0.count)
        }
        let units = pools.compactMap { pool in
          let index = unclaimed.firstIndex { $0.pool == pool && $0.nights == nights }
          return index.flatMap { unclaimed.remove(at: $0).unit }
        }
        stays.append(
          CalendarGuest(room: room.code, feed: series.feed, nights: nights, units: units))
      }
    }
    return stays
  }
}
