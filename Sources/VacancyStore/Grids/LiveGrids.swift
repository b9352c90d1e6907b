import Postgres
import VacancyDomain

/// A property as it is stored at this moment, with no worker involved.
struct LiveState {
  var snapshot: Snapshot
  /// The database's clock, read after any lock.
  let now: Instant
  /// Holds that have lapsed and are still stored as held. The grids do not count them.
  let lapsedHolds: [Booking]
  /// The kinds of connection that the property has.
  let connectionKinds: Set<String>
}

extension Session {
  /// Reads a property's revision, settings and lapsed holds. In a writer, that must follow the
  /// lock.
  func liveState(of key: String, known: Snapshot?) -> Deferred<LiveState> {
    let ratesHaveChanged: Query =
      "rates_revision <> \(known?.ratesRevision ?? -1) OR epoch <> \(known?.epoch?.stamp ?? -1)"
    let nextExpiry: Query = """
      SELECT min(expires_at) FROM bookings
      WHERE property = \(key) AND status = 'held' AND expires_at > now
      """
    let holders: Query = """
      SELECT DISTINCT room || '/' || plan FROM dated_values
      WHERE property = \(key) AND allotment IS NOT NULL
      """
    // `OFFSET 0` keeps the subquery apart, so that the clock is read once.
    let head = connection.send(
      """
      SELECT revision, rates_revision, epoch,
        CASE WHEN \(ratesHaveChanged) THEN settings::text END, now, (\(nextExpiry)),
        ARRAY(SELECT kind FROM connections WHERE property = \(key)),
        CASE WHEN \(ratesHaveChanged) THEN ARRAY(\(holders)) END
      FROM properties,
        (SELECT clock_timestamp() AS now, \(sql: DatabaseEpoch.sql) AS epoch OFFSET 0) AS server
      WHERE property = \(key) AND settings IS NOT NULL
      """)
    let holds = lapsedHolds(of: key)
    return Deferred {
      guard let row = try head.rows().first else { throw UnknownProperty(key) }
      let (revision, ratesRevision, epoch, settings, now, nextExpiry, kinds, holders) =
        try row.decode(
          (Int, Int, DatabaseEpoch, String?, Instant, Instant?, [String], [String]?).self)
      let earlier = known?.epoch == epoch ? known : nil
      var snapshot = try Snapshot(
        revision: revision, ratesRevision: ratesRevision, after: earlier, settings: settings,
        read: property(settings:))
      snapshot.nextExpiry = nextExpiry
      snapshot.epoch = epoch
      snapshot.allotments = holders.map { KnownAllotments(holders: Set($0)) } ?? known?.allotments
      // The holds were read a moment later, by a clock that had moved on.
      let lapsed = try holds.get().filter { hold in (hold.expiresAt ?? now) <= now }
      return LiveState(
        snapshot: snapshot, now: now, lapsedHolds: lapsed, connectionKinds: Set(kinds))
    }
  }

  /// All that is stored for some months of one property, without the holds that have lapsed.
  package func currentRecords(of key: String, in months: Range<Month>) throws -> StoredMonths {
    try records(of: key, in: months).releasing(lapsedHolds(of: key).get())
  }

  /// The counts and rooms sold of some months. Asked for beside `liveState`, they cost no round
  /// trip of their own.
  func inventory(
    of key: String, in months: some Sequence<Month>, withLeaving: Bool = true,
    withAllotments: Bool = true
  ) -> Deferred<StoredMonths> {
    let spans = MonthSpan.covering(months, of: key)
    let records = records(
      rates: [], rooms: spans, withLeaving: withLeaving, withAllotments: withAllotments)
    return Deferred { try records.get()[key] ?? StoredMonths() }
  }

  /// Builds months from their inventory, and from the stored rates unless the state already has
  /// those.
  func build(_ months: [Month], into state: inout LiveState, inventory: StoredMonths) throws {
    let property = state.snapshot.property
    let key = property.code.key
    let unpriced = months.filter(state.snapshot.lacksRates)
    let spans = MonthSpan.covering(Grids.monthsRead(toBuild: unpriced), of: key)
    let stored = try records(rates: spans, rooms: []).get()[key] ?? StoredMonths()
    let built = unpriced.isEmpty ? [] : RateGrid.build(unpriced, of: property, from: stored)
    let rates = Dictionary(uniqueKeysWithValues: built)
    var counts = inventory.releasing(state.lapsedHolds)
    state.snapshot.allotments?.exchangePages(of: months, with: &counts)
    for month in months {
      let rooms = RoomGrid(month, of: property, from: counts)
      try state.snapshot.add(month, rates: rates[month], rooms: rooms)
    }
  }
}

extension Database {
  /// Grids built on the spot, which show every write committed before the call. `months` says which
  /// are wanted. What is still right in `known` or in `published` is kept.
  package func liveGrids(
    of key: String, known: Snapshot? = nil, published: Snapshot? = nil,
    months: (Property) throws -> Range<Month>
  ) throws -> Snapshot {
    try read { session in
      var state = try session.liveState(of: key, known: known).get()
      if let known, known.showsTheSame(as: state.snapshot) { state.snapshot = known }
      if let published {
        state.snapshot.borrow(from: published, hasLapsedHolds: !state.lapsedHolds.isEmpty)
      }
      let missing = state.snapshot.missing(try months(state.snapshot.property))
      let inventory = try session.inventory(of: key, in: missing).get()
      try session.build(missing, into: &state, inventory: inventory)
      return state.snapshot
    }
  }
}
