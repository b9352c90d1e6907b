import VacancyDomain
import VacancyFormats

/// Counts and lists the values that an import changes.
extension ImportDiff {
  private struct PriceJump {
    let day: Day
    let old: Price
    let new: Price
  }

  /// Takes drafts in the order of the report, and returns whether any change could close an
  /// arrival.
  mutating func report(_ drafts: [MonthDraft]) -> Bool {
    var mayClose = false
    var rest = drafts[...]
    while let series = rest.first?.series {
      let pages = rest.prefix { $0.series == series }
      rest = rest[pages.endIndex...]
      var fields = IndexMask()
      for draft in pages {
        for field in draft.written.fields { fields.insert(field.index) }
      }
      for field in fields.lazy.map(Field.init) {
        if report(field, of: series, in: pages) { mayClose = true }
      }
    }
    return mayClose
  }

  private mutating func report(_ field: Field, of series: Series, in pages: ArraySlice<MonthDraft>)
    -> Bool
  {
    var mayClose = false
    var jumps: [PriceJump] = []
    for draft in pages where draft.written[field] != 0 {
      let changed = draft.changedDays(of: field)
      outcome.values.unchanged += (draft.written[field] & ~changed).nonzeroBitCount
      guard changed != 0 else { continue }
      let cleared = changed & ~draft.current.page.days(with: field)
      outcome.values.changed[field.index] += changed.nonzeroBitCount
      outcome.values.cleared += cleared.nonzeroBitCount
      values.add(changed, of: field, in: series, month: draft.month)
      mayClose = mayClose || canCloseArrivals(field, isCleared: cleared != 0)
      if field.kind == .price { jumps += priceJumps(of: field, on: changed & ~cleared, in: draft) }
      list(changed, of: field, in: draft)
    }
    if !jumps.isEmpty {
      warn(of: jumps.filter { $0.new > $0.old }, that: "doubles", in: field, of: series)
      warn(of: jumps.filter { $0.new < $0.old }, that: "halves", in: field, of: series)
    }
    return mayClose
  }

  private func canCloseArrivals(_ field: Field, isCleared: Bool) -> Bool {
    guard field.kind == .price else { return field.kind != .text }
    // A derived price can fall to nothing while its parent still has one.
    return isCleared || job.after?.plans.contains { $0.derivation != nil } == true
  }

  private mutating func list(_ changed: UInt32, of field: Field, in draft: MonthDraft) {
    guard !outcome.runs.isCut else { return }
    let codes = job.codes(of: draft.series)
    var last: (old: CellValue, new: CellValue)?
    var texts: (old: String?, new: String?)
    for day in IndexMask(changed) {
      let old = draft.stored?.page.value(of: field, day: day) ?? .unset
      let new = draft.current.page.value(of: field, day: day)
      // Most days repeat the one before, and need not be formatted again.
      if last?.old != old || last?.new != new {
        texts = (
          old.text(as: field, in: job.before?.currency),
          new.text(as: field, in: job.after?.currency)
        )
        last = (old, new)
      }
      let night = draft.month.firstDay + day
      outcome.runs.add(
        ChangeRun(
          property: job.code, series: codes, field: field, days: night...night, old: texts.old,
          new: texts.new))
    }
  }

  /// The prices among these days that more than halve or double.
  private func priceJumps(of field: Field, on days: UInt32, in draft: MonthDraft) -> [PriceJump] {
    guard let before = draft.stored?.page else { return [] }
    return IndexMask(days).compactMap { day in
      guard let old = before[field, day], let new = draft.current.page[field, day] else {
        return nil
      }
      guard new > 2 * old || old > 2 * new else { return nil }
      return PriceJump(day: draft.month.firstDay + day, old: old, new: new)
    }
  }

  private mutating func warn(
    of jumps: [PriceJump], that verb: Message, in field: Field, of series: Series
  ) {
    guard let first = jumps.first, let currency = job.after?.currency else { return }
    let areAlike = jumps.allSatisfy { $0.old == first.old && $0.new == first.new }
    let change = "\(currency.format(first.old)) → \(currency.format(first.new))"
    let example: Message = areAlike ? "\(change)" : "\(change), and others"
    let name = job.name(of: series)
    let nights = listed(days: jumps.map(\.day))
    outcome.warnings.add(
      "price_jump", "\(name): \(field.name) more than \(verb) (\(example)) on \(nights).")
  }
}
