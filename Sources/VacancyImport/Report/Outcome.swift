import Sheets
import VacancyDomain
import VacancyFormats

/// One field of one series going from one value to another, over a run of days. `nil` is no value.
struct ChangeRun: Sendable {
  let property: String
  /// With its codes as the settings spell them.
  let series: Series
  let field: Field
  var days: ClosedRange<Day>
  let old: String?
  let new: String?

  func differsOnlyInDays(from other: ChangeRun) -> Bool {
    let isSameCell = field == other.field && series == other.series && property == other.property
    return isSameCell && old == other.old && new == other.new
  }
}

/// What an import, or a part of one, does.
struct Outcome: Sendable {
  /// The first runs of changes.
  struct Runs {
    private static let maxCount = 1000

    private(set) var all: [ChangeRun] = []
    /// There were more.
    fileprivate(set) var isCut = false

    mutating func add(_ run: ChangeRun) {
      if let last = all.last, last.days.upperBound + 1 == run.days.lowerBound,
        last.differsOnlyInDays(from: run)
      {
        all[all.count - 1].days = last.days.lowerBound...run.days.upperBound
      } else if all.count < Self.maxCount {
        all.append(run)
      } else {
        isCut = true
      }
    }
  }

  struct Values {
    /// By field.
    var changed = [Int](repeating: 0, count: Field.allCases.count)
    /// They are among those changed.
    var cleared = 0
    var unchanged = 0
    /// Not restored by an undo.
    var kept = 0

    var total: Int { changed.reduce(0, +) }
  }

  struct Bookings {
    var added = 0
    var replaced = 0
    var removed = 0
    var unchanged = 0
    var kept = 0

    var changed: Int { added + replaced + removed }

    mutating func count(old: Booking?, new: Booking?) {
      switch (old, new) {
      case (nil, nil): break
      case (nil, _): added += 1
      case (_, nil): removed += 1
      default: replaced += 1
      }
    }
  }

  struct Settings {
    var created = 0
    var replaced = 0
    var removed = 0
    /// The first differences.
    var changes: [SettingChange] = []

    var changed: Int { created + replaced + removed }
  }

  var properties = 0
  var settings = Settings()
  var values = Values()
  var bookings = Bookings()
  var runs = Runs()
  var warnings = Remarks()
  /// The names of the feeds that blocked future nights, and are left with none.
  var emptiedFeeds: Set<String> = []
  var conflict = EditConflict()
  private(set) var faults: [Fault] = []

  var changesAnything: Bool { settings.changed + values.total + bookings.changed > 0 }

  /// Whether it changes anything, or at least who counts as having written a value or a booking.
  var writesAnything: Bool { changesAnything || values.unchanged + bookings.unchanged > 0 }

  /// With the warnings that can be given only once all parts are in.
  var allWarnings: Remarks {
    var all = warnings
    for name in emptiedFeeds.sorted() {
      all.add(
        "feed_emptied",
        """
        \(name) now blocks no future night, so all that it blocked is on sale again. \
        If the channel still has stays, undo this and fetch its calendar again.
        """
      )
    }
    return all
  }

  /// An empty outcome for a later part, which need not list runs if this has enough.
  var successor: Outcome {
    var next = Outcome()
    next.runs.isCut = runs.isCut
    return next
  }

  mutating func refuse(_ fault: Fault) {
    if faults.count < ImportLimits.faults, !faults.contains(fault) { faults.append(fault) }
  }

  mutating func count(settingsOf job: PropertyJob) {
    properties += 1
    guard job.changesSettings else { return }
    guard let before = job.before else {
      settings.created += 1
      return
    }
    guard let after = job.after else {
      settings.removed += 1
      return
    }
    settings.replaced += 1
    if settings.changes.count < SettingChange.maxCount {
      settings.changes += job.renaming.moves.map { SettingChange($0, at: after) }
      settings.changes += SettingChange.all(from: before, to: after)
    }
  }

  /// Adds the outcome of one window plan, which holds neither settings nor bookings.
  mutating func add(_ part: Outcome) {
    for index in values.changed.indices { values.changed[index] += part.values.changed[index] }
    values.cleared += part.values.cleared
    values.unchanged += part.values.unchanged
    values.kept += part.values.kept
    for run in part.runs.all where !runs.isCut { runs.add(run) }
    runs.isCut = runs.isCut || part.runs.isCut
    if !part.warnings.counts.isEmpty { warnings.add(part.warnings) }
    for fault in part.faults { refuse(fault) }
    emptiedFeeds.formUnion(part.emptiedFeeds)
    for cell in part.conflict.cells { conflict.add(cell) }
  }
}
