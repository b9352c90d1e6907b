import Dispatch
import Foundation
import VacancyDomain
import VacancyStore

extension ImportWriter {
  private static let bookingsAtOnce = 2000

  /// Adds a job's bookings, in place of those with the same references.
  func write(_ log: BookingLog, for job: PropertyJob, files: [ImportedFile], startedAt start: Instant) throws {
    guard let settings = job.after else { return }
    let (revision, writer, now) = (job.revision, id ?? Provenance.nobody, now)
    try log.forEachBatch { all in
      for first in stride(from: 0, to: all.count, by: Self.bookingsAtOnce) {
        let batch = all[first...].prefix(Self.bookingsAtOnce).filter { isWhole($0, files: files) }
        let stored = try session.bookingRecords(batch.map { $0[0].reference }, of: job.key)
        try commit(
          batch.concurrentMap { rows in
            let (reference, record) = (rows[0].reference, stored[rows[0].reference])
            let old = try record?.booking()
            // A microsecond apart, so that they are listed in the order of their rows.
            let id = old?.id ?? Booking.newID(at: Instant(microseconds: start.microseconds + rows[0].order))
            var new = Booking(rows, id: id, of: settings, at: now)
            if let old, new.statesFacts(of: old) {
              return (
                BookingWrite(reference, before: record, after: record?.written(by: writer), isAltered: false), nil, nil
              )
            }
            if let old { new.history = old.history + (old.status == new.status ? [] : new.history) }
            new.revision = revision
            let after = BookingRecord(new, replacing: record).written(by: writer)
            return (BookingWrite(reference, before: record, after: after, isAltered: true), old, new)
          }, for: job)
      }
    }
  }

  /// Takes back the bookings that an import was the last to write, and reports the rest.
  func restoreBookings(ofImport undone: Int, for job: PropertyJob) throws {
    let revision = job.revision
    var last = ""
    while case let batch = try session.bookingsReplaced(
      byImport: undone, of: job.key, after: last, limit: Self.bookingsAtOnce),
      let end = batch.last?.reference
    {
      last = end
      let stored = try session.bookingRecords(batch.map(\.reference), of: job.key)
      let own = batch.filter { canRestore($0, over: stored[$0.reference], for: job) }
      try commit(
        own.concurrentMap { entry in
          let (reference, record) = (entry.reference, stored[entry.reference])
          let writer = entry.before?.writer ?? Provenance.nobody
          // One that no import wrote has nothing to fall short of.
          let wasAsWritten = writer == Provenance.nobody || entry.before?.isAsWritten == true
          guard entry.isAltered else {
            let after = record?.written(by: writer, isAsWritten: wasAsWritten && record?.isAsWritten == true)
            return (BookingWrite(reference, before: record, after: after, isAltered: false), nil, nil)
          }
          var after = entry.before
          after?.revision = revision
          after = after?.written(by: writer, isAsWritten: wasAsWritten)
          return (
            BookingWrite(reference, before: record, after: after, isAltered: true), try record?.booking(),
            try after?.booking()
          )
        }, for: job)
    }
  }

  private func canRestore(_ entry: ReplacedBooking, over record: BookingRecord?, for job: PropertyJob) -> Bool {
    let name = "\(job.code): booking \(entry.reference.excerpt)"
    guard record?.writer ?? Provenance.nobody == entry.writerLeft,
      record != nil || entry.isAltered && entry.before != nil
    else {
      outcome.bookings.kept += 1
      outcome.warnings.add("kept", "\(name) is left as it is, since another import has written it.")
      return false
    }
    guard !entry.isAltered || record?.isAsWritten != false else {
      outcome.refuse(Fault("\(name) has been changed since, so the undo would lose that change."))
      return false
    }
    return true
  }

