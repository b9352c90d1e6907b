import VacancyDomain
import VacancyFormats
import VacancyStore

/// The coming nights that new settings put in another season, or in none.
struct SeasonMove {
  /// Seasons are given by the keys of their codes.
  struct Night {
    let day: Day
    let left: String?
    let entered: String?
  }

  /// What becomes of one value of such a night.
  enum Fate {
    case takes(CellValue)
    /// It keeps a value that its new season does not account for, which the report lists.
    case keepsOwn
    case unconcerned
  }

  private(set) var nights: [Night]
  /// The fields that each series has in any season.
  private(set) var fields: [Series: Set<Field>] = [:]
  private let leaving: SeasonValues
  private let entering: SeasonValues
  private let seasonsLeft: Set<String>
  private let seasonsWithValues: Set<String>

  /// `leaving` is what the nights hold now. Only an undo has anything else as `entering`.
  init?(
    from before: Property, to after: Property, leaving: SeasonValues, entering: SeasonValues,
    now: Instant
  ) {
    guard before.seasons != after.seasons else { return nil }
    let newKeys = after.seasonKeys(since: before)
    let clock = after.clock(at: now)
    // A season that is not on sale yet may have been loaded for the year after.
    nights = (clock.today...clock.lastDay + 366).compactMap { day in
      let oldKey = before.season(of: day).map { before.seasons[$0].code.key }
      let left = oldKey.map { newKeys[$0] ?? $0 }
      let entered = after.season(of: day).map { after.seasons[$0].code.key }
      return left == entered ? nil : Night(day: day, left: left, entered: entered)
    }
    self.leaving = leaving
    self.entering = entering
    seasonsLeft = Set(leaving.slots.keys.map(\.season))
    seasonsWithValues = Set(entering.slots.keys.map(\.season))
    for slot in Set(leaving.slots.keys).union(entering.slots.keys) {
      guard after.allowedFields(of: slot.series).allows(slot.field) else { continue }
      fields[slot.series, default: []].insert(slot.field)
    }
  }

  /// For the undo of a load that was made under `earlier` settings. The nights that have entered a
  /// season since hold its values too, and the load's journal does not know of them.
  init?(
    undoing loaded: SeasonValues, to restored: SeasonValues, madeUnder earlier: Property,
    at current: Property, now: Instant
  ) {
    self.init(from: earlier, to: current, leaving: loaded, entering: restored, now: now)
    let undone = loaded.slots.filter { restored.slots[$0.key] != $0.value }.keys
    let seasons = Set(undone.map(\.season))
    nights = nights.filter { $0.entered.map(seasons.contains) == true }
      .map { Night(day: $0.day, left: $0.entered, entered: $0.entered) }
    let written = Dictionary(grouping: undone, by: \.series).mapValues { Set($0.map(\.field)) }
    fields = fields.merging(written) { allowed, own in allowed.intersection(own) }
      .filter { fields[$0.key] != nil && written[$0.key] != nil }
  }

  /// Takes the value that a night holds, and the import that wrote it.
  func fate(of held: CellValue, writer: Int, in field: Field, of series: Series, on night: Night)
    -> Fate
  {
    let slot = {
      SeasonValues.Slot(series: series, season: $0, field: field, weekday: night.day.weekdayIndex)
    }
    let old = night.left.flatMap { leaving.slots[slot($0)] }
    guard let new = night.entered.flatMap({ entering.slots[slot($0)] }) else {
      guard held != .unset, held == old?.value else { return .unconcerned }
      guard let entered = night.entered, seasonsWithValues.contains(entered) else {
        return .keepsOwn
      }
      // A night is never left without a price.
      let losesLastPrice = field.kind == .price && entering.prices(beside: slot(entered)).isEmpty
      return losesLastPrice ? .keepsOwn : .takes(.unset)
    }
    if held == new.value { return .unconcerned }

    // What was set for the night itself after its season was loaded is an exception to that season.
    let isException: Bool
    if let old {
      isException = held != old.value && writer >= new.writer
    } else {
      let isLeftBehind = seasonsLeft.contains { leaving.slots[slot($0)]?.value == held }
      isException = !isLeftBehind && writer > new.writer
    }
    return isException && held != .unset ? .keepsOwn : .takes(new.value)
  }
}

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
        for field in fields where draft.restored[field] >> day & 1 == 0 {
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
    for (series, cells) in keptFromSeason.sorted(by: { $0.key.name(in: "") < $1.key.name(in: "") })
    {
      let kept = cells.filter {
        draft(series, in: $0.night.month).written[$0.field] >> $0.night.indexInMonth & 1 == 0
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
