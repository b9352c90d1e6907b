import Dispatch
import VacancyDomain
import VacancyFormats
import VacancyStore

/// The plans of work that are under way. They go through a slice at a time, so that memory stays
/// bounded. While one slice is planned on the other cores, the writer's thread writes the one
/// before it and reads the one after.
struct PlanningPipeline {
  /// About how many pages a slice holds.
  fileprivate static let maxWeight = 4000

  /// They are journaled with the next slice.
  var settings: [SettingsWrite] = []
  /// By property and room type, the nights that are oversold. Only kept for jobs whose bookings
  /// take new nights.
  fileprivate(set) var oversold: [String: [Int: Set<Day>]] = [:]

  fileprivate var waiting: [WindowPlan] = []
  fileprivate var weight = 0
  fileprivate var planned: [WindowPlan] = []
  fileprivate let planning = DispatchGroup()
}

extension ImportWriter {
  /// Queues the months of a job whose bookings are done.
  func plan(_ job: PropertyJob) throws {
    let sales = job.tally.rooms
    var spans = job.writtenMonths + sales.map { $0.month..<$0.month + 1 }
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

    let seriesCount = (job.after ?? job.before).map { $0.products.count + $0.rooms.count } ?? 1
    pipeline.weight += 1
    for (window, months) in PlanningWindow.hulls(of: spans, now: now) {
      pipeline.waiting.append(WindowPlan(job, window: window, months: months, sales: sales))
      pipeline.weight += months.count * seriesCount
      if pipeline.weight >= PlanningPipeline.maxWeight { try advance() }
    }
    if pipeline.weight >= PlanningPipeline.maxWeight { try advance() }
  }

  /// Plans and writes all that is queued.
  func drainPipeline() throws {
    try advance()
    try advance()
  }

  private func advance() throws {
    let next = pipeline.waiting
    pipeline.waiting = []
    pipeline.weight = 0
    try read(next)

    let last = pipeline.planned
    pipeline.planning.wait()
    let results = try last.compactMap { try $0.result?.get() }
    for result in results { outcome.add(result.outcome) }
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }

    pipeline.planned = next
    if !next.isEmpty {
      DispatchQueue.global().async(group: pipeline.planning) {
        [id, now, fresh = outcome.successor] in
        DispatchQueue.concurrentPerform(iterations: next.count) { index in
          next[index].plan(asImport: id, now: now, outcome: fresh)
        }
      }
    }

    let settings = pipeline.settings
    pipeline.settings = []
    guard let id else { return }
    store(settings, asImport: id)
    try session.write(results.map(\.pages), asImport: id)
    for (plan, result) in zip(last, results) { note(result, of: plan.job) }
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
      plan.pages = pages
      plan.readFeeds = readFeeds[plan.job.key] ?? []
      plan.sold =
        sold[plan.job.key]?.map(\.rooms).filter { plan.context.contains($0.month) } ?? []
      plan.echoes = echoes[plan.job.key]?.filter { plan.context.contains($0.night.month) } ?? []
    }
    guard case .undo(let undone) = first.job.source else { return }
    for (plan, journals) in zip(plans, try session.journals(ofImport: undone, in: spans)) {
      plan.journals = journals
    }
  }
}

extension PlanningWindow {
  /// In order, each window that some spans touch, and its months from the first that they touch to
  /// the last.
  fileprivate static func hulls(of spans: [Range<Month>], now: Instant) -> [(
    window: PlanningWindow, months: Range<Month>
  )] {
    var hulls: [PlanningWindow: Range<Month>] = [:]
    for var span in spans {
      while !span.isEmpty {
        let window = PlanningWindow(holding: span.lowerBound, now: now)
        let part = span.clamped(to: window.months)
        let known = hulls[window] ?? part
        hulls[window] =
          min(known.lowerBound, part.lowerBound)..<max(known.upperBound, part.upperBound)
        span = part.upperBound..<span.upperBound
      }
    }
    return hulls.map { (window: $0.key, months: $0.value) }.sorted {
      $0.months.lowerBound < $1.months.lowerBound
    }
  }
}
