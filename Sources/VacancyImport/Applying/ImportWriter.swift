import Dispatch
import VacancyDomain
import VacancyStore

/// Applies jobs to locked properties, a slice at a time, so that memory stays bounded. While one slice is planned on
/// the other cores, this thread writes the one before it and reads the one after.
final class ImportWriter {
  /// About how many pages a slice holds.
  private static let sliceWeight = 4000

  let session: Session
  /// `nil` in a dry run, which writes nothing.
  let id: Int?
  let now: Instant
  var outcome = Outcome()

  private var settings: [SettingsWrite] = []
  private var waiting: [Piece] = []
  private var weight = 0
  private var planned: (pieces: [Piece], done: DispatchGroup) = ([], DispatchGroup())
  private var changes: [String: DirtyMonths] = [:]

  init(_ session: Session, asImport id: Int?, now: Instant) {
    self.session = session
    self.id = id
    self.now = now
  }

  func write(_ write: SettingsWrite) { if id != nil { settings.append(write) } }

  /// Takes a job whose bookings are done, and the months in which it writes values.
  func apply(_ job: PropertyJob, writingIn written: [Range<Month>]) throws {
    outcome.count(settingsOf: job)
    if job.changesSettings || job.changesBookings {
      changes[job.key, default: DirtyMonths()].changesSettings = job.changesSettings
    }

    let sales = job.tally.rooms
    var spans = written + sales.map { $0.month..<$0.month + 1 }
    if job.mayLoseValues, let stored = try session.storedMonths(of: job.key, feedsOnly: false) { spans.append(stored) }
    if job.changesSettings, let clock = job.before?.clock(at: now) {
      spans.append(clock.today.month - 1..<clock.lastDay.month + 1)
    }

    weight += 1
    for (era, months) in Era.hulls(of: spans, now: now) {
      waiting.append(Piece(job, era: era, months: months, sales: sales.filter { months.contains($0.month) }))
      weight += months.count * ((job.after ?? job.before).map { $0.products.count + $0.rooms.count } ?? 1)
      if weight >= Self.sliceWeight { try advance() }
    }
    if weight >= Self.sliceWeight { try advance() }
  }

  func finish() throws {
    try advance()
    try advance()
    guard outcome.conflict.isEmpty else { throw outcome.conflict }
    guard outcome.faults.isEmpty else { throw ImportRefusal(outcome.faults) }
    guard let id else { return }
    session.finishImport(
      id, settings: outcome.settings.changed, values: outcome.values.total, bookings: outcome.bookings.changed)
    if !changes.isEmpty { session.record(changes) }
    try session.awaitWrites()
  }

  private func advance() throws {
    let next = waiting
    (waiting, weight) = ([], 0)
    try read(next)

    let last = planned.pieces
    planned.done.wait()
    let results = try last.compactMap { try $0.result?.get() }
    for result in results { outcome.add(result.outcome) }
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }

    planned.pieces = next
    DispatchQueue.global().async(group: planned.done) { [id, now, fresh = outcome.successor] in
      DispatchQueue.concurrentPerform(iterations: next.count) { next[$0].plan(asImport: id, now: now, outcome: fresh) }
    }

    guard let id else { return }
    session.write(settings, asImport: id)
    settings = []
    try session.write(results.map(\.write), asImport: id)
    for (piece, result) in zip(last, results) {
      _ = session.add(SalesTally(piece.sales), to: piece.job.key)
      guard !result.change.rateMonths.isEmpty || !result.change.roomMonths.isEmpty else { continue }
      changes[piece.job.key, default: DirtyMonths()].rateMonths.formUnion(result.change.rateMonths)
      changes[piece.job.key, default: DirtyMonths()].roomMonths.formUnion(result.change.roomMonths)
    }
  }

  private func read(_ pieces: [Piece]) throws {
    guard let first = pieces.first else { return }
    let spans = pieces.map { MonthSpan($0.job.key, $0.context) }
    let (pages, sales) = (session.tracedPages(in: spans), session.roomsSold(in: spans))
    let sold = Dictionary(grouping: try sales.get(), by: \.property)
    for (piece, pages) in zip(pieces, try pages.get()) {
      piece.pages = pages
      piece.sold = sold[piece.job.key]?.map(\.rooms).filter { piece.context.contains($0.month) } ?? []
    }
    guard case .undo(let undone) = first.job.source else { return }
    for (piece, journals) in zip(pieces, try session.journals(ofImport: undone, in: spans)) {
      piece.journals = journals
    }
  }
}

/// One era of one job.
///
/// Unchecked because it is handed over whole: it is filled, then planned by one thread, then read once that is done.
/// Pieces share their job and their fetched rows, which are only read by then.
private final class Piece: @unchecked Sendable {
  let job: PropertyJob
  let months: Range<Month>
  /// With the months whose arrivals these reach, and those that the arrivals reach in turn.
  let context: Range<Month>
  let sales: [RoomsSold]
  var pages: FetchedPages?
  var sold: [RoomsSold] = []
  var journals: [(data: [UInt8], currency: String?)] = []
  private(set) var result: Result<(write: PagesWrite, change: DirtyMonths, outcome: Outcome), any Error>?

  init(_ job: PropertyJob, era: Era, months: Range<Month>, sales: [RoomsSold]) {
    self.job = job
    self.months = months
    self.sales = sales
    context = (months.lowerBound - Grids.monthsReached..<months.upperBound + Grids.monthsReached).clamped(
      to: era.months)
  }

  func plan(asImport id: Int?, now: Instant, outcome: Outcome) {
    result = Result {
      var plan = ImportDiff(
        job, months: months, pages: try pages.take()?.pages() ?? [], sold: sold, sales: sales, now: now,
        outcome: outcome)
      if case .files(let staged, let labels) = job.source { try plan.write(staged, labels: labels) }
      for (data, currency) in journals { try plan.restore(data, currency: currency) }
      return (try plan.finish(asImport: id), plan.change, plan.outcome)
    }
  }
}

extension Era {
  /// In order, each era that some spans touch, and its months from the first that they touch to the last.
  fileprivate static func hulls(of spans: [Range<Month>], now: Instant) -> [(Era, Range<Month>)] {
    var hulls: [Era: Range<Month>] = [:]
    for var span in spans {
      while !span.isEmpty {
        let era = Era(holding: span.lowerBound, now: now)
        let (part, known) = (span.clamped(to: era.months), hulls[era] ?? span.clamped(to: era.months))
        hulls[era] = min(known.lowerBound, part.lowerBound)..<max(known.upperBound, part.upperBound)
        span = part.upperBound..<span.upperBound
      }
    }
    return hulls.sorted { $0.value.lowerBound < $1.value.lowerBound }.map { ($0, $1) }
  }
}
