import VacancyDomain
import VacancyStore

extension Property {
  /// By the key of each room type whose `standard_guests` differs, the field of its plain price
  /// then and now.
  func plainPrices(changedSince earlier: Property) -> [String: (old: Field, new: Field)] {
    var changed: [String: (old: Field, new: Field)] = [:]
    for room in rooms {
      guard let index = earlier.roomIndex(room.code) else { continue }
      let oldGuests = earlier.rooms[index].standardGuests
      guard oldGuests != room.standardGuests else { continue }
      changed[room.code.key] = (.price(guests: oldGuests), .price(guests: room.standardGuests))
    }
    return changed
  }
}

extension ImportDiff {
  /// When `standard_guests` changes, a night that has only the plain price keeps it as the plain
  /// price. It keeps its writer too, so that the import which loaded it can still be undone.
  mutating func keepPlainPrices() {
    guard !job.plainPrices.isEmpty else { return }
    for traced in storedPages {
      let page = traced.page
      guard let plain = job.plainPrices[page.series.room] else { continue }
      guard job.after?.allowedFields(of: page.series) == .all else { continue }
      let others = page.fields.filter { $0.kind == .price && $0 != plain.old }
      let daysWithOnlyPlainPrice = others.reduce(page.days(with: plain.old)) {
        $0 & ~page.days(with: $1)
      }
      let draft = draft(page.series, in: page.month)
      let rewritten = draft.kept[plain.old]
      // A price that has gone since must not come back from an undo's journal.
      let gone = rewritten & ~page.days(with: plain.old) & draft.restored[plain.new]
      for day in IndexMask(daysWithOnlyPlainPrice | gone) {
        // An undo has its journal for all but the prices that were written since.
        let writer = traced.writers.writer(of: plain.old, day: day)
        let isRewritten = IndexMask(rewritten).contains(day)
        if case .undo(let undone) = job.source, writer <= undone, !isRewritten { continue }
        draft.carry(plain.old, of: traced, to: plain.new, on: day)
        draft.set(plain.old, to: SeriesMonth.unset, on: 1 << day)
      }
    }
  }

  /// Takes back the prices of a journal's entry that have since followed `standard_guests` to
  /// another field, and returns their days.
  func restoreMovedPrices(
    of field: Field, on days: UInt32, from entry: JournalEntry, in draft: MonthDraft
  ) -> UInt32 {
    guard field.kind == .price, case .undo(let undone) = job.source, let stored = draft.stored
    else { return 0 }
    var moved: UInt32 = 0
    let prices = stored.writers.shares.filter { $0.writer == undone && $0.field.kind == .price }
    let others = entry.cells.fields.filter { $0.kind == .price && $0 != field }
    let daysWithOnlyThis = others.reduce(days) { $0 & ~entry.cells[$1] }
    // Only a move gives an import a cell that it has not written.
    for share in prices where share.field != field {
      let own = share.days & daysWithOnlyThis & entry.writersLeft.days(of: field, writtenBy: undone)
      for day in IndexMask(own) { draft.carry(field, of: entry.before, to: share.field, on: day) }
      moved |= own
    }
    return moved
  }
}

extension Provenance {
  fileprivate func days(of field: Field, writtenBy writer: Int) -> UInt32 {
    shares.first { $0.field == field && $0.writer == writer }?.days ?? 0
  }
}
