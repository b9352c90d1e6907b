import VacancyDomain
import VacancyFormats

/// The report for a terminal. However large the import, it fits one screen.
extension ImportReport {
  private static let maxChanges = 16
  private static let changesInSummary = 6
  private static let maxNotes = 12
  private static let maxWarnings = 10

  package var text: String {
    let changes = settingLines + changeLines
    let showsAll = changes.count <= Self.maxChanges && !outcome.runs.isCut
    var lines = [headline]
    if showsAll {
      lines += changes.map { "  " + $0 }
    } else {
      lines += changes.prefix(Self.changesInSummary).map { "  " + $0 }
      lines.append("  … and more. --json lists more of them.")
    }
    lines += totals
    let byField = changedFields.map { "\($0.field.name) \(grouped($0.count))" }
    if !showsAll, !byField.isEmpty { lines.append("By field: \(listed(byField, maxCount: 8)).") }
    lines += notes.kept.prefix(Self.maxNotes).map(\.message)
    lines.append(id.map { "To take it back: vacancy undo \($0)" } ?? "Nothing was written.")
    return lines.joined(separator: "\n")
  }

  /// The first warnings of each kind, and a count of the rest.
  package var warningLines: [String] {
    let total = warnings.counts.values.reduce(0, +)
    var share = total
    // Each kind then gets as many lines as the others, and some are left for the count.
    if total > Self.maxWarnings { share = max(1, (Self.maxWarnings - 4) / warnings.counts.count) }
    var seen: [String: Int] = [:]
    let shown = warnings.kept.filter { warning in
      seen[warning.kind, default: 0] += 1
      return seen[warning.kind, default: 0] <= share
    }
    let cutKinds = warnings.counts.filter { $0.value > share }.sorted { $0.key < $1.key }
    let rest = cutKinds.map { kind, count in "\(grouped(count - share)) \(kind)" }
    var lines = shown.map(\.message)
    if !rest.isEmpty { lines.append("And more of these kinds: \(rest.joined(separator: ", ")).") }
    return lines
  }

  private var headline: String {
    let names = listed(files.map(\.name.printable), maxCount: 3)
    let rows = files.reduce(0) { $0 + $1.rows }
    var subject = rows == 0 ? names : "\(names) (\(amount(rows, "row")))"
    if let undoes { subject = "the undo of import \(undoes)" }
    if isSkipped { return "No import was made of \(subject)." }
    return id.map { "Import \($0): \(subject)." } ?? "Dry run of \(subject)."
  }

  private var totals: [String] {
    let settings = outcome.settings
    let values = outcome.values
    let bookings = outcome.bookings
    let hasOtherProperties = outcome.properties > max(1, settings.changed)
    let ofProperties: KeyValuePairs = [
      "created": settings.created,
      "with changed settings": settings.replaced,
      "removed": settings.removed,
      "in all": hasOtherProperties ? outcome.properties : 0,
    ]
    let ofValues: KeyValuePairs = [
      "set": values.total - values.cleared,
      "cleared": values.cleared,
      "unchanged": values.unchanged,
      "kept from other imports": values.kept,
    ]
    let ofBookings: KeyValuePairs = [
      "added": bookings.added,
      "replaced": bookings.replaced,
      "removed": bookings.removed,
      "unchanged": bookings.unchanged,
      "kept from other imports": bookings.kept,
    ]
    let lines = [
      line("Properties", of: ofProperties),
      line("Values", of: ofValues),
      line("Bookings", of: ofBookings),
      changesAnything ? nil : "Nothing changes.",
    ]
    return lines.compactMap(\.self)
  }

  /// Such as "Values: 30 set, 2 cleared.", or `nil` if every count is 0.
  private func line(_ title: String, of counts: KeyValuePairs<String, Int>) -> String? {
    let parts = counts.filter { $0.value > 0 }.map { "\(grouped($0.value)) \($0.key)" }
    return parts.isEmpty ? nil : "\(title): \(parts.joined(separator: ", "))."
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
      let subject = "\(run.series.name(in: run.property)) \(run.field.name)"
      return "\(subject): \(arrow(run.old, run.new)) on \(listed(runs: days, maxCount: 2))"
    }
  }

  private func arrow(_ old: String?, _ new: String?) -> String {
    "\(old?.excerpt ?? "-") → \(new?.excerpt ?? "-")"
  }

  private func amount(_ count: Int, _ noun: String) -> String {
    "\(grouped(count)) \(noun)\(count == 1 ? "" : "s")"
  }
}
