/// Every renaming of one property, through which whatever still has older codes is read.
package struct RenamingHistory: Sendable {
  package struct Entry: Sendable {
    let renaming: Renaming
    let importID: Int
    /// The property's first revision with the new codes.
    let revision: Int
    let isUndo: Bool

    package init(_ renaming: Renaming, importID: Int, revision: Int, isUndo: Bool) {
      self.renaming = renaming
      self.importID = importID
      self.revision = revision
      self.isUndo = isUndo
    }
  }

  /// Oldest first.
  package var entries: [Entry] = []

  package init() {}

  package func renaming(ofImport id: Int) -> Renaming? {
    entries.first { $0.importID == id }?.renaming
  }

  package func renamings(afterImport id: Int) -> [Renaming] {
    entries.filter { $0.importID > id }.map(\.renaming)
  }

  func renamings(afterRevision revision: Int) -> [Renaming] {
    entries.filter { $0.revision > revision }.map(\.renaming)
  }

  /// Whether what now has the key `room` once had the key `former`.
  package func room(_ room: String, wasCalled former: String) -> Bool {
    var series = Series(room: room)
    for entry in entries.reversed() {
      series = entry.renaming.reversed.series(series)
      if series.room == former { return true }
    }
    return false
  }

  /// The key that a room type had before any renaming.
  package func firstKey(ofRoom room: String) -> String {
    entries.reversed().map(\.renaming.reversed).series(Series(room: room)).room
  }

  /// What a file's `renamed_from` keys still ask of the stored settings.
  ///
  /// One that names no present code is passed over. So is one whose old code is in use again,
  /// beside the new. So a file can be loaded twice.
  package func renaming(askedBy moves: [Renaming.Move], in file: Property, of stored: Property)
    -> Renaming
  {
    let open = moves.filter { move in
      guard move.old != move.new, stored.has(move.kind, move.old) else { return false }
      guard stored.has(move.kind, move.new) else { return true }
      let freesNewCode = moves.contains { $0.kind == move.kind && $0.old == move.new }
      let keepsBoth = file.has(move.kind, move.old) && !freesNewCode
      return !keepsBoth && !isCarriedOut(move)
    }
    return Renaming(open)
  }

  private func isCarriedOut(_ move: Renaming.Move) -> Bool {
    let latest = entries.last { entry in
      entry.renaming.moves.contains { $0.kind == move.kind && $0.new == move.new }
    }
    guard let latest else { return false }
    return !latest.isUndo && latest.renaming.moves.contains(move)
  }
}

extension [Renaming] {
  /// A series after each of them in turn.
  package func series(_ series: Series) -> Series { reduce(series) { $1.series($0) } }
}
