import VacancyDomain
import VacancyStore

/// What an import replaced on one page.
struct JournalEntry {
  private(set) var cells = CellSet()
  /// Only `cells` mean anything here.
  private(set) var before: TracedPage
  /// The page's writers as the import left them.
  private(set) var writersLeft: Provenance

  /// Packs a signed draft. Equal days are folded, since most months are a few runs.
  static func pack(_ draft: MonthDraft, into packer: inout Packer) {
    let series = draft.series
    for part in [series.room, series.plan, series.feed] { packer.put(part) }
    packer.put(draft.month.number)
    (draft.stored?.writers ?? Provenance()).pack(into: &packer)
    draft.current.writers.pack(into: &packer)
    for field in draft.written.fields {
      let valued = draft.written[field] & (draft.stored?.page.days(with: field) ?? 0)
      packer.put(field.index + 1)
      packer.put(draft.written[field])
      packer.put(valued)
      guard valued != 0, let page = draft.stored?.page else { continue }
      if field == .label {
        for day in IndexMask(valued) { packer.put(page[labelOn: day]) }
      } else {
        packer.put(days: page.column(field).map { max(0, $0) })
      }
    }
    packer.put(0)
  }

  /// Takes the renamings that have been made since it was packed.
  init(from packed: inout Unpacker, renamedBy renamings: [Renaming]) throws {
    let room = try packed.text() ?? ""
    let plan = try packed.text() ?? ""
    let feed = try packed.text() ?? ""
    let series = renamings.series(Series(room: room, plan: plan, feed: feed))
    let monthNumber: UInt16 = try packed.number()
    before = TracedPage(SeriesMonth(series: series, month: Month(number: Int(monthNumber))))
    before.writers = try Provenance(from: &packed)
    writersLeft = try Provenance(from: &packed)
    // Fields are numbered from 1, and 0 ends the entry.
    while case let number:Int = try packed.number(), number > 0 {
      let written: UInt32 = try packed.number()
      let valued: UInt32 = try packed.number()
      guard number <= Field.allCases.count, written | valued < 1 << 31 else { throw CorruptData() }
      let field = Field(index: number - 1)
      cells.insert(written, of: field)
      if field == .label {
        for day in IndexMask(valued) { before.page[labelOn: day] = try packed.text() }
      } else if valued != 0 {
        let values: [Int64] = try packed.days()
        guard values.count == Month.maxDays else { throw CorruptData() }
        before.page.edit(field) { cells in
          for day in IndexMask(valued) { cells[day] = values[day] }
        }
      }
    }
  }
}
