import Postgres
import VacancyDomain

extension Database {
  /// The nights that a channel must not sell, as `OutgoingFeeds` decides them, and the last night
  /// that was looked at. They run from today to the horizon, or to the last stay, block or count if
  /// that is later.
  package func closedNights(
    of code: String, room: String, exceptFeed feed: String, at now: Instant
  ) throws -> (runs: [ClosedRange<Day>], lastDay: Day) {
    try read { session in
      let state = try session.liveState(of: code.lowercased(), known: nil).get()
      let property = state.snapshot.property
      guard let index = Code(room).flatMap(property.roomIndex) else {
        throw Refusal.unknownRoom(room, known: property.rooms.map(\.code))
      }
      let series = Series(room: property.rooms[index].code.key, feed: feed.lowercased())
      let clock = property.clock(at: now)
      let (stored, echoes) = try session.feedRecords(of: property.code.key, from: clock.today.month)
      let lastDay = max(clock.lastDay, stored.lastInventoryDay ?? clock.lastDay)
      let nights = clock.today..<lastDay + 1

      let feeds = OutgoingFeeds(
        of: property, stored: stored.releasing(state.lapsedHolds), echoes: echoes, now: now)
      let closed = feeds.closedNights(for: series, in: nights.months)
      return (nights.filter(closed.contains).runs, lastDay)
    }
  }
}

extension Session {
  /// The inventory of every room type, since they may share beds. Of the products' months, only
  /// those with a closure or an allotment.
  fileprivate func feedRecords(of key: String, from first: Month) throws -> (StoredMonths, [Echo]) {
    let spans = [MonthSpan.everything(of: key, from: first)]
    let wanted: Query =
      "room <> '' AND (plan = '' OR true = ANY (stop_sell) OR allotment IS NOT NULL)"
    let pages = ask(rows(PageColumns.list, of: "dated_values", in: spans, where: wanted)) { rows in
      try rows.map { try PageColumns.read($0).page }
    }
    let sold = roomsSold(in: spans)
    let echoes = echoes(in: spans)
    let stored = StoredMonths(pages: try pages.get(), sold: try sold.get().map(\.rooms))
    return (stored, try echoes.get()[key] ?? [])
  }
}

extension StoredMonths {
  /// A day after which no count, block, stay or turnover is stored.
  fileprivate var lastInventoryDay: Day? {
    let counted = pages.filter { _, ofMonth in
      ofMonth.values.contains { $0.series.isInventory && !$0.isEmpty }
    }.keys
    guard let last = (Array(counted) + sold.keys).max() else { return nil }
    // One more day keeps a stay that ends with the month from being taken for a run that goes on.
    return (last + 1).firstDay
  }
}
