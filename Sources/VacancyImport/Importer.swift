import Postgres
import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

/// Loads files, all or none. Every call blocks, holds one connection at a time, and may be made
/// from any thread.
package struct Importer {
  private static let attempts = 10

  let database: Database
  /// The clock of the rules.
  let now: Instant
  let who: String
  let progress: (String) -> Void
  /// How many bytes of staged changes stay in memory.
  var stagingMemory = 48 << 20
  /// Set where a repeat of the request must not make its edits again.
  var editAttempt: EditAttempt?

  /// A run that would change nothing writes no import, takes no lock, and gives a report with no
  /// `id`.
  package var skipsUnchanged = false
  /// Likewise, nothing is written if a feed that blocks future nights would be left with none.
  package var skipsEmptiedFeed = false
  /// An undo goes through though it would lose data or oversell a night.
  package var forcesUndo = false
  /// The longest wait for a property. After it, the run throws a `PostgresError` whose
  /// `isLockTimeout` is true.
  package var lockTimeout: Duration?
  /// Runs in the import's transaction once its locks are taken. What it writes is committed exactly
  /// when the report has an `id`, and what it throws ends the import. It runs again if the import
  /// has to start again.
  package var whenLocked: ((Session) throws -> Void)?

  package init(
    _ database: Database, now: Instant, who: String, progress: @escaping (String) -> Void = { _ in }
  ) {
    self.database = database
    self.now = now
    self.who = who
    self.progress = progress
  }

  /// Throws `ImportRefusal` for anything wrong with the files.
  package func run(_ files: [ImportFile], _ options: ImportOptions) throws -> ImportReport {
    try run(options) { try $0.read(files) }
  }

  /// Throws `ImportRefusal` for anything wrong with the edits, and `EditConflict` if they would
  /// overwrite a change that their author has not seen. Edits that change nothing add no import,
  /// and give a report with no `id`.
  package func run(_ edits: Edits, isDryRun: Bool = false, force: Bool = false) throws
    -> ImportReport
  {
    var options = ImportOptions()
    options.force = force
    options.property = edits.property
    options.isConfined = true
    options.isDryRun = isDryRun
    // A statement of a booking is remembered even if it changes nothing.
    let keepsUnchanged = !edits.bookings.isEmpty
    return try run(options, keepsUnchanged: keepsUnchanged, seenRevision: edits.seenRevision) {
      intake in
      try intake.read(edits)
    }
  }

  private func run(
    _ options: ImportOptions, keepsUnchanged: Bool = true, seenRevision: Int? = nil,
    reading read: (Intake) throws -> Void
  ) throws -> ImportReport {
    try repeating {
      let catalog = StoredCatalog(database)
      let staging = Staging(memory: stagingMemory, now: now)
      let intake = Intake(options, catalog: catalog, stage: staging, now: now, progress: progress)
      try read(intake)
      let staged = StagedImport(
        intake, staging: staging, catalog: catalog, seenRevision: seenRevision)
      if options.isDryRun || skipsUnchanged {
        let preview = try database.rehearse(renames: staged.mayRename) {
          try apply(staged, isDryRun: true, in: $0)
        }
        if options.isDryRun || isSkipped(preview) { return preview }
      }
      do {
        return try database.write { session in
          let report = try apply(staged, isDryRun: false, in: session)
          let isIdle = !keepsUnchanged && !report.changesAnything
          if isIdle || isSkipped(report) { throw Skipped(report: report) }
          return report
        }
      } catch let skipped as Skipped {
        return skipped.report.unwritten
      }
    }
  }

  private func isSkipped(_ report: ImportReport) -> Bool {
    (skipsUnchanged && !report.changesAnything) || (skipsEmptiedFeed && report.emptiesFeed)
  }

  /// Rolls back an import that the caller does not want kept.
  struct Skipped: Error {
    let report: ImportReport
  }

  /// Makes another attempt if one is overtaken by another import, or loses a deadlock.
  func repeating(_ attempt: () throws -> ImportReport) throws -> ImportReport {
    for _ in 0..<Self.attempts {
      do {
        return try attempt()
      } catch let fault as Fault {
        throw ImportRefusal([fault])
      } catch is ImportWriter.Overtaken, is OvertakenByBookings {
        continue
      } catch let error as PostgresError where error.isConflict {
        continue
      }
    }
    throw ImportRefusal([
      Fault("Other imports kept changing the same settings. Try again when they are done.")
    ])
  }
}
