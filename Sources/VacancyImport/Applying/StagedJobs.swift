import VacancyDomain
import VacancyJSON
import VacancyStore

/// Makes a job of what has been staged for each property, and applies them.
extension Importer {
  /// Up to this many properties, those whose counts, blocks or settings are written are locked
  /// while that is worked out. With more, it would take too long, and a booking that is made
  /// meanwhile counts as made after the import.
  static let maxLockedToCount = 20

  func apply(_ staged: StagedImport, isDryRun: Bool, in session: Session) throws -> ImportReport {
    let keys = staged.keys
    let writer = try begin(staged, isDryRun: isDryRun, in: session)
    let storedSettings = try session.writtenSettings(of: keys)
    let lapsedHolds = try session.lapsedHolds(among: keys)
    let keysStatingBookings = staged.properties.filter { $0.logs.bookings != nil }.map(\.key)
    let keysWithBookings = try session.propertiesWithBookings(among: keysStatingBookings)
    try writer.prepare(for: keys)

    for (index, one) in staged.properties.enumerated() {
      showProgress("Applying", at: index, of: keys.count)
      let stored = storedSettings[one.key] ?? .absent
      let job = try writer.job(for: one, labels: staged.intake.labels.all, over: stored)
      job.setLapsedHolds(lapsedHolds[one.key, default: []].map { $0.renamed(by: job.renaming) })
      try one.readValuesOfSeenRevision(in: session, through: job.renamings)

      let loadsFeeds = !one.property.feeds.isEmpty
      let mayOversell = one.property.writesInventory || job.changesSettings
      job.countsRoomsSold = loadsFeeds || (mayOversell && keys.count <= Self.maxLockedToCount)
      job.allottedPlans = one.property.allottedPlans
      if let log = one.logs.bookings {
        job.statedBookings =
          keysWithBookings.contains(one.key) ? try writer.sift(log, for: job) : log
      }
      job.writtenMonths = one.logs.values.map(\.months)
      if loadsFeeds, let blocked = try session.storedMonths(of: one.key, feedsOnly: true) {
        job.writtenMonths.append(blocked)
      }
      try writer.submit(job)
    }
    try writer.finish(whenLocked: whenLocked)

    var warnings = staged.intake.warnings
    warnings.add(writer.outcome.allWarnings)
    let report = ImportReport(
      id: writer.id, undoes: nil, files: staged.files, outcome: writer.outcome, warnings: warnings,
      notes: staged.intake.notes, sheets: staged.intake.sheets)
    if !isDryRun, let editAttempt { try session.keep(report, for: editAttempt) }
    return report
  }

  /// Waits for other imports of the same properties, and enters this one in the list.
  private func begin(_ staged: StagedImport, isDryRun: Bool, in session: Session) throws
    -> ImportWriter
  {
    session.preferIndexes()
    if !isDryRun { session.lockImports(of: staged.keys, timeout: lockTimeout) }
    // Under the lock, so that a file that is sent twice at once is caught too.
    try staged.refuseRepeatedChanges(in: session)
    var id: Int?
    if !isDryRun {
      session.reserve(staged.properties.filter { $0.stored == nil }.map(\.key))
      let digests = staged.priceChangeDigests.values.map(Secrets.hex)
      id = try session.addImport(
        by: who, undoing: nil, files: staged.files, properties: staged.keys, digests: digests)
    }
    let writer = ImportWriter(
      session, asImport: id, of: staged.files, by: who, now: now, memory: stagingMemory)
    writer.isBulk = staged.intake.bookingRows > ImportWriter.bookingsAtOnce
    writer.resolution = staged.resolution
    writer.isForced = staged.isForced
    return writer
  }

  func showProgress(_ activity: String, at index: Int, of count: Int) {
    guard index.isMultiple(of: 100) else { return }
    let all = counted(count, "property", plural: "properties")
    progress("\(activity): \(grouped(index)) of \(all)")
  }
}

extension ImportWriter {
  fileprivate func job(for staged: StagedProperty, labels: [String], over stored: WrittenSettings)
    throws -> PropertyJob
  {
    let key = staged.key
    let property = staged.property
    var before = staged.stored?.property
    if stored.text != staged.stored?.text {
      // Values were checked against settings that have since been replaced. That does no harm only
      // if a property file replaces them anyway.
      guard case .file = property.origin else { throw Overtaken() }
      before = try stored.text.map { try session.settings(text: $0).property }
    }
    try staged.compareSettingsWithSeenRevision(in: session, stored: before)

    let source = PropertyJob.Source.files(staged, labels: labels)
    let writesSettings = property.origin != .stored || property.amendedSettings != nil
    guard writesSettings else {
      return try job(
        key, from: source, stored: before, after: property.settings, changesSettings: false)
    }
    var after = property.amendedSettings ?? property.settings
    if property.origin == .template { after = after.copy(as: property.code) }
    let text = PropertyFile.storedForm(of: after)
    let differs = text != before.map(PropertyFile.storedForm)
    var renaming = Renaming()
    if differs, let before {
      let history = renamings[key] ?? RenamingHistory()
      renaming = history.renaming(askedBy: property.moves, in: after, of: before)
    }
    let job = try job(
      key, from: source, stored: before, after: after, changesSettings: differs, renaming: renaming)
    let written = WrittenSettings(
      text: String(decoding: text, as: UTF8.self), writer: id ?? Provenance.nobody)
    job.settingsWrite = SettingsWrite(key: key, before: stored, after: written, isAltered: differs)
    return job
  }
}
