import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

extension PropertyJob.Source {
  /// Names the later imports that stand in the way of an undo, among the writers of what it keeps.
  func naming(_ writers: Set<Int>) -> Message? {
    guard case .undo(let undone) = self else { return nil }
    let later = writers.filter { $0 > undone }.sorted()
    guard let first = later.first else { return nil }
    return later.count == 1 ? "See import \(first)." : "See imports \(listed(later))."
  }
}

extension ImportDiff {
  /// Takes back the cells of an import's journal that still have the writer that it left, and
  /// reports the rest.
  mutating func restore(_ journal: [UInt8], currency: String?) throws {
    var packed = Unpacker(journal)
    var kept: [(series: Series, fields: Set<Field>, days: Set<Day>, writers: Set<Int>)] = []
    let renamings = job.renamingsSinceUndone
    while !packed.isAtEnd {
      let entry = try JournalEntry(from: &packed, renamedBy: renamings)
      let series = entry.before.page.series
      let month = entry.before.page.month
      guard months.contains(month) else { continue }
      let draft = draft(series, in: month)
      for field in entry.cells.fields {
        let writers = draft.current.writers
        let own = entry.cells[field] & entry.writersLeft.days(of: field, agreeingWith: writers)
        draft.restore(own, of: field, from: entry.before)
        let moved = restoreMovedPrices(
          of: field, on: entry.cells[field] & ~own, from: entry, in: draft)
        if (own | moved) & entry.before.page.days(with: field) != 0 {
          checkReturn(of: field, to: series, currency: currency)
        }

        let others = entry.cells[field] & ~own & ~moved
        guard others != 0 else { continue }
        draft.kept.insert(others, of: field)
        outcome.values.kept += others.nonzeroBitCount
        if kept.last?.series != series { kept.append((series, [], [], [])) }
        let last = kept.count - 1
        kept[last].fields.insert(field)
        kept[last].days.formUnion(month.days(in: others))
        kept[last].writers.formUnion(IndexMask(others).map { writers.writer(of: field, day: $0) })
      }
    }
    for (series, fields, days, writers) in kept {
      let names = listed(fields.sorted().map(\.name))
      let nights = listed(days: days.sorted())
      let warning: Message =
        """
        \(job.name(of: series)): \(names) on \(nights) is left as it is, since another import \
        has written it.
        """
      outcome.warnings.add("kept", warning.then(job.source.naming(writers)))
    }
  }

  private mutating func checkReturn(of field: Field, to series: Series, currency: String?) {
    let allowed = job.after?.allowedFields(of: series) ?? .nothing
    let problem: Message
    if !allowed.allows(field) {
      problem = allowed == .nothing ? "it no longer exists" : "its plan is now derived"
    } else if field.kind == .price, let now = job.after?.currency.code, now != currency {
      problem = "the property now sells in \(now)"
    } else {
      return
    }
    outcome.refuse(
      Fault(
        """
        \(job.name(of: series)) cannot have its \(field.name) back: \(problem). \
        Undo the change to the settings first.
        """
      ))
  }
}
