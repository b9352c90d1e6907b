import Postgres
import VacancyDomain

/// Finds what a room plan has yet to follow. Writers leave it no note: a booking's revision tells.
extension PlanUpdate {
  /// A block that began before this many months ago is taken to begin then.
  private static let monthsLookedBack = 2
  private static let bookingsAtOnce = 5000

  /// The rows of the bookings that may have changed and of all blocks, as they are stored and as
  /// they are needed now.
  mutating func changedStays(with unsaved: Booking?) throws
    -> (old: [PlannedStay], new: [PlannedStay])
  {
    var (old, new) = try blocks()
    var seen: Set<String> = []
    func follow(_ batch: [Booking]) throws {
      let unseen = batch.filter { seen.insert($0.id).inserted }
      for booking in try session.withPlacements(unseen, at: key) {
        old += booking.placements
        new += booking.plannedStays(in: units, after: booking.placements, today: today)
      }
    }

    let lapsed = try session.lapsedHolds(of: key).get().map { hold in
      var expired = hold
      expired.lapse(at: hold.expiresAt ?? now)
      return expired
    }
    try follow([unsaved].compactMap(\.self) + lapsed)
    for condition in bookingsToFollow {
      let rows = try session.connection.run(
        """
        SELECT \(sql: BookingColumns.listWithoutGuest) FROM bookings
        WHERE property = \(key) AND \(condition)
        """)
      for start in stride(from: 0, to: rows.count, by: Self.bookingsAtOnce) {
        try follow(rows[start...].prefix(Self.bookingsAtOnce).map(BookingColumns.read))
      }
    }
    let removed: [String] = try session.connection.run(
      "SELECT id FROM removed_bookings WHERE property = \(key) AND revision > \(earlier.revision)"
    ).values()
    if !removed.isEmpty {
      old += try session.plannedStays(of: key, bookings: removed.filter { !seen.contains($0) })
        .get()
    }

    for row in new.indices where new[row].since == 0 { new[row].since = state.version }
    return (old, new)
  }

  /// Conditions that each have an index.
  private var bookingsToFollow: [Query] {
    let takesUnitsStill: Query = "check_out >= \(today - Limits.turnoverNights)"
    let changed: Query = "revision > \(earlier.revision)"
    if state.layout != earlier.layout { return [changed, takesUnitsStill] }
    // A guest who changes units today leaves one to be cleaned.
    return today == earlier.arrangedOn ? [changed] : [changed, "status = 'checked_in'"]
  }

  private mutating func blocks() throws -> (old: [PlannedStay], new: [PlannedStay]) {
    let spans = [MonthSpan.everything(of: key, from: today.month - Self.monthsLookedBack)]
    let stored = session.plannedStays(of: key, where: "booking = '' AND check_out > \(today)")
    let pages = session.pages(in: spans, where: "feed <> '' AND blocked IS NOT NULL")
    let echoes = try session.echoes(in: spans).get()[key] ?? []
    var blocks = StoredMonths(pages: try pages.get())
    if !echoes.isEmpty {
      let all = try session.records(rates: [], rooms: spans).get()[key] ?? StoredMonths()
      blocks = try session.discountingEchoes(in: all, of: units.property, at: now)
      let waits = echoes.map(\.waitEnds).filter { $0 > now }
      state.dueAt = (waits + [state.dueAt].compactMap(\.self)).min()
    }
    let old = try stored.get()
    return (old, blocks.plannedBlocks(in: units, after: old, today: today))
  }
}

extension Session {
  func pages(in spans: [MonthSpan], where condition: Query) -> Deferred<[SeriesMonth]> {
    ask(rows(PageColumns.list, of: "dated_values", in: spans, where: condition)) { rows in
      try rows.map { try PageColumns.read($0).page }
    }
  }
}
