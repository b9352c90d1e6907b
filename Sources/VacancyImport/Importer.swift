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

  package init(_ database: Database, now: Instant, who: String, progress: @escaping (String) -> Void = { _ in }) {
    self.database = database
    self.now = now
    self.who = who
    self.progress = progress
  }

  /// Throws `ImportRefusal` for anything wrong with the files.
  package func run(_ files: [ImportFile], _ options: ImportOptions) throws -> ImportReport {
    try repeating {
      let intake = try read(files, options)
      return try transaction(isDryRun: options.isDryRun) { try apply(intake, in: $0) }
    }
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

  private func read(_ files: [ImportFile], _ options: ImportOptions) throws -> Intake {
    let intake = Intake(options, database: database, now: now, memory: stagingMemory, progress: progress)
    if let template = options.template {
      try intake.file(template.name, format: nil) { intake.directory.template = try intake.settings(in: template) }
    }
    var known: [(file: ImportFile, format: Format)] = []
    for file in files {
      try intake.file(file.name, format: nil) { known.append((file, try Format(of: file, encoding: options.encoding))) }
    }
    for isSettings in [true, false] {
      for (file, format) in known where (format == .propertyFile) == isSettings {
        try intake.file(file.name, format: format) { try format.read(file, into: intake) }
      }
      // Without its settings, every row of a sheet would be a fault too.
      guard intake.faults.isEmpty else { throw ImportRefusal(intake.faults) }
    }
    for property in intake.directory.staged.values { intake.stageFeeds(of: property) }
    return intake
  }

  private func apply(_ intake: Intake, in session: Session) throws -> ImportReport {
    let all = intake.directory.staged.sorted { $0.key < $1.key }
    let keys = all.map(\.key)
    var id: Int?
    session.preferIndexes()
    if !intake.options.isDryRun {
      session.reserve(all.filter { $0.value.stored == nil }.map(\.key))
      session.lock(keys)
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

    var warnings = intake.warnings
    warnings.add(application.outcome.warnings)
    return ImportReport(
      id: id, undoes: nil, files: intake.files, outcome: application.outcome, warnings: warnings, notes: intake.notes)
  }
}
