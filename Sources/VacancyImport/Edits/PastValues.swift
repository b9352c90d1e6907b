import VacancyDomain
import VacancyStore

/// A property's dated values at an earlier revision, worked back from the journals of the imports
/// since.
struct PastValues {
  /// Newest first.
  private var entries: [Month: [Series: [JournalEntry]]] = [:]

  init(
    of key: String, at revision: Int, in months: Range<Month>, from session: Session,
    renamings: RenamingHistory
  )
    throws
  {
    for (id, journal) in try session.journals(of: key, in: months, after: revision) {
      let since = renamings.renamings(afterImport: id)
      var packed = Unpacker(journal)
      while !packed.isAtEnd {
        let entry = try JournalEntry(from: &packed, renamedBy: since)
        let page = entry.before.page
        entries[page.month, default: [:]][page.series, default: []].append(entry)
      }
    }
  }

  /// Takes the page as it is stored now.
  func page(_ series: Series, in month: Month, now current: SeriesMonth?) -> SeriesMonth {
    let draft = MonthDraft(series, month: month, stored: current.map(TracedPage.init))
    for entry in entries[month]?[series] ?? [] {
      for field in entry.cells.fields {
        draft.restore(entry.cells[field], of: field, from: entry.before)
      }
    }
    return draft.current.page
  }
}

extension StagedProperty {
  /// Prepares the check of its cells against the revision that their author saw.
  func readValuesOfSeenRevision(in session: Session, through renamings: RenamingHistory) throws {
    guard let revision = seenRevision else { return }
    guard let first = logs.values.map(\.months.lowerBound).min(),
      let end = logs.values.map(\.months.upperBound).max()
    else { return }
    pastValues = try PastValues(
      of: key, at: revision, in: first..<end, from: session, renamings: renamings)
  }

  /// Throws `EditConflict` if its settings would replace some that their author has not seen.
  func compareSettingsWithSeenRevision(in session: Session, stored: Property?) throws {
    guard let revision = seenRevision, property.origin != .stored, let stored else { return }
    var conflict = EditConflict()
    if revision == 0 {
      conflict.settings = ["code"]
    } else if let earlier = try session.settingsReplaced(of: key, after: revision) {
      let seen = try earlier.text.map { try session.settings(text: $0).property }
      conflict.settings =
        seen.map { SettingChange.all(from: $0, to: stored).map(\.key) } ?? ["code"]
    }
    guard conflict.isEmpty else { throw conflict }
  }
}
