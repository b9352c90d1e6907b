import Postgres
import VacancyDomain

/// Works out how the room plan follows the writes since it was last arranged. The session must show
/// one state of the property: a snapshot, or the property and its plan locked.
struct PlanUpdate {
  /// Most stays find a unit by what lies this many nights around them, however full the year is.
  private static let nearby = 10

  let units: UnitDirectory
  let today: Day
  let earlier: PlanState
  let now: Instant
  let session: Session
  /// What the plan is at afterwards.
  var state: PlanState
  /// Whether stays may have to move, or can be placed, although none of them has changed.
  var arrangesAll: Bool
  /// The rows that are written. A row that changes is in both.
  private(set) var removed: [PlannedStay] = []
  private(set) var added: [PlannedStay] = []
  /// The new rows of what has changed, by its booking.
  private(set) var followed: [String?: [PlannedStay]] = [:]
  private var vacated: [String] = []

  var key: String { units.property.code.key }

  init(at property: Property, now: Instant, in session: Session) throws {
    let (earlier, latest) = try session.planState(of: property.code.key)
    units = UnitDirectory(property)
    today = property.zone.day(at: now)
    self.earlier = earlier
    self.now = now
    self.session = session
    state = PlanState(
      version: earlier.version + 1, revision: latest, layout: PlanState.layout(of: property),
      arrangedOn: today, dueAt: property.zone.instant(of: LocalTime(minutes: 0), on: today + 1))
    arrangesAll = state.layout != earlier.layout || today != earlier.arrangedOn
  }

  var isDue: Bool {
    arrangesAll || state.revision != earlier.revision || earlier.dueAt ?? now <= now
  }

  /// `unsaved` counts in place of the booking that is stored.
  mutating func arrange(with unsaved: Booking? = nil) throws {
    let (old, new) = try changedStays(with: unsaved)
    let oldRows = Set(old)
    let newRows = Set(new)
    let fresh = new.filter { !oldRows.contains($0) }
    let gone = old.filter { !newRows.contains($0) }
    vacated = fresh.vacating(gone)

    let pools = arrangesAll ? units.all.map(\.room.key) : (fresh + gone).map(\.pool)
    let (before, after) = try arranged(
      pools: Set(pools).sorted(), replacing: oldRows, by: new.filter(oldRows.contains) + fresh,
      around: fresh, retrying: !gone.isEmpty)
    let beforeRows = Set(before)
    let afterRows = Set(after)
    removed = before.filter { !afterRows.contains($0) }
    added = after.filter { !beforeRows.contains($0) }
    followed = Dictionary(grouping: after.suffix(new.count), by: \.booking)
  }

  /// The plan must be locked.
  func save(in session: Session) {
    session.delete(removed, at: key)
    session.insert(added, at: key)
    session.mark(vacated, asClean: false, at: key)
    session.store(state, at: key)
  }

  /// The rows that were looked at, as they were and as they are to be. `after` ends with `new`.
  private func arranged(
    pools: [String], replacing old: Set<PlannedStay>, by new: [PlannedStay],
    around fresh: [PlannedStay], retrying: Bool
  ) throws -> (before: [PlannedStay], after: [PlannedStay]) {
    let unplaced: Query = "unit IS NULL AND check_out > \(today) AND pool = ANY (\(pools))"
    let waiting = retrying ? try session.plannedStays(of: key, where: unplaced).get() : []
    let wanted = (fresh + waiting).map(\.taken).filter { $0.upperBound > today }
    guard arrangesAll || !wanted.isEmpty else { return (Array(old), new) }
    let outages = try session.outages(of: key, from: today).get()

    func attempt(within known: Range<Day>?) throws -> (kept: [PlannedStay], RoomPlan, Bool) {
      let first = max(today, known?.lowerBound ?? today)
      let stored = session.plannedStays(
        of: key, from: first, until: known?.upperBound, pools: pools)
      let kept = try stored.get().filter { !old.contains($0) }
      var plan = RoomPlan(kept + new, outages: outages, in: units, today: today, known: known)
      let steps = known == nil ? Arrangement.searchSteps : 0
      let areDone = pools.map { plan.arrange(pool: $0, searchSteps: steps) }
      return (kept, plan, !areDone.contains(false))
    }

    if !arrangesAll {
      let (kept, plan, isDone) = try attempt(within: wanted.hull(widenedBy: Self.nearby))
      if isDone { return (kept + old, plan.stays) }
    }
    let (kept, plan, _) = try attempt(within: nil)
    return (kept + old, plan.stays)
  }
}

extension [PlannedStay] {
  /// The units that guests have left, between some earlier rows and these.
  fileprivate func vacating(_ earlier: [PlannedStay]) -> [String] {
    let occupied = Dictionary(grouping: earlier.filter { !$0.isVacated }, by: \.booking)
    return filter { stay in
      stay.isVacated && occupied[stay.booking]?.contains { $0.unit == stay.unit } == true
    }.compactMap(\.unit)
  }
}
