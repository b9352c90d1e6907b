import Dispatch
import VacancyDomain
import VacancyFormats
import VacancyStore

/// The window plans that are under way. They go through in batches, so that memory stays bounded.
///
/// While one batch is run on the other cores, the writer's thread writes the one before it and
/// reads the one after.
struct PlanningPipeline {
  fileprivate static let pagesInBatch = 4000

  /// They are journaled with the next batch.
  var settings: [SettingsWrite] = []
  /// By property and room type, the nights that are oversold. Only kept for jobs whose bookings
  /// take new nights.
  fileprivate(set) var oversold: [String: [Int: Set<Day>]] = [:]

  fileprivate var waiting: [WindowPlan] = []
  /// About how many pages those cover.
  fileprivate var waitingPages = 0
  /// The batch that is being run, until `planning` says that it is done.
  fileprivate var running: [WindowPlan] = []
  fileprivate let planning = DispatchGroup()

  fileprivate var hasFullBatch: Bool { waitingPages >= Self.pagesInBatch }
}

extension ImportWriter {
  /// Queues the months of a job whose bookings are done.
  func plan(_ job: PropertyJob) throws {
    let sales = job.tally.roomsAndPickUp
    let spans = try monthsConcerned(by: job) + sales.map { $0.month..<$0.month + 1 }
    let settings = job.after ?? job.before
    let seriesCount = settings.map { $0.products.count + $0.rooms.count } ?? 1
    // A job with no months still has settings to hold.
    pipeline.waitingPages += 1
    for (window, months) in PlanningWindow.covering(spans, now: now) {
      pipeline.waiting.append(WindowPlan(job, window: window, months: months, sales: sales))
      pipeline.waitingPages += months.count * seriesCount
      if pipeline.hasFullBatch { try advance() }
    }
    if pipeline.hasFullBatch { try advance() }
  }

  /// The months whose values a job writes, or may have to check against new settings.
  private func monthsConcerned(by job: PropertyJob) throws -> [Range<Month>] {
    var spans = job.writtenMonths
    let readsAll = job.mayLoseValues || !job.plainPrices.isEmpty
    if readsAll, let stored = try session.storedMonths(of: job.key, feedsOnly: false) {
      spans.append(stored)
    }
    if let nights = job.seasonMove?.nights, let first = nights.first, let last = nights.last {
      spans.append(first.day.month..<last.day.month + 1)
    }
    if job.changesSettings, let clock = job.before?.clock(at: now) {
      spans.append(clock.today.month - 1..<clock.lastDay.month + 1)
    }

    return spans
  }

  /// Runs and writes all that is queued: one step starts the last batch, and the next writes it.
  func drainPipeline() throws {
    try advance()
    try advance()
  }

  private func advance() throws {
    let next = pipeline.waiting
    pipeline.waiting = []
    pipeline.waitingPages = 0
    try read(next)

    let last = pipeline.running
    pipeline.planning.wait()
    let results = try last.compactMap { try $0.result?.get() }
    for result in results { outcome.add(result.outcome) }
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }

    start(next)

    let settings = pipeline.settings
    pipeline.settings = []
    guard let id else { return }
    store(settings, asImport: id)
    try session.write(results.map(\.pages), asImport: id)
    for (plan, result) in zip(last, results) { note(result, of: plan.job) }
  }

  private func start(_ batch: [WindowPlan]) {
    pipeline.running = batch
    guard !batch.isEmpty else { return }
    let emptyOutcome = outcome.successor
    DispatchQueue.global().async(group: pipeline.planning) { [id, now] in
      DispatchQueue.concurrentPerform(iterations: batch.count) { index in
        batch[index].run(asImport: id, now: now, outcome: emptyOutcome)
      }
    }
  }

  private func store(_ settings: [SettingsWrite], asImport id: Int) {
    session.journal(settings, asImport: id)
    session.create(settings.filter { $0.before.text == nil })
    // An update of a property's row would hold up its bookings from now on, so it waits for the
    // lock.
    for write in settings where write.before.text != nil {
      changed[write.key, default: PropertyChange()].settings = write
    }
  }

  private func note(_ result: WindowPlan.Changes, of job: PropertyJob) {
    let key = job.key
    if result.values.days != nil {
      changed[key, default: PropertyChange()].values.add(result.values)
    }
    if !result.echoes.isEmpty {
      changed[key, default: PropertyChange()].echoes.stamped += result.echoes.stamped
      changed[key, default: PropertyChange()].echoes.ended += result.echoes.ended
    }
    for (room, nights) in result.oversold {
      pipeline.oversold[key, default: [:]][room, default: []].formUnion(nights)
    }
  }

  private func read(_ plans: [WindowPlan]) throws {
    guard let first = plans.first else { return }
    let spans = plans.map { MonthSpan($0.job.key, $0.context) }
    let askedPages = session.tracedPages(in: spans)
    let askedSales = session.roomsSold(in: spans)
    let askedEchoes = session.echoes(in: spans)
    let askedFeeds = session.feedsThatAreRead(of: spans.map(\.property))
    let sold = Dictionary(grouping: try askedSales.get(), by: \.property)
    let echoes = try askedEchoes.get()
    let readFeeds = try askedFeeds.get()
    for (plan, pages) in zip(plans, try askedPages.get()) {
      let key = plan.job.key
      plan.pages = pages
      plan.readFeeds = readFeeds[key] ?? []
      plan.sold = sold[key, default: []].map(\.rooms).filter { plan.context.contains($0.month) }
      plan.sold += try earlierPickUp(for: plan)
      plan.echoes = echoes[key, default: []].filter { plan.context.contains($0.night.month) }
    }
    guard case .undo(let undone) = first.job.source else { return }
    for (plan, journals) in zip(plans, try session.journals(ofImport: undone, in: spans)) {
      plan.journals = journals
    }
  }
}
