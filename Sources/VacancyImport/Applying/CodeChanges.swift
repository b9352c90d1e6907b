import Sheets
import VacancyDomain
import VacancyStore

/// Carries out a renaming. It comes before all else, so the rest of the job meets only the new
/// codes.
extension ImportWriter {
  /// Makes a job, once any codes that it changes have been changed. `stored` has the old ones.
  func job(
    _ key: String, from source: PropertyJob.Source, stored: Property?, after: Property?,
    changesSettings: Bool,
    renaming: Renaming = Renaming()
  ) throws -> PropertyJob {
    if let stored, !renaming.isEmpty { try rename(renaming, at: stored, for: source) }
    let before = stored?.renamed(by: renaming)
    let job = PropertyJob(
      key, from: source, before: before, after: after, changesSettings: changesSettings)
    job.isForced = isForced
    job.renaming = renaming
    job.renamings = renamings[key] ?? RenamingHistory()
    return job
  }

  /// It locks the property and writes even in a dry run, whose transaction must then be rolled
  /// back.
  private func rename(_ renaming: Renaming, at stored: Property, for source: PropertyJob.Source)
    throws
  {
    let key = stored.code.key
    let isUndo = if case .undo = source { true } else { false }
    let taken = isUndo ? [] : renaming.displacing
    for move in taken {
      guard !stored.has(move.kind, move.new) else {
        throw source.fault(
          """
          \(stored.code) has both \(move.old) and \(move.new), and two \(move.kind.noun)s \
          cannot be merged. Choose a code that is free, or take renamed_from out.
          """,
          key: move.kind.rawValue)
      }
      if move.kind == .room, try session.hasInventory(ofRoom: move.new, at: key) {
        throw Self.leftOver(under: move, in: source)
      }
    }

    try session.writing(to: [key]) { write in
      let revision = try session.currentRevisions(of: [key])[key, default: 0] + 1
      let occasion = Occasion(
        by: Clerk(.sheet, name: who), at: stored.renamed(by: renaming),
        BookingClocks(rules: now, real: now))
      try forEachBatchOfBookings(at: key) { records in
        let writes = try records.concurrentMap {
          try $0.following(renaming, on: occasion, as: revision)
        }
        for case let old? in writes.map({ $0?.old }) {
          guard let move = taken.first(where: { old.shows($0.kind, $0.new) }) else { continue }
          throw Self.leftOver(under: move, in: source)
        }
        write.save(marked: writes.compactMap(\.self), at: key)
      }
      try write.rename(renaming, at: key, asImport: id ?? .max, revision: revision, isUndo: isUndo)
    }
    try session.matchPickUpToAllotments(at: [key])
    renamings[key] = try session.renamingHistory(of: key)
  }

  private func forEachBatchOfBookings(at key: String, _ body: ([BookingRecord]) throws -> Void)
    throws
  {
    var lastID = ""
    while true {
      let records = try session.bookingRecords(of: key, afterID: lastID, limit: Self.bookingsAtOnce)
      guard let last = records.last else { return }
      try body(records)
      lastID = last.id
    }
  }

  private static func leftOver(under move: Renaming.Move, in source: PropertyJob.Source) -> Fault {
    return source.fault(
      """
      \(move.new) was the code of another \(move.kind.noun), which bookings or past nights \
      still have. Choose another code for \(move.old).
      """,
      key: move.kind.rawValue)
  }
}

extension BookingRecord {
  /// `nil` if the renaming does not touch it.
  fileprivate func following(_ renaming: Renaming, on occasion: Occasion, as revision: Int) throws
    -> BookingWrite?
  {
    let old = try booking()
    var new = old
    new.follow(renaming, on: occasion)
    guard new != old else { return nil }
    new.revision = revision
    var write = BookingWrite(from: old, to: new, by: .import, at: occasion.property)
    // The import that loaded it can still be undone.
    write.mark = ImportMark(writer: writer, isAsWritten: isAsWritten)
    return write
  }
}
