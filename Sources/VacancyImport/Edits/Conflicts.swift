import VacancyDomain
import VacancyFormats
import VacancyJSON
import VacancyStore

extension ImportDiff {
  /// Compares the stored cells with the value that the author saw in all of them.
  mutating func noteConflicts(
    in field: Field, on days: UInt32, of draft: MonthDraft, seen: CellValue
  ) {
    report(days & ~draft.daysStoring(seen, in: field), in: field, of: draft) { _ in seen }
  }

  /// Adds cells that differ from what was seen, each once, however many edits name it.
  private mutating func report(
    _ days: UInt32, in field: Field, of draft: MonthDraft, seen: (Int) -> CellValue
  ) {
    guard days != 0, !outcome.conflict.isCutShort else { return }
    var remaining = days & ~draft.conflictingDays[field, default: 0]
    guard remaining != 0 else { return }
    draft.conflictingDays[field, default: 0] |= remaining

    let series = job.codes(of: draft.series)
    let currency = job.before?.currency
    func values(on day: Int) -> (seen: CellValue, found: CellValue) {
      (seen(day), draft.storedValue(of: field, day: day))
    }
    while let first = IndexMask(remaining).lowest {
      let run = values(on: first)
      var last = first
      while IndexMask(remaining).contains(last + 1), values(on: last + 1) == run { last += 1 }
      remaining &= .max << (last + 1)
      outcome.conflict.add(
        CellConflict(
          series: series, field: field,
          days: draft.month.firstDay + first...draft.month.firstDay + last,
          seen: run.seen.text(as: field, in: currency),
          found: run.found.text(as: field, in: currency)))
    }
  }

  /// Compares each cell that has been written with what it held at the revision that the author
  /// saw.
  mutating func noteConflicts(with past: PastValues) {
    for draft in writtenDrafts {
      let then = past.page(draft.series, in: draft.month, now: draft.stored?.page)
      for field in draft.written.fields {
        let changed = UInt32(where: {
          then.value(of: field, day: $0) != draft.storedValue(of: field, day: $0)
        })
        report(draft.written[field] & changed, in: field, of: draft) {
          then.value(of: field, day: $0)
        }
      }
    }
  }
}

extension MonthDraft {
  fileprivate func storedValue(of field: Field, day: Int) -> CellValue {
    stored?.page.value(of: field, day: day) ?? .unset
  }

  /// The days on which the stored page has this value. It reads a column at once, since it is asked
  /// for every month of every edit.
  fileprivate func daysStoring(_ value: CellValue, in field: Field) -> UInt32 {
    guard field != .label, let page = stored?.page, page.columns.contains(field.index) else {
      return UInt32(where: { storedValue(of: field, day: $0) == value })
    }
    let wanted = if case .number(let number) = value { number } else { SeriesMonth.unset }
    let cells = page.column(field)
    return UInt32(where: { cells[cells.startIndex + $0] == wanted })
  }
}
