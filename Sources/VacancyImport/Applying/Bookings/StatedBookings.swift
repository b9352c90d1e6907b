import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

/// Writes the bookings that files and edits state.
extension ImportWriter {
  static let bookingsAtOnce = 2000
  private static let statedTwice = Fault(
    "Another row of this import is the same booking, under another number. Keep one.")

  /// Claims the bookings whose statements tell nothing new, and returns the rest. It needs no lock
  /// on the property: if a guest changes one of the former meanwhile, that simply comes after the
  /// import.
  func sift(_ log: BookingLog, for job: PropertyJob) throws -> BookingLog {
    let differing = BookingLog()
    try forEachBatch(of: log) { batch in
      let verdicts = try judge(batch, for: job, start: nil)
      var claims: [BookingClaim] = []
      for (rows, verdict) in zip(batch, verdicts) {
        if case .same(let record) = verdict, job.noteFirstStatement(of: record.id) {
          leave(record, statedBy: rows, claiming: &claims)
          continue
        }
        try spool.makeRoom()
        for row in rows { differing.add(row, spool: spool) }
      }
      try claim(claims, for: job)
    }
    return differing
  }

  /// Adds and changes bookings.
  func write(_ log: BookingLog, for job: PropertyJob) throws {
    let start = try session.now()
    try forEachBatch(of: log) { batch in
      var claims: [BookingClaim] = []
      var writes: [JournaledWrite] = []
      for (rows, verdict) in zip(batch, try judge(batch, for: job, start: start)) {
        let name: Message = "\(job.code): booking \(rows[0].facts.reference.excerpt)"
        switch verdict {
        case .same(let record) where job.noteFirstStatement(of: record.id):
          leave(record, statedBy: rows, claiming: &claims)
        case .written(let journaled):
          let old = journaled.write.old
          if let old, !job.noteFirstStatement(of: old.id) {
            refuse(Self.statedTwice, in: rows)
            continue
          }
          writes.append(journaled)
          if let old, rows[0].facts.stamp?.bookingID == old.id { job.editsOurExport = true }
        case .same:
          refuse(Self.statedTwice, in: rows)
        case .refused(let faults):
          for fault in faults { refuse(fault, in: rows) }
        case .passedOver(let kind, let reason):
          outcome.warnings.add(kind, "\(name) \(reason), so it is passed over.")
        case .undecided:
          break
        }
      }
      try claim(claims, for: job)
      try store(writes, for: job)
    }
  }

  /// Counts and saves writes. The job's months are planned afterwards.
  func store(_ writes: [JournaledWrite], for job: PropertyJob) throws {
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }
    let today = job.after?.zone.day(at: now)
    for change in writes.lazy.map(\.write) {
      let old = change.old
      let new = change.new
      outcome.bookings.count(old: old, new: new)
      job.tally.replace(old, with: new)
      job.changesBookings = true
      job.calendarStays.replace(old, with: new)
      if let old, old.status == .held { job.lapsed.after.removeAll { $0.id == old.id } }
      if let today { job.noteComing(new, was: old, today: today) }
      guard !job.isUndo, let new else { continue }
      if let today { job.newClaims.add(new, was: old, from: today, by: change.origin) }
      warnOfNewConflicts(in: new, was: old, for: job)
    }
    guard let id, !writes.isEmpty else { return }
    if let write {
      try write.save(writes, at: job.key, asImport: id)
    } else {
      try job.bookingsAhead?.save(writes, asImport: id)
    }
  }

  private func warnOfNewConflicts(in booking: Booking, was old: Booking?, for job: PropertyJob) {
    let known = old?.outside.conflicts ?? []
    for conflict in booking.outside.conflicts where !known.contains(conflict) {
      let reference = booking.reference.excerpt
      outcome.warnings.add(
        "booking_conflict", "\(job.code): booking \(reference): \(conflict.printable)")
    }
  }

  /// A row of our own export only repeats what we hold. It vouches for nothing, so the booking keeps
  /// its writer, which can still be undone.
  private func leave(
    _ record: BookingRecord, statedBy rows: [BookingRow], claiming claims: inout [BookingClaim]
  ) {
    if rows[0].facts.stamp?.bookingID == record.id {
      outcome.bookings.unchanged += 1
    } else {
      claims.append(BookingClaim(record, marked: mark))
    }
  }

  /// Makes this import the writer of bookings that it leaves as they are.
  func claim(_ claims: [BookingClaim], for job: PropertyJob) throws {
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }
    outcome.bookings.unchanged += claims.count
    if let id { try session.claim(claims, of: job.key, asImport: id) }
  }

  var mark: ImportMark { ImportMark(writer: id ?? Provenance.nobody) }

  /// With no `start`, it only tells which statements are no news.
  private func judge(_ batch: [[BookingRow]], for job: PropertyJob, start: Instant?) throws
    -> [StatementJudge.Verdict]
  {
    guard let judge = judge(for: job, start: start) else { return [] }
    let statements = batch.map {
      (facts: BookingFacts(joining: $0).withStamps(through: job.renamings), order: $0[0].order)
    }
    let stored =
      job.hasBookings
      ? try storedBookings(for: statements.map(\.facts), at: job.key) : StoredBookings()
    // Only a change to a room with our own prices reads any, and those few are judged one by one on
    // the connection.
    let verdicts = try statements.concurrentMap {
      try judge.verdict(on: $0.facts, order: $0.order, among: stored)
    }
    guard start != nil else { return verdicts }
    return try zip(statements, verdicts).map { statement, verdict in
      guard case .undecided = verdict else { return verdict }
      return try judge.verdict(
        on: statement.facts, order: statement.order, among: stored, rates: rates(for: job))
    }
  }

  func judge(for job: PropertyJob, start: Instant?) -> StatementJudge? {
    job.after.map { settings in
      StatementJudge(
        property: settings, who: who, now: now, resolution: resolution, revision: job.revision,
        mark: mark, start: start
      )
    }
  }

  /// Gives the stored rates of some days. It does not see those that this import loads.
  func rates(for job: PropertyJob) -> GridSource {
    { [session] days in
      guard let settings = job.after else { throw CorruptData() }
      let months = days.months
      let stored = try session.records(
        of: job.key, in: months.lowerBound..<months.upperBound + Grids.monthsReached)
      return Grids(property: settings, months: months, from: stored)
    }
  }

  func storedBookings(for statements: [BookingFacts], at key: String) throws -> StoredBookings {
    let records = try session.bookingRecords(
      numbered: statements.flatMap(\.lookupKeys), orWith: statements.compactMap(\.stamp?.bookingID),
      of: key)
    return StoredBookings(try records.concurrentMap { (record: $0, booking: try $0.booking()) })
  }

  private func refuse(_ fault: Fault, in rows: [BookingRow]) {
    var fault = fault
    fault.file = files[rows[0].file].name
    // Typed edits have no lines.
    fault.line = fault.line ?? (rows[0].line == 0 ? nil : rows[0].line)
    outcome.refuse(fault)
  }

  /// Gives the bookings whose rows agree with each other, and refuses the rest.
  private func forEachBatch(of log: BookingLog, _ body: ([[BookingRow]]) throws -> Void) throws {
    try log.forEachBatch { all in
      for first in stride(from: 0, to: all.count, by: Self.bookingsAtOnce) {
        let batch = all[first...].prefix(Self.bookingsAtOnce).filter { rows in
          guard let fault = rows.disagreement else { return true }
          refuse(fault, in: [rows[rows.count - 1]])
          return false
        }
        try body(batch)
      }
    }
  }
}
