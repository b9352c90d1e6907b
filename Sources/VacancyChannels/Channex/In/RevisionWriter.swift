import VacancyDomain
import VacancyImport
import VacancyStore

/// Stores one revision: its row, its booking, and the need to send its nights again, all in one
/// transaction.
struct RevisionWriter {
  let importer: Importer
  let database: Database
  let lease: Lease
  let settings: ChannexSettings

  /// One that is already stored changes nothing, and one that is older than a stored one changes no
  /// booking.
  func receive(_ revision: Revision, id: String, at now: Instant) throws {
    let row = StoredRevision(
      id: id, booking: revision.bookingId ?? id, insertedAt: revision.time ?? now,
      roomTypes: settings.roomTypeIDs(in: revision), nights: revision.nights)
    let others = try database.session {
      try $0.revisions(ofBooking: row.booking, at: lease.property)
    }
    guard !others.contains(where: { $0.id == id }) else { return }
    if others.contains(where: { $0.insertedAt > row.insertedAt }) {
      try writeAlone { try record(row, isLatest: false, others: others, in: $0) }
    } else {
      try place(revision, as: row, others: others)
    }
  }

  /// Tries a kept revision again, and returns whether anything came of it.
  func placeAgain(_ row: StoredRevision, at property: Property) throws -> Bool {
    guard let document = row.document else { return false }
    let revision = try Revision(document: document)
    let placement = Placement(
      revision, reference: row.booking, settings: settings, property: property)
    let warning = revision.warning(about: placement)
    guard warning?.sentence != row.warning?.sentence else {
      // Placing it again for the sake of a code would undo what the desk has changed since.
      if warning != row.warning { try replaceWarning(of: row, with: warning) }
      return false
    }
    let all = try database.session { try $0.revisions(ofBooking: row.booking, at: lease.property) }
    return try place(revision, as: row, others: all.filter { $0.id != row.id })
  }

  /// Returns false if the row was already stored just so.
  @discardableResult
  private func place(_ revision: Revision, as stored: StoredRevision, others: [StoredRevision])
    throws -> Bool
  {
    let property = try database.session { try $0.property(lease.property) }
    let placement = Placement(
      revision, reference: stored.booking, settings: settings, property: property)
    var row = stored
    row.warning = revision.warning(about: placement)
    row.document = placement.obstacles.isEmpty ? nil : try revision.document()

    if let facts = placement.facts {
      var edits = Edits(property: property.code, name: "Channex revision \(row.id)")
      edits.bookings = [facts]
      var importer = importer
      importer.whenLocked = { [row] session in
        try session.require(lease)
        try record(row, isLatest: true, others: others, in: session)
      }
      do {
        if try importer.run(edits).id != nil { return true }
      } catch let refusal as ImportRefusal {
        if facts.status == .cancelled, !facts.rooms.isEmpty {
          // Whatever is wrong with the rooms that it states, those that were placed must be freed.
          var roomless = revision
          roomless.status = "cancelled"
          roomless.rooms = nil
          return try place(roomless, as: stored, others: others)
        }
        let reason = refusal.faults.first?.message.text ?? refusal.summary
        row.warning = revision.trouble(.bookingUnplaced, "is not placed: \(reason)")
        row.document = try revision.document()
        if row.warning == stored.warning { return false }
      }
    }
    try writeAlone { try record(row, isLatest: true, others: others, in: $0) }
    return true
  }

  private func replaceWarning(of stored: StoredRevision, with warning: Trouble?) throws {
    var row = stored
    row.warning = warning
    try writeAlone { $0.save(row, from: settings.propertyID, at: lease.property) }
  }

  private func writeAlone(_ body: (Session) throws -> Void) throws {
    try database.write { session in
      try session.require(lease)
      try body(session)
    }
  }

  private func record(
    _ row: StoredRevision, isLatest: Bool, others: [StoredRevision], in session: Session
  ) throws {
    session.save(row, from: settings.propertyID, at: lease.property)
    if isLatest { session.supersedeRevisions(by: row, at: lease.property) }

    // Channex changes its own counts at each revision, on the old nights too, so what it holds
    // there is not known.
    guard let packed = try session.acceptedValues(on: .availability, under: lease),
      var accepted = try? DayTable(packed: packed)
    else { return }
    for revision in others + [row] {
      guard let nights = revision.nights else { continue }
      for id in revision.roomTypes {
        accepted.set(.availability, of: id, on: nights, to: DayTable.blank)
      }
    }
    session.save(acceptedValues: accepted.packed, on: .availability, under: lease)
    session.makeDue(.availability, under: lease)
  }
}

extension ChannexSettings {
  /// The mapped room types whose counts a revision may have changed at Channex.
  fileprivate func roomTypeIDs(in revision: Revision) -> [String] {
    let named = Set((revision.rooms ?? []).compactMap { $0.roomTypeId?.lowercased() })
    return rooms.map(\.id).filter(named.contains)
  }
}

extension Revision {
  /// Names the booking as its channel does, and not its guest. `state` ends the sentence.
  fileprivate func trouble(_ kind: Trouble.Kind, _ state: String) -> Trouble {
    let period = nights.map { " from \($0.lowerBound) to \($0.upperBound)" } ?? ""
    let number = (otaReservationCode ?? bookingId)?.excerpt
    let title = "The \(otaName?.excerpt ?? "channel's") booking \(number ?? "")\(period)"
    return Trouble(kind, "\(title) \(state)", day: nights?.lowerBound, reservation: number)
  }

  fileprivate func warning(about placement: Placement) -> Trouble? {
    let reasons = Set(placement.obstacles).sorted().prefix(5) + placement.remarks
    guard !reasons.isEmpty else { return nil }
    let why = reasons.joined(separator: "; ")
    guard placement.facts == nil else {
      return trouble(.bookingIncomplete, "is placed only in part: \(why).")
    }
    return trouble(.bookingUnplaced, "is not placed, and no room is taken or freed for it: \(why).")
  }
}
