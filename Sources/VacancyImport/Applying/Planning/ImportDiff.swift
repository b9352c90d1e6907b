import VacancyDomain
import VacancyStore

/// Works out what a job does to one window of its property. It touches no database, so a dry run
/// and the real import share all of it, and many can be made at once.
struct ImportDiff {
  let job: PropertyJob
  /// The months that may change.
  let months: Range<Month>
  let now: Instant
  var outcome: Outcome
  var values = ValueChanges()
  var echoChanges = EchoChanges()
  /// By room type, the nights that are oversold afterwards. Only kept if the job's bookings take
  /// new nights.
  var oversold: [Int: Set<Day>] = [:]

  /// The values that stay on their nights although those change season.
  var keptFromSeason: [Series: [(field: Field, night: Day)]] = [:]

  let before: StoredMonths
  private(set) var after: StoredMonths
  let echoes: [Echo]
  /// The feeds whose channels have read ours. No other can hand a night back.
  var readFeeds: Set<Series> = []
  /// The months whose rooms free the job's bookings change.
  private let salesMonths: Set<Month>
  private let stored: [Month: [Series: TracedPage]]
  private var drafts: [Month: [Series: MonthDraft]] = [:]

  /// Takes what is stored for these months and their neighbours, and as `sales` the changes to the
  /// rooms sold.
  init(
    _ job: PropertyJob, months: Range<Month>, pages: [TracedPage], sold: [RoomsSold],
    sales: [RoomsSold],
    echoes: [Echo], now: Instant, outcome: Outcome
  ) {
    self.job = job
    self.months = months
    self.echoes = echoes
    self.now = now
    self.outcome = outcome
    var stored: [Month: [Series: TracedPage]] = [:]
    for traced in pages { stored[traced.page.month, default: [:]][traced.page.series] = traced }
    self.stored = stored

    var records = StoredMonths(pages: pages.map(\.page), sold: sold)
    before = records.releasing(job.lapsed.before)
    for sale in sales {
      let soldBefore = records.sold[sale.month]?[sale.room]
      records.insert(soldBefore?.adding(sale) ?? sale)
    }
    after = records.releasing(job.lapsed.after)
    salesMonths = Set(sales.map(\.month))
  }

  /// The months in which counts, blocks or rooms sold change.
  var roomMonths: Set<Month> { values.roomMonths.union(salesMonths) }

  mutating func draft(_ series: Series, in month: Month) -> MonthDraft {
    if let draft = drafts[month]?[series] { return draft }
    let draft = MonthDraft(series, month: month, stored: stored[month]?[series])
    drafts[month, default: [:]][series] = draft
    return draft
  }

  /// The stored pages of the months that may change, in the order of the report.
  var storedPages: [TracedPage] {
    let pages = months.compactMap { stored[$0] }.flatMap(\.values)
    return pages.sorted { $0.page.precedes($1.page) }
  }

  /// The drafts that have been written to, in the order of the report.
  var writtenDrafts: [MonthDraft] {
    let written = drafts.values.flatMap(\.values).filter { !$0.written.isEmpty }
    return written.sorted { $0.current.page.precedes($1.current.page) }
  }

  /// Brings `after` up to date with the drafts.
  mutating func collect() {
    for draft in drafts.values.joined() { after.insert(draft.value.current.page) }
  }

  /// Checks the rules, reports, and gives what to write. `id` is `nil` in a dry run.
  mutating func finish(asImport id: Int?) throws -> PagesWrite {
    if job.mayLoseValues { deleteValuesWithoutPlace() }
    checkRoomsSold()
    checkRemovedExtras()
    checkInversions()
    checkPriceLimits()
    warnOfValuesKeptFromSeasons()
    let written = writtenDrafts
    let mayCloseArrivals = report(written)
    let changesStock = !roomMonths.isEmpty || written.contains(where: \.changesReservations)
    let changesRooms = (job.changesSettings && job.before != nil) || changesStock
    let checksArrivals = (mayCloseArrivals || job.changesSettings) && !before.pages.isEmpty
    if changesRooms || checksArrivals {
      collect()
      let counted = settleEchoes(in: written)
      if changesRooms {
        checkOverselling(from: counted.before, to: counted.after)
        checkAllotments(from: counted.before, to: counted.after)
        checkStockOfExtras()
      }
      if checksArrivals { try warnOfArrivals() }
    }

    return pagesToWrite(written, asImport: id)
  }

  private func pagesToWrite(_ written: [MonthDraft], asImport id: Int?) -> PagesWrite {
    var write = PagesWrite(MonthSpan(job.key, months))
    guard let id else { return write }
    var journal = Packer()
    for draft in written {
      draft.sign(as: id)
      JournalEntry.pack(draft, into: &journal)
      if draft.stored != nil { write.replaced.append((draft.series, draft.month)) }
      // A page with no values is still kept while it says who cleared them.
      let isNeeded = !draft.current.page.isEmpty || !draft.current.writers.shares.isEmpty
      if isNeeded { write.add(draft.current) }
    }
    write.journal = (journal.bytes, job.before?.currency.code)
    return write
  }
}

extension SeriesMonth {
  /// By series, and then month.
  func precedes(_ other: SeriesMonth) -> Bool {
    guard series != other.series else { return month < other.month }
    let own = (series.room, series.plan, series.feed)
    return own < (other.series.room, other.series.plan, other.series.feed)
  }
}
