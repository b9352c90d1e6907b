/// Nights on which a unit is out of order, and so off sale.
package struct Outage: Hashable, Sendable {
  package static let maxReasonLength = 200

  package let id: Int
  package let unit: String
  package var nights: Range<Day>
  package let reason: String?

  package init(id: Int, unit: String, nights: Range<Day>, reason: String?) {
    self.id = id
    self.unit = unit
    self.nights = nights
    self.reason = reason
  }
}

/// A request for an outage.
package struct OutageOrder: Sendable {
  /// What `force` can name.
  package enum Overrule: String, CaseIterable, Sendable {
    case soldOut = "sold_out"
    case unitTaken = "unit_taken"
  }

  package let unit: String
  private let from: Day
  private let to: Day
  package var reason: String?
  package var force: Set<Overrule> = []

  package init(unit: String, from: Day, to: Day) {
    self.unit = unit
    self.from = from
    self.to = to
  }

  /// The past is closed, so it starts today at the earliest.
  package func nights(today: Day) throws(UnitRefusal) -> Range<Day> {
    guard from <= to else { throw .invalid("to must not be before from.") }
    guard to >= today else { throw .invalid("Those nights are over. Today is \(today).") }
    guard to - today <= Limits.horizonDays, Limits.datedYears.contains(to.parts.year) else {
      throw .invalid("An outage ends within \(Limits.horizonDays) days from today.")
    }
    return max(from, today)..<to + 1
  }
}

extension Series {
  /// In place of a feed, it marks the counts that outages take off sale. No code can be this.
  package static let outagesMark = "*"

  package var isOfOutages: Bool { feed == Self.outagesMark }
  package var isOfFeed: Bool { !feed.isEmpty && !isOfOutages }
}

extension StoredMonths {
  /// The pages that must be written so that, from today on, each room type has as many rooms out
  /// of order as it has units in an outage.
  package func pagesToWrite(for outages: [Outage], in units: UnitDirectory, today: Day)
    -> [SeriesMonth]
  {
    var closed: [Series: [Day: Set<Int>]] = [:]
    for outage in outages {
      guard let unit = units[outage.unit] else { continue }
      let series = Series(room: unit.room.key, feed: Series.outagesMark)
      for night in outage.nights {
        closed[series, default: [:]][night, default: []].insert(unit.index)
      }
    }
    var months = closed.mapValues { Set($0.keys.map(\.month)) }
    for page in pages.values.flatMap(\.values) where page.series.isOfOutages {
      months[page.series, default: []].insert(page.month)
    }

    return months.flatMap { series, months in
      months.compactMap { month -> SeriesMonth? in
        var page = self.page(series, in: month) ?? SeriesMonth(series: series, month: month)
        var differs = false
        for (day, night) in month.days.enumerated() where night >= today {
          let count = closed[series]?[night].map { Int64($0.count) }
          differs = differs || page[.outOfOrder, day] != count
          page[.outOfOrder, day] = count
        }
        return differs ? page : nil
      }
    }
  }

  /// The nights on which some pages would leave a room type more oversold than it is. The rooms
  /// that allotments keep have been promised, and so count as sold.
  package func nightsOversold(by written: [SeriesMonth], at property: Property, today: Day) -> [Day]
  {
    var after = self
    for page in written { after.insert(page) }
    return Set(written.map(\.month)).sorted().flatMap { month in
      let rooms = zip(
        stock(of: property, in: month, today: today),
        after.stock(of: property, in: month, today: today))
      return month.days.filter { night in
        rooms.contains { before, after in
          let (old, new) = (before[night.indexInMonth], after[night.indexInMonth])
          let takesKeptRoom = new.allotted > 0 && new.unallotted < min(0, old.unallotted)
          return new.oversold > old.oversold || takesKeptRoom
        }
      }
    }
  }
}
