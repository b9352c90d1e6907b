import Sheets
import VacancyDomain
import VacancyStore

/// Takes back what an import did to bookings, where it was the last to write them, and reports the
/// rest.
extension ImportWriter {
  /// Gives the bookings that an import only stated again back to their earlier writers. It needs no
  /// lock on the property.
  func returnClaims(ofImport undone: Int, for job: PropertyJob) throws {
    try forEachBatch(ofImport: undone, altered: false, for: job) { batch in
      let claims = batch.compactMap { entry, record in
        let isAsWritten = entry.wasAsWritten && record?.isAsWritten == true
        return record.map {
          BookingClaim(
            $0, marked: ImportMark(writer: entry.earlierWriter, isAsWritten: isAsWritten))
        }
      }
      try claim(claims, for: job)
    }
  }

  /// Restores the bookings that an import altered. None may be left without its property.
  func restoreBookings(ofImport undone: Int, for job: PropertyJob) throws {
    var remaining = job.after == nil ? try session.bookingCount(of: job.key) : 0
    let revision = job.revision
    let occasion = judge(for: job, start: nil)?.occasion(for: .sheet)
    let renamings = job.renamingsSinceUndone
    if job.restoresBookings {
      try forEachBatch(ofImport: undone, altered: true, for: job) { batch in
        let writes = try batch.concurrentMap { entry, record in
          let old = try record?.booking()
          var new = try entry.before.map { copy in
            try renamings.reduce(copy.booking()) { $0.renamed(by: $1) }
          }
          if let old, let earlier = new, let occasion {
            new = old.restored(to: earlier, on: occasion)
          }
          new?.revision = revision
          let mark = ImportMark(writer: entry.earlierWriter, isAsWritten: entry.wasAsWritten)
          let write = BookingWrite(from: old, to: new, by: .import, at: occasion?.property)
          return JournaledWrite(write, marked: mark, replacing: record, restoring: entry.before)
        }
        if let occasion { objectToAlteredPast(in: writes.map(\.write), on: occasion, for: job) }
        let broughtBack = writes.count { $0.write.old == nil }
        let removed = writes.count { $0.write.new == nil }
        remaining += broughtBack - removed
        try store(writes, for: job)
      }
    }
    guard job.after == nil, remaining > 0 else { return }
    outcome.refuse(
      Fault(
        """
        \(job.code) cannot be removed while it has \(count: remaining, "booking"). \
        Where imports loaded them, undo those first.
        """
      ))
  }

  private func objectToAlteredPast(
    in writes: [BookingWrite], on occasion: Occasion, for job: PropertyJob
  ) {
    guard !isForced else { return }
    for write in writes {
      guard let old = write.old, let new = write.new, old.hasSleptSince(new, on: occasion) else {
        continue
      }
      let name: Message = "\(job.code): booking \(old.reference.excerpt)"
      outcome.refuse(
        .forcible(
          "\(name) has nights that the guest has slept since, and the undo would alter them."))
    }
  }

  /// Gives what can be restored, each with the booking as it is stored now.
  private func forEachBatch(
    ofImport undone: Int, altered: Bool, for job: PropertyJob,
    _ body: ([(entry: ReplacedBooking, record: BookingRecord?)]) throws -> Void
  ) throws {
    var last = ""
    while true {
      let entries = try session.bookingsReplaced(
        byImport: undone, of: job.key, altered: altered, after: last, limit: Self.bookingsAtOnce)
      guard let end = entries.last?.reference else { return }
      last = end
      let stored = try currentRecords(of: entries, at: job.key)
      let own = try entries.filter {
        try canRestore($0, isAltered: altered, over: stored[$0.reference], for: job)
      }
      try body(own.map { ($0, stored[$0.reference]) })
    }
  }

  /// By the reference that each had when the import wrote it, which the desk may have changed
  /// since.
  private func currentRecords(of entries: [ReplacedBooking], at key: String) throws -> [String:
    BookingRecord]
  {
    let named = try session.bookingRecords(entries.map(\.reference), of: key)
    var stored = Dictionary(named.map { ($0.reference, $0) }) { first, _ in first }
    let missing = entries.filter {
      stored[$0.reference] == nil && $0.writerLeft != Provenance.nobody
    }
    guard !missing.isEmpty else { return stored }
    let others = try session.bookingRecords(
      numbered: missing.map(\.reference), orWith: missing.compactMap(\.before?.id), of: key)
    for entry in missing {
      stored[entry.reference] = try others.first { record in
        guard record.writer == entry.writerLeft, !record.isAsWritten else { return false }
        return try record.id == entry.before?.id
          || record.booking().aliases.contains(entry.reference)
      }
    }
    return stored
  }

  private func canRestore(
    _ entry: ReplacedBooking, isAltered: Bool, over record: BookingRecord?, for job: PropertyJob
  ) throws -> Bool {
    let name: Message = "\(job.code): booking \(entry.reference.excerpt)"
    let writer = record?.writer ?? Provenance.nobody
    let hasSomethingToRestore = record != nil || (isAltered && entry.before != nil)
    guard writer == entry.writerLeft, hasSomethingToRestore else {
      let warning: Message = "\(name) is left as it is, since another import has written it."
      outcome.bookings.kept += 1
      outcome.warnings.add("kept", warning.then(job.source.naming([writer])))
      return false
    }
    guard isAltered, let record else { return true }
    if try record.booking().account.hasEntries {
      outcome.refuse(
        Fault("\(name) has payments or items on its account, so the import cannot be undone."))
      return false
    }
    guard record.isAsWritten else {
      outcome.refuse(Fault("\(name) has been changed since, so the undo would lose that change."))
      return false
    }
    return true
  }
}

extension ReplacedBooking {
  fileprivate var earlierWriter: Int { before?.writer ?? Provenance.nobody }

  /// Whether the booking was still as its earlier writer had left it. One that no import wrote
  /// counts as such.
  fileprivate var wasAsWritten: Bool {
    earlierWriter == Provenance.nobody || before?.isAsWritten == true
  }
}
