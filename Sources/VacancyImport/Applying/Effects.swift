import VacancyDomain
import VacancyStore

/// What an admin is told about a plan.
extension ImportDiff {
  /// Counts and lists the changes in drafts that are in order, and returns whether any could close an arrival.
  mutating func report(_ drafts: [MonthDraft]) -> Bool {
    // Otherwise a derived price can fall to nothing while its parent has one.
    let pricesStayPrices = job.after?.plans.allSatisfy { $0.derivation == nil } ?? true
    var mayClose = false
    var rest = drafts[...]
    while let series = rest.first?.series {
      let pages = rest.prefix { $0.series == series }
      rest = rest[pages.endIndex...]
      let fields = pages.reduce(into: IndexMask()) { mask, draft in
        for field in draft.written.fields { mask.insert(field.index) }
      }
      for field in fields.lazy.map(Field.init) {
        var jumps: [(day: Day, old: Price, new: Price)] = []
        for draft in pages where draft.written[field] != 0 {
          let changed = draft.changedDays(of: field)
          outcome.values.unchanged += (draft.written[field] & ~changed).nonzeroBitCount
          guard changed != 0 else { continue }
          let cleared = changed & ~draft.current.page.days(with: field)
          outcome.values.changed[field.index] += changed.nonzeroBitCount
          outcome.values.cleared += cleared.nonzeroBitCount
          if series.isInventory { change.roomMonths.insert(draft.month) } else { change.rateMonths.insert(draft.month) }
          mayClose = mayClose || field.kind != .text && (field.kind != .price || cleared != 0 || !pricesStayPrices)
          if field.kind == .price { jumps += draft.priceJumps(of: field, on: changed & ~cleared) }
          list(changed, of: field, in: draft)
        }
        warn(of: jumps, in: field, of: series)
      }
    }
    return mayClose
  }

  mutating func warnOfEffects(onArrivals: Bool) throws {
    guard let settings = job.after else { return }
    let checksArrivals = onArrivals && !before.pages.isEmpty
    let checksRooms = job.changesSettings && job.before != nil || !change.roomMonths.isEmpty
    guard checksArrivals || checksRooms else { return }
    collect()
    if checksRooms { warnOfOverselling(settings) }
    if checksArrivals, let earlier = job.before { try warnOfArrivals(from: earlier, to: settings) }
  }

  private mutating func list(_ changed: UInt32, of field: Field, in draft: MonthDraft) {
    guard !outcome.runs.isCut else { return }
    let codes = job.codes(of: draft.series)
    var (old, new): (String?, String?)
    var last: (old: Int64?, new: Int64?)?
    for day in IndexMask(changed) {
      let values = (old: draft.stored?.page[field, day], new: draft.current.page[field, day])
      if field == .label || last.map({ $0 != values }) ?? true {
        old = draft.stored?.page.value(of: field, day: day).text(as: field, in: job.before?.currency)
        new = draft.current.page.value(of: field, day: day).text(as: field, in: job.after?.currency)
      }
      last = values
      let night = draft.month.firstDay + day
      outcome.runs.add(
        ChangeRun(property: job.code, series: codes, field: field, days: night...night, old: old, new: new))
    }
  }

  private mutating func warn(of jumps: [(day: Day, old: Price, new: Price)], in field: Field, of series: Series) {
    guard !jumps.isEmpty, let currency = job.after?.currency else { return }
    let job = job
    for (verb, some) in [("doubles", jumps.filter { $0.new > $0.old }), ("halves", jumps.filter { $0.new < $0.old })] {
      guard let (_, old, new) = some.first else { continue }
      outcome.warnings.add(
        "price_jump",
        """
        \(job.name(of: series)): \(field.name) more than \(verb) (\(currency.format(old)) → \(currency.format(new))\
        \(some.allSatisfy { $0.old == old && $0.new == new } ? "" : ", and others")) on \(listed(days: some.map(\.day))).
        """)
    }
  }

  private mutating func warnOfOverselling(_ settings: Property) {
    var worse = [[(night: Day, rooms: Int)]](repeating: [], count: settings.rooms.count)
    let today = settings.clock(at: now).today
    let indices = settings.rooms.map { job.before?.roomIndex($0.code) }
    for month in months where change.roomMonths.contains(month) || job.changesSettings && month >= today.month {
      let earlier = job.before.map { before.stock(of: $0, in: month) } ?? []
      for (room, nights) in after.stock(of: settings, in: month).enumerated() {
        for (day, night) in nights.enumerated()
        where night.oversold > indices[room].map({ earlier[$0][day].oversold }) ?? 0 {
          worse[room].append((month.firstDay + day, night.oversold))
        }
      }
    }
    for (room, nights) in zip(settings.rooms, worse) {
      guard let maxRooms = nights.map(\.rooms).max() else { continue }
      let amount = (nights.allSatisfy { $0.rooms == maxRooms } ? "" : "up to ") + counted(maxRooms, "room")
      outcome.warnings.add(
        "oversold", "\(settings.code) \(room.code) is oversold by \(amount) on \(listed(days: nights.map(\.night))).")
    }
  }

  private mutating func warnOfArrivals(from earlier: Property, to settings: Property) throws {
    let (clock, touched) = (earlier.clock(at: now), change.rateMonths.union(change.roomMonths))
    let span =
      job.changesSettings ? months : (touched.min() ?? months.lowerBound)..<(touched.max() ?? months.lowerBound) + 1
    let first = max(clock.firstDay, span.lowerBound.firstDay - Stay.maxNights)
    let end = min(clock.lastDay, span.upperBound.firstDay)
    guard first < end else { return }

    let was = try earlier.bookableArrivals(on: first..<end, from: before, clock: clock)
    guard was.contains(where: { !$0.isEmpty }) else { return }
    let still = try settings.bookableArrivals(on: first..<end, from: after, clock: settings.clock(at: now))
    let indices = Dictionary(uniqueKeysWithValues: settings.products.map { (settings.series(of: $0), $0.index) })
    var closed: [(days: [Day], products: [String])] = []
    for product in earlier.products {
      let series = earlier.series(of: product)
      guard let index = indices[series], was[product.index] != still[index] else { continue }
      let days = Set(was[product.index]).subtracting(still[index]).sorted()
      guard !days.isEmpty else { continue }
      let name = job.codes(of: series).name(in: "")
      if let same = closed.firstIndex(where: { $0.days == days }) {
        closed[same].products.append(name)
      } else {
        closed.append((days, [name]))
      }
    }
    for (days, products) in closed {
      let subject = "\(settings.code) \(listed(products, maxCount: 4))"
      outcome.warnings.add("unbookable", "\(subject): arrivals stop being bookable on \(listed(days: days)).")
    }
  }
}

extension MonthDraft {
  /// The prices among these days that more than halve or double.
  fileprivate func priceJumps(of field: Field, on days: UInt32) -> [(day: Day, old: Price, new: Price)] {
    guard let before = stored?.page else { return [] }
    return IndexMask(days).compactMap { day in
      guard let old = before[field, day], let new = current.page[field, day], new > 2 * old || old > 2 * new else {
        return nil
      }
      return (month.firstDay + day, old, new)
    }
  }
}
