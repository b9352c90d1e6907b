import VacancyDomain
import VacancyJSON
import VacancyStore

extension Importer {
  /// Restores all that an import was the last to write, as an import of its own. Throws `ImportRefusal` if it cannot.
  ///
  /// With `property`, it refuses an import that wrote to any other.
  package func undo(_ undone: Int, isDryRun: Bool = false, confinedTo property: Code? = nil) throws -> ImportReport {
    if let property, let past = try database.session({ try $0.pastImport(undone) }),
      past.someProperties != [property.key]
    {
      throw ImportRefusal([Fault("Import \(undone) did not write to \(property) alone, so it cannot be undone here.")])
    }
    return try repeating { try transaction(isDryRun: isDryRun) { try undo(undone, isDryRun: isDryRun, in: $0) } }
  }

  private func undo(_ undone: Int, isDryRun: Bool, in session: Session) throws -> ImportReport {
    guard try session.pastImport(undone) != nil else {
      throw Fault("There is no import \(undone). `vacancy imports` lists them.")
    }
    let keys = try session.properties(ofImport: undone, keeping: !isDryRun)
    guard try session.pastImport(undone)?.canBeUndone == true else {
      throw Fault("Import \(undone) is over \(PastImport.daysToUndo) days old, and can no longer be undone.")
    }
    var id: Int?
    session.preferIndexes()
    if !isDryRun {
      session.lock(keys)
      id = try session.addImport(by: who, undoing: undone, files: [], properties: keys)
    }
    let (rows, lapsed) = try (session.settingsRows(keys), session.lapsedHolds(among: keys))
    let replaced = try session.settingsReplaced(byImport: undone, of: keys)
    let months = try session.monthsWritten(byImport: undone, of: keys)
    let booked = try session.propertiesBooked(byImport: undone, among: keys)
    let application = ImportWriter(session, asImport: id, now: now)

    for (index, key) in keys.enumerated() {
      if index % 100 == 0 {
        progress("Undoing: \(grouped(index)) of \(counted(keys.count, "property", plural: "properties"))")
      }
      guard let (stored, revision) = rows[key] else { continue }
      var restored = stored
      if let (earlier, writerLeft) = replaced[key] {
        if stored.writer == writerLeft {
          restored = earlier
          application.write(SettingsWrite(key: key, before: stored, after: earlier))
        } else {
          application.outcome.warnings.add(
            "kept", "\(key): the settings are left as they are, since another import has written them.")
        }
      }
      let read = { (text: String?) in try text.map { try session.settings(text: $0).property } }
      let before = try read(stored.text)
      let job = PropertyJob(
        key, from: .undo(undone), before: before,
        after: restored.text == stored.text ? before : try read(restored.text),
        changesSettings: restored.text != stored.text, revision: revision + 1)
      job.lapsed = (lapsed[key] ?? [], lapsed[key] ?? [])
      try restoreBookings(for: job, ifAny: booked.contains(key) ? undone : nil, with: application)
      try application.apply(job, writingIn: months[key] ?? [])
    }
    try application.finish()
    if let id { session.noteRevisions(ofImport: id, for: keys) }
    let outcome = application.outcome
    return ImportReport(
      id: id, undoes: undone, files: [], outcome: outcome, warnings: outcome.warnings, notes: Remarks())
  }

  /// No booking may be left without its property.
  private func restoreBookings(for job: PropertyJob, ifAny undone: Int?, with application: ImportWriter) throws {
    let stored = job.after == nil ? try application.session.bookingCount(of: job.key) : 0
    let earlier = application.outcome.bookings
    if let undone { try application.restoreBookings(ofImport: undone, for: job) }
    let counts = application.outcome.bookings
    let left = stored + (counts.added - earlier.added) - (counts.removed - earlier.removed)
    guard job.after == nil, left > 0 else { return }
    let problem = "\(job.code) cannot be removed while it has \(counted(left, "booking"))."
    application.outcome.refuse(Fault("\(problem) Where imports loaded them, undo those first."))
  }
}