  private func isWhole(_ rows: [BookingRow], files: [ImportedFile]) -> Bool {
    var fault: Fault
    if rows.count > ImportLimits.rowsInBooking {
      fault = Fault(
        "The booking is over the limit of 1,000 rows. Use the column rooms.", line: rows.last?.line, column: "reference"
      )
      fault.value = rows[0].reference.excerpt
    } else if let other = rows.first(where: { $0.status != rows[0].status }) {
      let problem = "Line \(rows[0].line) has the same reference and is \(rows[0].status.rawValue)."
      fault = Fault(
        "\(problem) A booking has one status: give this row a reference of its own.", value: other.status.rawValue,
        line: other.line, column: "status")
    } else {
      return true
    }
    fault.file = files[rows[0].file].name
    outcome.refuse(fault)
    return false
  }

  private func commit(_ steps: [(write: BookingWrite, old: Booking?, new: Booking?)], for job: PropertyJob) throws {
    guard outcome.faults.count < ImportLimits.faults else { throw ImportRefusal(outcome.faults) }
    for (write, old, new) in steps {
      outcome.bookings.count(old: old, new: new)
      job.tally.replace(old, with: new)
      job.changesBookings = job.changesBookings || write.isAltered
      if let old, old.status == .held { job.lapsed.after.removeAll { $0.id == old.id } }
    }
    if let id { try session.write(steps.map(\.write), of: job.key, asImport: id) }
  }
}

extension Booking {
  /// A few rooms on one row become a room each, which can be changed on its own. They share the total.
  fileprivate init(_ rows: [BookingRow], id: String, of property: Property, at now: Instant) {
    let rooms = rows.flatMap { row in
      let parts = row.count <= Limits.roomsInBooking ? row.count : 1
      let (share, rest) = row.total.quotientAndRemainder(dividingBy: Price(parts))
      return (0..<parts).map { part in
        var room = BookedRoom(
          room: property.rooms[row.room].code, plan: row.plan.map { property.plans[$0].code }, party: row.party,
          nights: row.nights, bill: Bill(roomTotal: Money(share + (part < abs(rest) ? rest.signum() : 0))))
        room.count = row.count / parts
        return room
      }
    }
    self.init(
      id: id, reference: rows[0].reference, currency: property.currency, rooms: rooms, status: rows[0].status, at: now)
    let (name, email) = (rows.lazy.compactMap(\.guest.name).first, rows.lazy.compactMap(\.guest.email).first)
    if name != nil || email != nil { guest = Guest(name: name, email: email) }
  }

  /// Whether it says no more than a sheet can say of a stored booking, which then keeps its terms and history.
  fileprivate func statesFacts(of stored: Booking) -> Bool {
    let trimmed = { (text: String?) in text?.trimmingCharacters(in: .whitespacesAndNewlines) ?? "" }
    return status == stored.status && currency == stored.currency && trimmed(guest?.name) == trimmed(stored.guest?.name)
      && trimmed(guest?.email) == trimmed(stored.guest?.email)
      && rooms.elementsEqual(stored.rooms) { new, old in
        let left = max(old.nights.lowerBound, min(old.nights.upperBound, stored.leftOn ?? old.nights.upperBound))
        return new.room == old.room && new.plan == old.plan && new.party == old.party && new.count == old.count
          && new.bill.total == old.bill.total && new.nights.lowerBound == old.nights.lowerBound
          && new.nights.upperBound == left
      }
  }
}

extension Array where Element: Sendable {
  /// `map`, on every core.
  fileprivate func concurrentMap<Mapped: Sendable>(_ transform: @Sendable (Element) throws -> Mapped) throws -> [Mapped]
  {
    var results = [Result<Mapped, any Error>?](repeating: nil, count: count)
    results.withUnsafeMutableBufferPointer { buffer in
      // Each iteration writes only its own element.
      nonisolated(unsafe) let results = buffer
      DispatchQueue.concurrentPerform(iterations: count) { index in
        results[index] = Result { try transform(self[index]) }
      }
    }
    return try results.compactMap { try $0?.get() }
  }
}
