import VacancyDomain
import VacancyFormats

/// The report for a terminal. However large the import, it fits one screen.
extension ImportReport {
  private static let maxChanges = 16
  private static let changesInSummary = 6
  private static let maxNotes = 12
  private static let maxWarnings = 10

  package var text: String {
    let lines = settingLines + changeLines
    let isWhole = lines.count <= Self.maxChanges && !outcome.runs.isCut
    let shown =
      isWhole
      ? lines : lines.prefix(Self.changesInSummary) + ["… and more. --json lists more of them."]
    let byField = changedFields.map { "\($0.field.name) \(grouped($0.count))" }
    let details =
      totals + (isWhole || byField.isEmpty ? [] : ["By field: \(listed(byField, maxCount: 8))."])
    let notes = notes.kept.prefix(Self.maxNotes).map(\.message)
    let ending = id.map { "To take it back: vacancy undo \($0)" } ?? "Nothing was written."
    return ([headline] + shown.map { "  " + $0 } + details + notes + [ending]).joined(
      separator: "\n")
  }

  /// The first warnings of each kind, and a count of the rest.
  package var warningLines: [String] {
    let total = warnings.counts.values.reduce(0, +)
    let share =
      total <= Self.maxWarnings ? total : max(1, (Self.maxWarnings - 4) / warnings.counts.count)
    var seen: [String: Int] = [:]
    let shown = warnings.kept.filter { warning in
      seen[warning.kind, default: 0] += 1
      return seen[warning.kind, default: 0] <= share
    }
    let rest = warnings.counts.filter { $1 > share }.sorted { $0.key < $1.key }.map {
      "\(grouped($1 - share)) \($0)"
    }
    return shown.map(\.message)
      + (rest.isEmpty ? [] : ["And more of these kinds: \(rest.joined(separator: ", "))."])
  }

  private var headline: String {
    let names = listed(files.map(\.name.printable), maxCount: 3)
    let rows = files.reduce(0) { $0 + $1.rows }
    let subject =
      undoes.map { "the undo of import \($0)" } ?? names
      + (rows == 0 ? "" : " (\(amount(rows, "row")))")
    if isSkipped { return "No import was made of \(subject)." }
    return id.map { "Import \($0): \(subject)." } ?? "Dry run of \(subject)."
  }

  private var totals: [String] {
    let settings = outcome.settings
    let values = outcome.values
    let bookings = outcome.bookings
    let groups: [(title: String, counts: [(count: Int, what: String)])] = [
      (
        "Properties",
        [
          (settings.created, "created"), (settings.replaced, "with changed settings"),
          (settings.removed, "removed"),
          (
            outcome.properties > 1 && outcome.properties > settings.changed
              ? outcome.properties : 0, "in all"
          ),
        ]
      ),
      (
        "Values",
        [
          (values.total - values.cleared, "set"), (values.cleared, "cleared"),
          (values.unchanged, "unchanged"),
          (values.kept, "kept from other imports"),
        ]
      ),
      (
        "Bookings",
        [
          (bookings.added, "added"), (bookings.replaced, "replaced"), (bookings.removed, "removed"),
          (bookings.unchanged, "unchanged"), (bookings.kept, "kept from other imports"),
        ]
      ),
    ]
    let lines = groups.compactMap { title, counts in
      let parts = counts.filter { $0.count > 0 }.map { "\(grouped($0.count)) \($0.what)" }
      return parts.isEmpty ? nil : "\(title): \(parts.joined(separator: ", "))."
    }
    return lines + (changesAnything ? [] : ["Nothing changes."])
  }

  private var settingLines: [String] {
    outcome.settings.changes.map { "\($0.property) \($0.key): \(arrow($0.old, $0.new))" }
  }

  /// A line for each change, with all the runs of days that have it.
  private var changeLines: [String] {
    var groups: [(first: ChangeRun, days: [ClosedRange<Day>])] = []
    for run in outcome.runs.all {
      if let same = groups.lastIndex(where: { $0.first.differsOnlyInDays(from: run) }) {
        groups[same].days.append(run.days)
      } else if groups.count <= Self.maxChanges {
        groups.append((run, [run.days]))
      }
    }
    return groups.map { run, days in
      """
      \(run.series.name(in: run.property)) \(run.field.name): \(arrow(run.old, run.new)) on \
      \(listed(runs: days, maxCount: 2))
      """
    }
  }

  private func arrow(_ old: String?, _ new: String?) -> String {
    "\(old?.excerpt ?? "-") → \(new?.excerpt ?? "-")"
  }

  private func amount(_ count: Int, _ noun: String) -> String {
    "\(grouped(count)) \(noun)\(count == 1 ? "" : "s")"
  }
}
