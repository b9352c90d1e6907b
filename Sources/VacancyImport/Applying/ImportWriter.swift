import VacancyDomain
import VacancyFormats
import VacancyStore

/// Applies the jobs of one import or undo, in one transaction that holds the lock of imports.
///
/// A property keeps selling for as long as possible. Whatever does not depend on its bookings is
/// worked out and written first, unseen. Only then are the properties locked whose jobs do depend
/// on them, and last, for a moment, the others that changed. A property where nothing changes is
/// never locked.
final class ImportWriter {
  /// Settings were replaced after this import had read them, so it must start again.
  struct Overtaken: Error {}

  let session: Session
  /// `nil` in a dry run, which locks and writes nothing.
  let id: Int?
  let who: String
  let now: Instant
  let files: [ImportedFile]
  /// Holds the bookings that wait for the lock.
  let spool: Spool
  var resolution = Resolution.refuse
  /// Whether it has so many bookings that they must be written before their properties are locked.
  var isBulk = false
  /// Whether jobs go through though they lose data or sell wrongly.
  var isForced = false
  /// By property.
  var renamings: [String: RenamingHistory] = [:]
  var keysWithSeasonValues: Set<String> = []
  var outcome = Outcome()

  /// Set while properties are locked.
  private(set) var write: PropertyWrite?
  var changed: [String: PropertyChange] = [:]
  var pipeline = PlanningPipeline()
  private var waitingForLock: [PropertyJob] = []

  init(
    _ session: Session, asImport id: Int?, of files: [ImportedFile], by who: String, now: Instant,
    memory: Int
  ) {
    self.who = who
    self.session = session
    self.id = id
    self.files = files
    self.now = now
    spool = Spool(capacity: memory)
  }

  /// Reads what earlier imports have left that the jobs at some properties need.
  func prepare(for keys: [String]) throws {
    renamings = try session.renamingHistories(of: keys)
    keysWithSeasonValues = try session.propertiesWithSeasonValues(among: keys)
  }

  /// Takes jobs in the order of their keys.
  func submit(_ job: PropertyJob) throws {
    try settleSeasons(for: job)
    outcome.count(settingsOf: job)
    if job.changesSettings { changed[job.key, default: PropertyChange()].changesSettings = true }
    try checkUnits(for: job)
    warnOfFreeCancelling(in: job)
    try checkEarlierErasure(in: job)
    if var settings = job.settingsWrite.take() {
      if let before = job.before, job.after?.countsRoomsOtherwise(than: before) == true {
        settings.past = (before.zone.day(at: now), before)
      }
      pipeline.settings.append(settings)
    }
    guard job.needsLock else { return try plan(job) }
    waitingForLock.append(job)
    // Nobody is selling at a property that is being created, nor will at one that is being removed.
    guard isBulk, id != nil, job.before != nil, job.after != nil else { return }
    let ahead = try BookingsAhead(at: job.key, in: session)
    job.bookingsAhead = ahead
    job.revision = ahead.revision
    try writeBookings(of: job)
  }

  private func writeBookings(of job: PropertyJob) throws {
    if let log = job.statedBookings {
      job.hasBookings = try !session.propertiesWithBookings(among: [job.key]).isEmpty
      try write(log, for: job)
    }
    if case .undo(let undone) = job.source { try restoreBookings(ofImport: undone, for: job) }
  }

  /// Throws `ImportRefusal` or `EditConflict` if any job was refused. `whenLocked` runs once,
  /// before anything is written under a lock.
  func finish(whenLocked: ((Session) throws -> Void)? = nil) throws {
    try drainPipeline()
    try requireNoRefusal(isComplete: waitingForLock.isEmpty)

    let lockedKeys = waitingForLock.map(\.key)
    try locking(lockedKeys) { revisions in
      if id != nil { try whenLocked?(session) }
      try applyWaitingJobs(at: revisions)
    }
    let otherKeys = Set(changed.keys).subtracting(lockedKeys).sorted()
    try locking(otherKeys) { _ in }

    guard let id else { return }
    // Bookings count too, since the rules of demand renew their forecasts by these revisions.
    let rebookedKeys = waitingForLock.filter(\.changesBookings).map(\.key)
    session.noteRevisions(ofImport: id, for: Array(Set(changed.keys).union(rebookedKeys)))
    session.finishImport(
      id, settings: outcome.settings.changed, values: outcome.values.total,
      bookings: outcome.bookings.changed)
    try session.awaitWrites()
  }

  private func applyWaitingJobs(at revisions: [String: Int]) throws {
    guard !waitingForLock.isEmpty else { return }
    let lapsed = try session.lapsedHolds(among: waitingForLock.map(\.key))
    for job in waitingForLock {
      let revision = revisions[job.key, default: 0]
      job.setLapsedHolds(lapsed[job.key] ?? [])
      if let ahead = job.bookingsAhead { try write?.adopt(ahead, at: revision) }
      if !job.changesBookings { job.revision = revision + 1 }
      if job.bookingsAhead == nil { try writeBookings(of: job) }
      try warnOfSharedUnits(for: job)
      try checkRemovedPlans(for: job)
      try meetCalendars(for: job)
      try plan(job)
    }
    try drainPipeline()
    try requireNoRefusal(isComplete: true)
    for job in waitingForLock {
      guard let settings = job.after, let oversold = pipeline.oversold[job.key] else { continue }
      let today = settings.zone.day(at: now)
      for event in job.newClaims.events(at: settings, oversold: oversold, from: today) {
        write?.append(event, at: job.key)
      }
    }
  }

  /// Faults that are found early wait for those of the other jobs, so that all are reported
  /// together.
  private func requireNoRefusal(isComplete: Bool) throws {
    guard outcome.conflict.isEmpty else { throw outcome.conflict }
    if isComplete && !outcome.faults.isEmpty { throw ImportRefusal(outcome.faults) }
  }

  /// Runs `body` with the revisions of properties that are locked, and then records what changed at
  /// them.
  private func locking(_ keys: [String], _ body: ([String: Int]) throws -> Void) throws {
    guard id != nil, !keys.isEmpty else { return try body([:]) }
    try session.writing(to: keys) { write in
      self.write = write
      defer { self.write = nil }
      let revisions = try session.currentRevisions(of: keys)
      try body(revisions)
      try record(keys, in: write)
    }
    let reallotted = keys.filter { changed[$0]?.values.hasAllotments == true }
    try session.matchPickUpToAllotments(at: reallotted)
  }

  private func record(_ keys: [String], in write: PropertyWrite) throws {
    write.store(keys.compactMap { changed[$0]?.settings })
    for key in keys {
      guard let change = changed[key] else { continue }
      if change.changesSettings { write.noteSettings(of: key) }
      if let days = change.values.days {
        write.noteValues(
          of: key, on: days, rateMonths: change.values.rateMonths,
          roomMonths: change.values.roomMonths)
      }
      write.store(change.echoes, of: key)
      if let units = change.units { try write.followUnits(of: units.after, at: key, now: now) }
    }
  }
}
