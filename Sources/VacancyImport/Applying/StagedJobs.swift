import VacancyDomain
import VacancyJSON
import VacancyStore

/// Turns what has been staged into a job for each property.
extension Importer {
  /// Up to this many properties, those whose counts, blocks or settings are written are locked
  /// while that is worked out. With more, it would take too long, and a booking that is made
  /// meanwhile counts as made after the import.
  static let maxLockedToCount = 20

  func apply(_ intake: Intake, isDryRun: Bool, in session: Session) throws -> ImportReport {
    let all = intake.directory.staged.values.sorted { $0.code.key < $1.code.key }
    let keys = all.map(\.code.key)
    var id: Int?
    session.preferIndexes()
    if !isDryRun { session.lockImports(of: keys, timeout: lockTimeout) }
    // Under the lock, so that a file that is sent twice at once is caught too.
    try intake.refuseRepeatedChanges(in: session)
    if !isDryRun {
      session.reserve(all.filter { $0.stored == nil }.map(\.code.key))
      let digests = intake.priceChangeDigests.values.map(Secrets.hex)
      id = try session.addImport(
        by: who, undoing: nil, files: intake.files, properties: keys, digests: digests)
    }
    let rows = try session.writtenSettings(of: keys)
    let lapsed = try session.lapsedHolds(among: keys)
    let booked = try session.propertiesWithBookings(
      among: all.filter { $0.bookings != nil }.map(\.code.key))
    let writer = ImportWriter(
      session, asImport: id, of: intake.files, by: who, now: now, memory: stagingMemory)
    writer.isBulk = intake.bookingRows > ImportWriter.bookingsAtOnce
    writer.resolution =
      intake.options.keepsOurs ? .keepOurs : intake.options.force ? .takeTheirs : .refuse
    writer.isForced = intake.options.force || intake.readsOnlyMessages
    try writer.prepare(for: keys)

    for (index, staged) in all.enumerated() {
      showProgress("Applying", at: index, of: all.count)
      let key = staged.code.key
      let stored = rows[key] ?? .absent
      let job = try job(for: staged, labels: intake.labels.all, over: stored, with: writer)
      job.setLapsedHolds((lapsed[key] ?? []).map { $0.renamed(by: job.renaming) })
      try staged.readValuesOfSeenRevision(in: session, through: job.renamings)
      job.countsRoomsSold =
        all.count <= Self.maxLockedToCount && (staged.writesInventory || job.changesSettings)
      job.countsRoomsSold = job.countsRoomsSold || !staged.feeds.isEmpty
      job.statedBookings = try staged.bookings.map {
        booked.contains(key) ? try writer.sift($0, for: job) : $0
      }
      job.writtenMonths = staged.logs.map(\.months)
      if !staged.feeds.isEmpty, let blocked = try session.storedMonths(of: key, feedsOnly: true) {
        job.writtenMonths.append(blocked)
      }
      try writer.submit(job)
    }
    try writer.finish(whenLocked: whenLocked)

    var warnings = intake.warnings
    warnings.add(writer.outcome.allWarnings)
    let report = ImportReport(
      id: id, undoes: nil, files: intake.files, outcome: writer.outcome, warnings: warnings,
      notes: intake.notes,
      sheets: intake.sheets)
    if !isDryRun, let attempt = all.first?.attempt { try session.keep(report, for: attempt) }
    return report
  }

  private func job(
    for staged: StagedProperty, labels: [String], over stored: WrittenSettings,
    with writer: ImportWriter
  )
    throws -> PropertyJob
  {
    var before = staged.stored?.property
    if stored.text != staged.stored?.text {
      // Values were checked against settings that have since been replaced, unless a property file
      // replaces them anyway.
      guard case .file = staged.origin else { throw ImportWriter.Overtaken() }
      before = try stored.text.map { try writer.session.settings(text: $0).property }
    }
    let key = staged.code.key
    let history = writer.renamings[key] ?? RenamingHistory()
    try staged.compareSettingsWithSeenRevision(in: writer.session, stored: before)

    let source = PropertyJob.Source.files(staged, labels: labels)
    guard staged.origin != .stored || staged.amendedSettings != nil else {
      return try writer.job(
        key, from: source, stored: before, after: staged.settings, changesSettings: false)
    }
    var after = staged.amendedSettings ?? staged.settings
    if staged.origin == .template { after = after.copy(as: staged.code) }
    let text = PropertyFile.storedForm(of: after)
    let differs = text != before.map(PropertyFile.storedForm)
    var renaming = Renaming()
    if differs, let before {
      renaming = history.renaming(askedBy: staged.moves, in: after, of: before)
    }
    let job = try writer.job(
      key, from: source, stored: before, after: after, changesSettings: differs, renaming: renaming)
    let written = WrittenSettings(
      text: String(decoding: text, as: UTF8.self), writer: writer.id ?? Provenance.nobody)
    job.settingsWrite = SettingsWrite(key: key, before: stored, after: written, isAltered: differs)
    return job
  }

  func showProgress(_ activity: String, at index: Int, of count: Int) {
    guard index.isMultiple(of: 100) else { return }
    progress(
      "\(activity): \(grouped(index)) of \(counted(count, "property", plural: "properties"))")
  }
}

extension Intake {
  /// A message has nobody to ask, and refusing it would leave older prices on sale.
  fileprivate var readsOnlyMessages: Bool {
    files.allSatisfy { [.openTravel, .channex].contains(Format(rawValue: $0.format)) }
  }

  var mayRename: Bool { directory.staged.values.contains { !$0.moves.isEmpty } }
}
