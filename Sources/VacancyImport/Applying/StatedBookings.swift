import VacancyDomain
import VacancyStore

/// What an import or an undo does to one booking. `nil` is no booking.
struct BookingChange: Sendable {
  let write: BookingWrite
  let old: Booking?
  let new: Booking?
}

/// Writes the bookings that files and edits state.
extension ImportWriter {
  static let bookingsAtOnce = 2000

  /// What a booking's rows come to, beside what is stored.
  private enum Comparison: Sendable {
    case same(BookingWrite)
    case different(BookingFacts, from: BookingRecord?, old: Booking?)
  }

  /// Claims the bookings that are stated as they are stored, and returns the rest. It needs no lock on the property:
  /// if a guest changes one of the former meanwhile, that simply comes after the import.
  func sift(_ log: BookingLog, for job: PropertyJob) throws -> BookingLog {
    let differing = BookingLog()
    try forEachBatch(of: log) { batch in
      let comparisons = try compare(batch, for: job)
      try claimUnchanged(comparisons, for: job)
      for case (let rows, .different) in zip(batch, comparisons) {
        try spool.makeRoom()
        for row in rows { differing.add(row, spool: spool) }
      }
    }
    return differing
  }

  /// Adds and changes bookings, under the property's lock.
  func write(_ log: BookingLog, for job: PropertyJob) throws {
    guard let settings = job.after else { return }
    let revision = job.revision
    let writer = id ?? Provenance.nobody
    let now = now
    let start = try session.now()
    try forEachBatch(of: log) { batch in
      let comparisons = try compare(batch, for: job)
      try claimUnchanged(comparisons, for: job)
      let changes = try Array(zip(batch, comparisons)).concurrentMap { rows, comparison -> BookingChange? in
        guard case .different(let facts, let record, let old) = comparison else { return nil }
        // A microsecond apart, so that new bookings are listed in the order of their rows.
        let newID = { Booking.newID(at: Instant(microseconds: start.microseconds + rows[0].order)) }
        let stated = old?.restated(by: facts, at: settings, now: now)
        guard var new = stated ?? Booking(facts, id: newID(), at: settings, now: now) else { return nil }
        new.revision = revision
        let after = BookingRecord(new, replacing: record).written(by: writer)
        return BookingChange(write: BookingWrite(facts.reference, before: record, after: after), old: old, new: new)
      }
      for case (.different(let facts, _, _), nil) in zip(comparisons, changes) {
        let name = "\(job.code): booking \(facts.reference.excerpt)"
        outcome.warnings.add("unknown_booking", "\(name) is not stored and names no room, so it is passed over.")
      }
      try store(changes.compactMap(\.self), for: job)
    }
  }

  /// Counts and stores changes, with their events. The rooms sold follow once the job's months are planned.
  func store(_ changes: [BookingChange], for job: PropertyJob) throws {
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }
    let today = job.after?.zone.day(at: now)
    for change in changes {
      let old = change.old
      let new = change.new
      outcome.bookings.count(old: old, new: new)
      job.tally.replace(old, with: new)
      job.changesBookings = true
      if let old, old.status == .held { job.lapsed.after.removeAll { $0.id == old.id } }
      if !job.isUndo, let new, let today { job.newClaims.add(new, was: old, from: today) }
      if job.isUndo, old == nil, let new {
        write?.noteRestored(new, at: job.key)
      } else {
        write?.noteBooking(was: old, is: new, at: job.key)
      }
    }
    guard let write, let id, !changes.isEmpty else { return }
    try write.store(changes.map(\.write), of: job.key, asImport: id)
  }

  func claim(_ writes: [BookingWrite], for job: PropertyJob) throws {
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }
    outcome.bookings.unchanged += writes.count
    if let id { try session.claim(writes, of: job.key, asImport: id) }
  }

  private func claimUnchanged(_ comparisons: [Comparison], for job: PropertyJob) throws {
    var writes: [BookingWrite] = []
    for case .same(let write) in comparisons { writes.append(write) }
    try claim(writes, for: job)
  }

  private func compare(_ batch: [[BookingRow]], for job: PropertyJob) throws -> [Comparison] {
    guard let settings = job.after else { return [] }
    let writer = id ?? Provenance.nobody
    let now = now
    let stored = try session.bookingRecords(batch.map { $0[0].facts.reference }, of: job.key)
    return try batch.concurrentMap { rows in
      let facts = BookingFacts(joining: rows)
      guard let record = stored[facts.reference] else { return .different(facts, from: nil, old: nil) }
      let old = try record.booking()
      guard old.restated(by: facts, at: settings, now: now) == old else {
        return .different(facts, from: record, old: old)
      }
      return .same(BookingWrite(facts.reference, before: record, after: record.written(by: writer)))
    }
  }

  /// Gives the bookings whose rows agree with each other, and refuses the rest.
  private func forEachBatch(of log: BookingLog, _ body: ([[BookingRow]]) throws -> Void) throws {
    try log.forEachBatch { all in
      for first in stride(from: 0, to: all.count, by: Self.bookingsAtOnce) {
        let batch = all[first...].prefix(Self.bookingsAtOnce).filter { rows in
          guard var fault = Self.disagreement(among: rows) else { return true }
          fault.file = files[rows[0].file].name
          outcome.refuse(fault)
          return false
        }
        try body(batch)
      }
    }
  }

  private static func disagreement(among rows: [BookingRow]) -> Fault? {
    guard rows.count <= ImportLimits.rowsInBooking, rows.lazy.flatMap(\.facts.rooms).count <= ImportLimits.rowsInBooking
    else {
      return Fault(
        "The booking is over the limit of 1,000 rows. Use the column rooms.", value: rows[0].facts.reference,
        line: rows.last?.line, column: "reference")
    }
    let status = rows[0].facts.status ?? .confirmed
    if let other = rows.first(where: { $0.facts.status ?? .confirmed != status }) {
      let problem = "Line \(rows[0].line) has the same reference and is \(status.rawValue)."
      return Fault(
        "\(problem) A booking has one status: give this row a reference of its own.",
        value: (other.facts.status ?? .confirmed).rawValue, line: other.line, column: "status")
    }
    guard let contradiction = BookingFacts(joining: rows).contradiction else { return nil }
    // Typed edits have no lines.
    let line = rows[0].line == 0 ? nil : rows[0].line
    return Fault(contradiction, line: line, column: "left_on")
  }
}
