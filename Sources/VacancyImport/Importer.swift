import Postgres
import VacancyDomain
import VacancyJSON
import VacancyStore

/// Loads files, all or none. Every call blocks, holds one connection at a time, and may be made from any thread.
package struct Importer {
  private static let attempts = 10

  let database: Database
  /// The clock of the rules.
  let now: Instant
  let who: String
  let progress: (String) -> Void
  /// How many bytes of staged changes stay in memory.
  var stagingMemory = 48 << 20

  /// A run that would change nothing writes no import, takes no lock, and gives a report with no `id`.
  package var skipsUnchanged = false
  /// Likewise, nothing is written if a feed that blocks future nights would be left with none.
  package var skipsEmptiedFeed = false
  /// The longest wait for a property. After it, the run throws a `PostgresError` whose `isLockTimeout` is true.
  package var lockTimeout: Duration?
  /// Runs in the import's transaction once its properties are locked. What it writes is committed exactly when the
  /// report has an `id`, and what it throws ends the import. It runs again if the import has to start again.
  package var whenLocked: ((Session) throws -> Void)?

  package init(_ database: Database, now: Instant, who: String, progress: @escaping (String) -> Void = { _ in }) {
    self.database = database
    self.now = now
    self.who = who
    self.progress = progress
  }

  /// Throws `ImportRefusal` for anything wrong with the files.
  package func run(_ files: [ImportFile], _ options: ImportOptions) throws -> ImportReport {
    try run(options) { try $0.read(files) }
  }

  /// Throws `ImportRefusal` for anything wrong with the edits, and `EditConflict` if they would overwrite a change that
  /// their author has not seen.
  package func run(_ edits: Edits, isDryRun: Bool = false) throws -> ImportReport {
    var options = ImportOptions()
    options.property = edits.property
    options.isConfined = true
    options.isDryRun = isDryRun
    return try run(options) { try $0.read(edits) }
  }

  private func run(_ options: ImportOptions, reading read: (Intake) throws -> Void) throws -> ImportReport {
    try repeating {
      let intake = Intake(options, database: database, now: now, memory: stagingMemory, progress: progress)
      try read(intake)
      if options.isDryRun || skipsUnchanged {
        let preview = try database.read { try apply(intake, isDryRun: true, in: $0) }
        if options.isDryRun || isSkipped(preview) { return preview }
      }
      do {
        return try database.write { session in
          let report = try apply(intake, isDryRun: false, in: session)
          if isSkipped(report) { throw Skipped(report: report) }
          return report
        }
      } catch var skipped as Skipped {
        skipped.report.id = nil
        return skipped.report
      }
    }
  }

  private func isSkipped(_ report: ImportReport) -> Bool {
    skipsUnchanged && !report.changesAnything || skipsEmptiedFeed && report.emptiesFeed
  }

  /// Rolls back an import that the caller does not want kept.
  private struct Skipped: Error {
    var report: ImportReport
  }

  /// Settings were replaced while files were being read against them.
  private struct Overtaken: Error {}

  func repeating(_ attempt: () throws -> ImportReport) throws -> ImportReport {
    for _ in 0..<Self.attempts {
      do {
        return try attempt()
      } catch let fault as Fault {
        throw ImportRefusal([fault])
      } catch  where error is Overtaken || (error as? PostgresError)?.isConflict == true {
        continue
      }
    }
    throw ImportRefusal([Fault("Other imports kept changing the same settings. Try again when they are done.")])
  }

  func transaction(isDryRun: Bool, _ body: (Session) throws -> ImportReport) throws -> ImportReport {
    try isDryRun ? database.read(body) : database.write(body)
  }

  private func apply(_ intake: Intake, isDryRun: Bool, in session: Session) throws -> ImportReport {
    let all = intake.directory.staged.sorted { $0.key < $1.key }
    let keys = all.map(\.key)
    var id: Int?
    session.preferIndexes()
    if !isDryRun {
      if let lockTimeout { session.limitImportWaits(to: lockTimeout) }
      session.reserve(all.filter { $0.value.stored == nil }.map(\.key))
      session.lock(keys)
      try whenLocked?(session)
      id = try session.addImport(by: who, undoing: nil, files: intake.files, properties: keys)
    }
    let (rows, lapsed, start) = try (session.settingsRows(keys), session.lapsedHolds(among: keys), session.now())
    let application = ImportWriter(session, asImport: id, now: now)

    for (index, (key, staged)) in all.enumerated() {
      if index % 100 == 0 {
        progress("Applying: \(grouped(index)) of \(counted(all.count, "property", plural: "properties"))")
      }
      let (stored, revision) = rows[key] ?? (WrittenSettings(text: nil, writer: Provenance.nobody), 0)
      var (before, after) = (staged.stored?.property, staged.settings)
      if stored.text != staged.stored?.text {
        guard case .file = staged.origin else { throw Overtaken() }
        before = try stored.text.map { try session.settings(text: $0).property }
      }
      try staged.compareWithSeenRevision(in: session, stored: before)
      var changesSettings = false
      if case .template = staged.origin { after = after.copy(as: staged.code) }
      if staged.origin != .stored {
        let text = PropertyFile.write(after)
        changesSettings = text != before.map(PropertyFile.write)
        let written = WrittenSettings(text: String(decoding: text, as: UTF8.self), writer: id ?? Provenance.nobody)
        application.write(SettingsWrite(key: key, before: stored, after: written))
      }

      let job = PropertyJob(
        key, from: .files(staged, labels: intake.labels.all), before: before, after: after,
        changesSettings: changesSettings, revision: revision + 1)
      job.lapsed = (lapsed[key] ?? [], lapsed[key] ?? [])
      if let log = staged.bookings { try application.write(log, for: job, files: intake.files, startedAt: start) }
      let blocked = staged.feeds.isEmpty ? nil : try session.storedMonths(of: key, feedsOnly: true)
      try application.apply(job, writingIn: staged.logs.map(\.months) + [blocked].compactMap { $0 })
    }
    try application.finish()
    if let id {
      session.noteRevisions(ofImport: id, for: keys)
      let digests = intake.priceChangeDigests.values.map(Secrets.hex)
      if !digests.isEmpty { session.noteDigests(digests, ofImport: id) }
    }

    var warnings = intake.warnings
    warnings.add(application.outcome.warnings)
    return ImportReport(
      id: id, undoes: nil, files: intake.files, outcome: application.outcome, warnings: warnings, notes: intake.notes,
      sheets: intake.sheets)
  }
}
