import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

extension Importer {
  /// Restores all that an import was the last to write, as an import of its own. Throws
  /// `ImportRefusal` if it cannot.
  ///
  /// With `property`, it refuses an import that wrote to any other.
  package func undo(_ undone: Int, isDryRun: Bool = false, confinedTo property: Code? = nil) throws
    -> ImportReport
  {
    let attempt = { (session: Session) in
      let keys = try properties(
        ofImport: undone, confinedTo: property, isDryRun: isDryRun, in: session)
      return try undo(undone, at: keys, isDryRun: isDryRun, in: session)
    }
    guard isDryRun else {
      do {
        return try repeating { try database.write(attempt) }
      } catch let skipped as Skipped {
        return skipped.report.unwritten
      }
    }
    let renames = try database.session { try $0.hasRenaming(ofImport: undone) }
    return try repeating { try database.rehearse(renames: renames, attempt) }
  }

  private func properties(
    ofImport undone: Int, confinedTo property: Code?, isDryRun: Bool, in session: Session
  ) throws
    -> [String]
  {
    guard try session.pastImport(undone) != nil else {
      throw Fault("There is no import \(undone). `vacancy imports` lists them.")
    }
    let keys = try session.properties(ofImport: undone, keeping: !isDryRun)
    if let property, keys != [property.key] {
      throw Fault(
        "Import \(undone) did not write to \(property) alone, so it cannot be undone here.")
    }
    // This is asked only now that the import can no longer be forgotten meanwhile.
    guard try session.pastImport(undone)?.canBeUndone == true else {
      throw Fault(
        "Import \(undone) is over \(PastImport.daysToUndo) days old, and can no longer be undone.")
    }
    return keys
  }

  private func undo(_ undone: Int, at keys: [String], isDryRun: Bool, in session: Session) throws
    -> ImportReport
  {
    var id: Int?
    session.preferIndexes()
    if !isDryRun {
      session.lockImports(of: keys, timeout: lockTimeout)
      id = try session.addImport(by: who, undoing: undone, files: [], properties: keys, digests: [])
    }
    let rows = try session.writtenSettings(of: keys)
    let lapsed = try session.lapsedHolds(among: keys)
    let replaced = try session.settingsReplaced(byImport: undone, of: keys)
    let months = try session.monthsWritten(byImport: undone, of: keys)
    let altered = try session.propertiesBooked(byImport: undone, altered: true, among: keys)
    let claimed = try session.propertiesBooked(byImport: undone, altered: false, among: keys)
    let writer = ImportWriter(
      session, asImport: id, of: [], by: who, now: now, memory: stagingMemory)
    writer.isBulk = try session.bookingsAltered(byImport: undone) > ImportWriter.bookingsAtOnce
    writer.isForced = forcesUndo
    try writer.prepare(for: keys)

    var restoresSettings = false
    for (index, key) in keys.enumerated() {
      showProgress("Undoing", at: index, of: keys.count)
      guard let stored = rows[key] else { continue }
      let job = try writer.job(undoing: undone, at: key, stored: stored, replaced: replaced[key])
      job.setLapsedHolds((lapsed[key] ?? []).map { $0.renamed(by: job.renaming) })
      job.writtenMonths = months[key] ?? []
      if keys.count <= Self.maxLockedToCount {
        let stock = try session.stockWritten(byImport: undone, for: job)
        job.allottedPlans = stock.allottedPlans
        job.countsRoomsSold = job.changesSettings || stock.hasCounts || !stock.allottedPlans.isEmpty
      }
      job.restoresBookings = altered.contains(key)
      if claimed.contains(key) { try writer.returnClaims(ofImport: undone, for: job) }
      if job.settingsWrite != nil { restoresSettings = true }
      try writer.submit(job)
    }
    try writer.finish(whenLocked: whenLocked)
    let outcome = writer.outcome
    let report = ImportReport(
      id: id, undoes: undone, files: [], outcome: outcome, warnings: outcome.allWarnings,
      notes: Remarks())
    // If later imports have written all of it, it is not listed as undone. It can be once they are.
    let isAllKept =
      report.warnings.counts["kept"] != nil && !outcome.writesAnything && !restoresSettings
    if isAllKept, !isDryRun { throw Skipped(report: report) }
    return report
  }
}

extension ImportWriter {
  /// A job that brings back the settings that an import replaced, if it was the last to write them.
  fileprivate func job(
    undoing undone: Int, at key: String, stored: WrittenSettings,
    replaced: (before: WrittenSettings, writerLeft: Int)?
  ) throws -> PropertyJob {
    let read = { [session] (settings: WrittenSettings) in
      try settings.text.map { try session.settings(text: $0).property }
    }
    let before = try read(stored)
    guard let (earlier, writerLeft) = replaced, stored.writer == writerLeft else {
      if let replaced {
        if let earlier = try read(replaced.before) {
          try checkMovedValues(ofImport: undone, over: earlier)
        }
        let warning: Message =
          "\(key): the settings are left as they are, since another import has written them."
        outcome.warnings.add(
          "kept", warning.then(PropertyJob.Source.undo(undone).naming([stored.writer])))
      }
      return try job(
        key, from: .undo(undone), stored: before, after: before, changesSettings: false)
    }
    let differs = earlier.text != stored.text
    let after = differs ? try read(earlier) : before
    let renaming = renamings[key]?.renaming(ofImport: undone)?.reversed ?? Renaming()
    let job = try job(
      key, from: .undo(undone), stored: before, after: after, changesSettings: differs,
      renaming: renaming)
    job.settingsWrite = SettingsWrite(key: key, before: stored, after: earlier, isAltered: differs)
    return job
  }

  /// Values that followed a change of the settings would be wrong if they went back without it.
  private func checkMovedValues(ofImport undone: Int, over earlier: Property) throws {
    let key = earlier.code.key
    guard !isForced, let left = try session.settingsLeft(byImport: undone, of: key) else { return }
    let replaced = earlier.renamed(by: renamings[key]?.renaming(ofImport: undone) ?? Renaming())
    let changedSeasons = keysWithSeasonValues.contains(key) && replaced.seasons != left.seasons
    guard changedSeasons || !left.plainPrices(changedSince: replaced).isEmpty else { return }
    guard try !session.monthsWritten(byImport: undone, of: [key]).isEmpty else { return }
    let cause: Message = changedSeasons ? "seasons" : "standard_guests"
    outcome.refuse(
      .forcible(
        """
        \(earlier.code) would keep its new \(cause), and the values that followed would go \
        back. First undo the imports that have written its settings since.
        """
      ))
  }
}

extension Session {
  /// What taking an import back could oversell or overdraw: whether it wrote counts or blocks, and
  /// the plans whose allotments it replaced.
  fileprivate func stockWritten(
    byImport id: Int, for job: PropertyJob
  ) throws -> (hasCounts: Bool, allottedPlans: Set<String>) {
    var hasCounts = false
    var allottedPlans: Set<String> = []
    let renamings = job.renamingsSinceUndone
    for (journal, _) in try journals(ofImport: id, in: [.everything(of: job.key)])[0] {
      var packed = Unpacker(journal)
      while !packed.isAtEnd {
        let page = try JournalEntry(from: &packed, renamedBy: renamings).before.page
        if page.series.isInventory { hasCounts = true }
        if page.has(.allotment) { allottedPlans.insert(page.series.plan) }
      }
    }
    return (hasCounts, allottedPlans)
  }
}
