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
    nights = nights.compactMap { night in
      guard let season = night.entered, seasons.contains(season) else { return nil }
      return Night(day: night.day, left: season, entered: season)
    }
    let allowed = fields
    fields = [:]
    for slot in undone where allowed[slot.series]?.contains(slot.field) == true {
      fields[slot.series, default: []].insert(slot.field)
    }
  }

  /// Takes the value that a night holds, and the import that wrote it.
  func fate(of held: CellValue, writer: Int, in field: Field, of series: Series, on night: Night)
    -> Fate
  {
    func slot(_ season: String) -> SeasonValues.Slot {
      SeasonValues.Slot(
        series: series, season: season, field: field, weekday: night.day.weekdayIndex)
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
