/// Decides which nights the feed for each channel closes.
///
/// A night is closed if its room type has no room free for general sale, or is stop-sold on every
/// public plan. The channel's own blocks of that room type are left out, and so are echoes.
package struct OutgoingFeeds {
  /// What is stored, less one blocked room for each echo that is still withheld.
  package private(set) var withoutEchoes: StoredMonths
  /// The echoes that have outlasted their cause, and so count as stays.
  package private(set) var stays: Set<Echo> = []
  private let property: Property
  private let today: Day

  package init(of property: Property, stored: StoredMonths, echoes: [Echo], now: Instant) {
    self.property = property
    today = property.zone.day(at: now)
    withoutEchoes = stored
    let standing = echoes.filter { echo in
      let blocked = stored.value(.blocked, of: echo.series, on: echo.night) ?? 0
      return blocked > 0
    }
    for echo in standing { addBlocks(-1, for: echo) }

    // Feeds take turns. An echo that becomes a stay is then the cause of the next feed's, so that
    // two stale echoes can never both be passed on and keep each other alive.
    let waited = standing.filter { followingReleases($0).hasWaited(until: now) }
    let byFeed = Dictionary(grouping: waited, by: \.series)
    let feeds = byFeed.keys.sorted { ($0.room, $0.feed) < ($1.room, $1.feed) }
    for series in feeds {
      let candidates = byFeed[series] ?? []
      let closed = closedNights(for: series, in: Set(candidates.map(\.night.month)))
      for echo in candidates where !closed.contains(echo.night) {
        addBlocks(1, for: echo)
        stays.insert(echo)
      }
    }
  }

  /// The nights of some months that are closed in the feed for a room type and a channel.
  package func closedNights(for series: Series, in months: some Sequence<Month>) -> Set<Day> {
    guard let room = property.roomIndex(key: series.room) else { return [] }
    var others = withoutEchoes
    var closed: Set<Day> = []
    for month in months {
      // An empty page takes the place of the channel's own blocks.
      others.insert(SeriesMonth(series: series, month: month))
      let stock = others.stock(of: property, in: month, today: today)[room]
      for (night, rooms) in zip(month.days, stock) where rooms.free == 0 { closed.insert(night) }
      closed.formUnion(stopSoldNights(of: room, in: month))
    }
    return closed
  }

  /// An allotment may have been an echo's cause. Its release is no write, so nothing has noted it.
  private func followingReleases(_ echo: Echo) -> Echo {
    guard let room = property.roomIndex(key: echo.series.room) else { return echo }
    var echo = echo
    for held in withoutEchoes.allotments(at: property, on: echo.night..<echo.night + 1) {
      let allotment = held.nights[0]
      guard allotment.balance > 0, let day = allotment.releaseDay, day <= today else { continue }
      let heldRoom = property.rooms[held.product.room].code
      guard property.roomsSharingBeds(with: room).contains(where: { $0.code == heldRoom }) else {
        continue
      }
      let releasedAt = property.zone.instant(of: LocalTime(minutes: 0), on: day)
      echo.causeSeenAt = max(echo.causeSeenAt, releasedAt)
    }
    return echo
  }

  private func stopSoldNights(of room: Int, in month: Month) -> [Day] {
    let key = property.rooms[room].code.key
    let pages = withoutEchoes.pages[month] ?? [:]
    let closures = pages.values.filter { $0.series.room == key && $0.has(.stopSell) }
    let products = property.products.filter { $0.room == room && !$0.isPrivate }
    guard !closures.isEmpty, !products.isEmpty else { return [] }
    let grids = Grids(
      property: property, months: month..<month + 1, from: StoredMonths(pages: closures))
    return month.days.filter { night in
      products.allSatisfy { grids.restrictions(of: $0, on: night).stopSell }
    }
  }

  private mutating func addBlocks(_ count: Int64, for echo: Echo) {
    guard var page = withoutEchoes.page(echo.series, in: echo.night.month) else { return }
    let day = echo.night.indexInMonth
    page[.blocked, day] = (page[.blocked, day] ?? 0) + count
    withoutEchoes.insert(page)
  }
}
