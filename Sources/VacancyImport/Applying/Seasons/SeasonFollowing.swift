import VacancyDomain
import VacancyFormats
import VacancyStore

extension ImportDiff {
  /// Gives each night that changes season the values of its new one, but for cells that an undo has
  /// restored.
  mutating func followSeasons() {
    guard let move = job.seasonMove else { return }
    let nights = move.nights.filter { months.contains($0.day.month) }
    for (series, fields) in move.fields {
      for night in nights {
        let draft = draft(series, in: night.day.month)
        let day = night.day.indexInMonth
        for field in fields where !draft.hasRestored(field, on: day) {
          let held = draft.current.page.value(of: field, day: day)
          let writer = draft.stored?.writers.writer(of: field, day: day) ?? Provenance.nobody
          switch move.fate(of: held, writer: writer, in: field, of: series, on: night) {
          case .takes(let value): draft.set(field, to: value, onDay: day)
          case .keepsOwn: keptFromSeason[series, default: []].append((field, night.day))
          case .unconcerned: break
          }
        }
      }
    }
  }

  /// Lists the values that did not follow their season, unless the import has written them after
  /// all.
  mutating func warnOfValuesKeptFromSeasons() {
    let ordered = keptFromSeason.sorted { $0.key.name(in: "") < $1.key.name(in: "") }
    for (series, cells) in ordered {
      let kept = cells.filter { field, night in
        !draft(series, in: night.month).hasWritten(field, on: night.indexInMonth)
      }
      guard !kept.isEmpty else { continue }
      let fields = listed(Set(kept.map(\.field)).sorted().map(\.name))
      let nights = listed(days: Set(kept.map(\.night)).sorted())
      outcome.warnings.add(
        "season_kept",
        """
        \(job.name(of: series)): these nights change season, and keep their own \(fields): \
        \(nights). Set them by date if they should differ.
        """
      )
    }
  }
}

extension MonthDraft {
  fileprivate func set(_ field: Field, to value: CellValue, onDay day: Int) {
    switch value {
    case .number(let number): set(field, to: number, on: 1 << day)
    case .text(let text): setLabel(text, on: 1 << day)
    case .unset where field == .label: setLabel(nil, on: 1 << day)
    case .unset: set(field, to: SeriesMonth.unset, on: 1 << day)
    }
  }
}
