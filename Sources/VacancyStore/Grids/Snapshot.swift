import VacancyDomain

/// Some of a property's grids, and the revision that they all show.
package struct Snapshot: Sendable {
  package private(set) var grids: Grids
  package let revision: Int
  let ratesRevision: Int
  /// Whether a worker built it, and not the reader itself from what is stored.
  package internal(set) var isPublished = false
  /// For grids built from the stored counts: when the earliest hold that they count lapses.
  package internal(set) var nextExpiry: Instant?
  /// For those too: the run of the database that its revision belongs to.
  package internal(set) var epoch: DatabaseEpoch?
  /// For grids built from the stored counts: what has been read of its allotments.
  var allotments: KnownAllotments?
  /// For published grids: the run of the database that they were read in, if all were read in the
  /// same.
  var readIn: DatabaseEpoch?
  /// Of the settings' text, to tell whether two snapshots can share them.
  private let settingsHash: Int
  /// Rates that are still right, of months whose rooms are from an earlier revision and have been
  /// dropped.
  private var spareRates = MonthTable<RateGrid>()

  package var property: Property { grids.property }

  /// Starts a revision with all that is still right in an earlier snapshot: the rates, unless they
  /// have changed. If they have, `settings` must be given.
  init(
    revision: Int, ratesRevision: Int, after known: Snapshot?, settings: String?,
    read: (String) throws -> Property
  ) rethrows {
    self.revision = revision
    self.ratesRevision = ratesRevision
    guard let known, known.ratesRevision == ratesRevision else {
      grids = Grids(property: try read(settings ?? ""))
      settingsHash = settings.hashValue
      return
    }
    grids = Grids(property: known.property)
    settingsHash = known.settingsHash
    spareRates = known.spareRates
    for (month, grid) in known.grids.months.entries { spareRates[month] = grid.rates }
  }

  func missing(_ months: Range<Month>) -> [Month] { months.filter { !grids.months.contains($0) } }
  func lacksRates(of month: Month) -> Bool { rates(of: month) == nil }

  private func rates(of month: Month) -> RateGrid? {
    grids.months[month]?.rates ?? spareRates[month]
  }

  private var allRates: [RateGrid] { grids.months.values.map(\.rates) + spareRates.values }

  /// Completes a month. Its rates may be left out where it does not lack them.
  mutating func add(_ month: Month, rates new: RateGrid?, rooms: RoomGrid) throws(CorruptData) {
    guard let rates = rates(of: month) ?? new.map(sharingLayout) else { throw CorruptData() }
    spareRates[month] = nil
    grids.months[month] = MonthGrid(rates: rates, rooms: rooms)
  }

  private func sharingLayout(_ rates: RateGrid) -> RateGrid {
    allRates.first(where: rates.hasLayout).map(rates.sharingLayout) ?? rates
  }

  package func showsTheSame(as other: Snapshot) -> Bool {
    revision == other.revision && epoch == other.epoch && nextExpiry == other.nextExpiry
  }

  /// Whether it shows this revision or a later one, and counts no hold that has lapsed by `now`.
  package func isCurrent(revision latest: Int, at now: Instant) -> Bool {
    if let nextExpiry, nextExpiry <= now { return false }
    return revision >= latest
  }

  package var monthCount: Int { grids.months.entries.count + spareRates.entries.count }
}

// Holding each grid once.
extension Snapshot {
  /// With the months of another snapshot that shows the same.
  package func merging(_ other: Snapshot) -> Snapshot {
    var merged = self
    if readIn != other.readIn { merged.readIn = nil }
    for (month, grid) in other.grids.months.entries where !grids.months.contains(month) {
      merged.grids.months[month] = grid
      merged.spareRates[month] = nil
    }
    return merged
  }

  /// Takes from published grids all that it would otherwise build alike: their rates, unless those
  /// have changed since, and their rooms free too if nothing has. Call it on live grids.
  mutating func borrow(from published: Snapshot, hasLapsedHolds: Bool) {
    guard published.readIn == epoch, published.ratesRevision == ratesRevision else { return }
    // Published grids know nothing of extras.
    let hasStock = property.extras.contains { property.charges[$0].extra?.stock != nil }
    let hasSameRooms = published.revision == revision && !hasLapsedHolds && !hasStock
    for (month, grid) in published.grids.months.entries where !grids.months.contains(month) {
      spareRates[month] = hasSameRooms ? nil : grid.rates
      if hasSameRooms { grids.months[month] = grid }
    }
  }

  /// Gives up its own copy of whatever another snapshot of the property has an equal of, at any
  /// revision.
  package mutating func shareMemory(with other: Snapshot) {
    if settingsHash == other.settingsHash {
      grids = Grids(property: other.property, months: grids.months)
    }
    func shared<Grid: Equatable>(_ own: Grid, _ others: Grid?) -> Grid {
      own == others ? others ?? own : own
    }
    for (month, grid) in grids.months.entries {
      let rates = shared(grid.rates, other.rates(of: month))
      let rooms = shared(grid.rooms, other.grids.months[month]?.rooms)
      if rates !== grid.rates || rooms !== grid.rooms {
        grids.months[month] = MonthGrid(rates: rates, rooms: rooms)
      }
    }
    for (month, rates) in spareRates.entries {
      spareRates[month] = shared(rates, other.rates(of: month))
    }
  }

  /// About how many bytes it takes in memory, apart from what it shares with another.
  package func footprint(beside other: Snapshot? = nil) -> Int {
    var bytes = grids.months.entries.footprint + spareRates.entries.footprint
    bytes += allotments?.footprint ?? 0
    if property !== other?.property { bytes += property.footprint }
    var lastCounted: RateGrid?
    func count(_ rates: RateGrid, of month: Month) {
      guard rates !== other?.rates(of: month) else { return }
      bytes += rates.footprint
      if lastCounted?.hasLayout(of: rates) != true { bytes += rates.layoutFootprint }
      lastCounted = rates
    }
    for (month, rates) in spareRates.entries { count(rates, of: month) }
    for (month, grid) in grids.months.entries {
      count(grid.rates, of: month)
      if grid.rooms !== other?.grids.months[month]?.rooms { bytes += grid.rooms.footprint }
    }
    return bytes
  }
}
