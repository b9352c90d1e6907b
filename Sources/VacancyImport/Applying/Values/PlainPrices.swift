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
  /// price.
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
      for day in IndexMask(daysWithOnlyPlainPrice) {
        // An undo has its journal for all but the prices that were loaded since.
        let writer = traced.writers.writer(of: plain.old, day: day)
        if case .undo(let undone) = job.source, writer <= undone { continue }
        draft.set(plain.new, to: page[plain.old, day] ?? SeriesMonth.unset, on: 1 << day)
        draft.set(plain.old, to: SeriesMonth.unset, on: 1 << day)
      }
    }
  }
}
