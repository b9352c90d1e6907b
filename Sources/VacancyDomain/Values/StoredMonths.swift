/// What is stored for some of a property's months: all that its grids are built from.
package struct StoredMonths: Sendable {
  package private(set) var pages: [Month: [Series: SeriesMonth]] = [:]
  package private(set) var sold: [Month: [String: RoomsSold]] = [:]
  /// By the key of a room type. They are read with the rates.
  package private(set) var yields: [Month: [String: YieldMonth]] = [:]

  package init(pages: [SeriesMonth] = [], sold: [RoomsSold] = []) {
    for page in pages { insert(page) }
    for rooms in sold { insert(rooms) }
  }

  /// Adds a page, in place of any for the same series and month.
  package mutating func insert(_ page: SeriesMonth) {
    pages[page.month, default: [:]][page.series] = page
  }

  package mutating func insert(_ rooms: RoomsSold) {
    sold[rooms.month, default: [:]][rooms.room] = rooms
  }

  package mutating func insert(_ yield: YieldMonth) {
    yields[yield.month, default: [:]][yield.room] = yield
  }

  /// The same values and counts, with other outcomes of the rules.
  package func with(yields new: [YieldMonth]) -> StoredMonths {
    var records = self
    records.yields = [:]
    for yield in new { records.insert(yield) }
    return records
  }

  /// Without the rooms of holds that have lapsed, and are still counted as held.
  package func releasing(_ holds: [Booking]) -> StoredMonths {
    guard !holds.isEmpty else { return self }
    var tally = SalesTally(sold.values.flatMap(\.values))
    for hold in holds { tally.replace(hold, with: nil) }
    var released = self
    released.sold = [:]
    for rooms in tally.roomsAndPickUp where sold[rooms.month] != nil { released.insert(rooms) }
    return released
  }

  package func page(_ series: Series, in month: Month) -> SeriesMonth? { pages[month]?[series] }

  package func value(_ field: Field, of series: Series, on day: Day) -> Int64? {
    page(series, in: day.month)?[field, day.indexInMonth]
  }
}
