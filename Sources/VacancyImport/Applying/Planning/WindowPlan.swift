import VacancyDomain
import VacancyStore

/// Works out what a job does to the months of one planning window. Plans run side by side, each on
/// one core.
///
/// Unchecked because it is handed over whole: it is filled, then run by one thread, then read once
/// that is done. Plans share their job and their fetched rows, which are only read by then.
final class WindowPlan: @unchecked Sendable {
  /// What its diff came to.
  struct Changes {
    let pages: PagesWrite
    let values: ValueChanges
    let echoes: EchoChanges
    let oversold: [Int: Set<Day>]
    let outcome: Outcome
  }

  let job: PropertyJob
  /// The months that may change.
  let months: Range<Month>
  /// The months that are read: those that may change, and their neighbours, which a stay can reach
  /// into.
  let context: Range<Month>
  /// The job's changes to the rooms sold.
  let sales: [RoomsSold]

  var pages: FetchedPages?
  var sold: [RoomsSold] = []
  var echoes: [Echo] = []
  var readFeeds: Set<Series> = []
  var journals: [(data: [UInt8], currency: String?)] = []
  private(set) var result: Result<Changes, any Error>?

  init(_ job: PropertyJob, window: PlanningWindow, months: Range<Month>, sales: [RoomsSold]) {
    self.job = job
    self.months = months
    let reach = months.lowerBound - Grids.monthsReached..<months.upperBound + Grids.monthsReached
    context = reach.clamped(to: window.months)
    self.sales = sales.filter { months.contains($0.month) }
  }

  func run(asImport id: Int?, now: Instant, outcome: Outcome) {
    result = Result {
      var diff = ImportDiff(
        job, months: months, pages: try pages.take()?.pages() ?? [], sold: sold, sales: sales,
        echoes: echoes, now: now,
        outcome: outcome)
      diff.readFeeds = readFeeds
      for (data, currency) in journals { try diff.restore(data, currency: currency) }
      diff.keepPlainPrices()
      diff.followSeasons()
      if case .files(let staged, let labels) = job.source { try diff.write(staged, labels: labels) }
      diff.meetBookings()
      if case .files(let staged, _) = job.source, !staged.property.feeds.isEmpty {
        diff.keepPastBlocks(of: staged.property)
      }
      let pages = try diff.finish(asImport: id)
      return Changes(
        pages: pages, values: diff.values, echoes: diff.echoChanges, oversold: diff.oversold,
        outcome: diff.outcome)
    }
  }
}
