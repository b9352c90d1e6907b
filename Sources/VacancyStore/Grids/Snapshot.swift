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
  package internal(set) var history: DatabaseEpoch?
  /// Rates that are still right, of months whose rooms are from an earlier revision and have been dropped.
  private var spareRates: [Month: RateGrid] = [:]

  package var property: Property { grids.property }

  /// Starts a revision with all that is still right in an earlier snapshot: the rates, unless they have changed.
  init(revision: Int, ratesRevision: Int, after known: Snapshot?, property: () throws -> Property) rethrows {
    self.revision = revision
    self.ratesRevision = ratesRevision
    guard let known, known.ratesRevision == ratesRevision else {
      grids = Grids(property: try property())
      return
    }
    grids = Grids(property: known.property)
    spareRates = known.spareRates.merging(known.grids.months.mapValues(\.rates)) { _, newer in newer }
  }

  func missing(_ months: Range<Month>) -> [Month] { months.filter { grids.months[$0] == nil } }
  func lacksRates(of month: Month) -> Bool { spareRates[month] == nil && grids.months[month] == nil }

  /// Completes a month. Its rates may be left out where it does not lack them.
  mutating func add(_ month: Month, rates: RateGrid?, rooms: RoomGrid) throws(CorruptData) {
    guard let rates = spareRates.removeValue(forKey: month) ?? rates else { throw CorruptData() }
    grids.months[month] = MonthGrid(rates: rates, rooms: rooms)
  }

  package func showsTheSame(as other: Snapshot) -> Bool {
    revision == other.revision && history == other.history && nextExpiry == other.nextExpiry
  }

  /// With the months of another snapshot that shows the same.
  package func merging(_ other: Snapshot) -> Snapshot {
    var merged = self
    merged.grids.months.merge(other.grids.months) { ours, _ in ours }
    merged.spareRates = spareRates.filter { merged.grids.months[$0.key] == nil }
    return merged
  }

  /// Whether it shows this revision or a later one, and counts no hold that has lapsed by `now`.
  package func isCurrent(revision latest: Int, at now: Instant) -> Bool {
    if let nextExpiry, nextExpiry <= now { return false }
    return revision >= latest
  }

  package var monthCount: Int { grids.months.count + spareRates.count }

  /// About how many bytes it takes in memory.
  package var footprint: Int {
    let entryBytes = 64
    var bytes = property.footprint
    for grid in grids.months.values { bytes += entryBytes + grid.rates.footprint + grid.rooms.footprint }
    for rates in spareRates.values { bytes += entryBytes + rates.footprint }
    return bytes
  }
}
