import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

extension ImportDiff {
  /// Takes back the cells of an import's journal that still have the writer that it left, and
  /// reports the rest.
  mutating func restore(_ journal: [UInt8], currency: String?) throws {
    var packed = Unpacker(journal)
    var kept: [(series: Series, fields: Set<Field>, days: Set<Day>)] = []
    let renamings = job.renamingsSinceUndone
    while !packed.isAtEnd {
      let entry = try JournalEntry(from: &packed, renamedBy: renamings)
      let series = entry.before.page.series
      let month = entry.before.page.month
      guard months.contains(month) else { continue }
      let draft = draft(series, in: month)
      for field in entry.cells.fields {
        let own =
          entry.cells[field]
          & entry.writersLeft.days(of: field, agreeingWith: draft.current.writers)
        draft.restore(own, of: field, from: entry.before)
        if own & entry.before.page.days(with: field) != 0 {
          checkReturn(of: field, to: series, currency: currency)
        }

        let others = entry.cells[field] & ~own
        guard others != 0 else { continue }
        outcome.values.kept += others.nonzeroBitCount
        if kept.last?.series != series { kept.append((series, [], [])) }
        kept[kept.count - 1].fields.insert(field)
        kept[kept.count - 1].days.formUnion(month.days(in: others))
      }
    }
    for (series, fields, days) in kept {
      outcome.warnings.add(
        "kept",
        """
        \(job.name(of: series)): \(listed(fields.sorted().map(\.name))) on \
        \(listed(days: days.sorted())) is left as it is, since another import has written it.
        """
      )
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
