extension StoredMonths {
  /// The stays that calendars' blocks stand for, as far as they have not ended. Echoes must have
  /// been taken off. A booking's own nights block nothing to begin with.
  package func plannedBlocks(in units: UnitDirectory, after earlier: [PlannedStay], today: Day)
    -> [PlannedStay]
  {
    let feeds = Set(pages.values.flatMap(\.keys)).filter(\.isOfFeed)
    var stays: [PlannedStay] = []
    var lanes: [PlannedStay.Identity: Int] = [:]
    for series in feeds.sorted(by: { ($0.room, $0.feed) < ($1.room, $1.feed) }) {
      for nights in blocks(of: series) where nights.upperBound > today {
        for (pool, count) in units.pools(ofRoom: series.room) {
          for _ in 0..<min(count, pool.units.count + 1) {
            var stay = PlannedStay(room: series.room, pool: pool.code.key, nights: nights)
            let alike = stay.identity
            stay.feed = series.feed
            stay.lane = lanes[alike, default: 0]
            lanes[alike] = stay.lane + 1
            stays.append(stay)
          }
        }
      }
    }
    let earlierByFeed = Dictionary(grouping: earlier, by: \.feed)
    let byFeed = Dictionary(grouping: stays, by: \.feed).sorted { $0.key ?? "" < $1.key ?? "" }
    return byFeed.flatMap { feed, stays in
      stays.carryingOn(earlierByFeed[feed] ?? [], in: units, today: today)
    }
  }

  /// A feed is stored as a count for each night, with the numbers of its reservations. A block
  /// lasts as long as its number does. Of those that have none, the first to begin ends first,
  /// when the count falls or at a changeover.
  func blocks(of series: Series) -> [Range<Day>] {
    let months = pages.keys.filter { page(series, in: $0)?.has(.blocked) == true }
    guard let first = months.min(), let last = months.max() else { return [] }
    var blocks: [Range<Day>] = []
    var open: [(number: String?, first: Day)] = []
    for night in first.firstDay...(last + 1).firstDay {
      var tonight = blockNumbers(of: series, on: night)
      var continuing: [(number: String?, first: Day)] = []
      let eve = night - 1
      let label = page(series, in: eve.month)?[labelOn: eve.indexInMonth]
      let changeovers = NightNumbers(label: label).changeovers
      for block in open.reversed() {
        let hasLeft = changeovers.contains { changeover in
          changeover.number == block.number
            && continuing.count { $0.number == block.number } >= changeover.stayingOn
        }
        if !hasLeft, let index = tonight.firstIndex(of: block.number) {
          tonight.remove(at: index)
          continuing.append(block)
        } else {
          blocks.append(block.first..<night)
        }
      }
      open = continuing.reversed() + tonight.map { (number: $0, first: night) }
    }
    return blocks
  }

  private func blockNumbers(of series: Series, on night: Day) -> [String?] {
    guard let page = page(series, in: night.month) else { return [] }
    let count = min(Int(page[.blocked, night.indexInMonth] ?? 0), Limits.units)
    let entries = NightNumbers(label: page[labelOn: night.indexInMonth]).entries
    let numbers: [String?] = entries.filter { !$0.isBooked }.prefix(count).map(\.number)
    return numbers + Array(repeating: nil, count: count - numbers.count)
  }
}
