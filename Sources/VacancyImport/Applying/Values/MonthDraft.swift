import VacancyDomain
import VacancyStore

/// A page that an import is writing to. Days are bits, from 0 for the first of the month.
final class MonthDraft {
  /// `nil` if it is not stored yet.
  let stored: TracedPage?
  private(set) var current: TracedPage
  /// The cells that have been written, whether or not that changed them.
  private(set) var written = CellSet()
  /// Those among them that an undo has given back to their earlier writers.
  private(set) var restored = CellSet()
  /// Those whose values have come from another field, and keep the writers that they had there.
  private var carried = CellSet()
  /// The cells that an undo has left to their later writers.
  var kept = CellSet()
  /// The cells that have been reported as changed since their editor saw them.
  var conflictingDays: [Field: UInt32] = [:]

  init(_ series: Series, month: Month, stored: TracedPage?) {
    self.stored = stored
    current = stored ?? TracedPage(SeriesMonth(series: series, month: month))
  }

  var series: Series { current.page.series }
  var month: Month { current.page.month }

  /// Takes `SeriesMonth.unset` to clear.
  func set(_ field: Field, to value: Int64, on days: UInt32) {
    written.insert(days, of: field)
    carried.remove(days, of: field)
    guard value != SeriesMonth.unset || current.page.columns.contains(field.index) else { return }
    current.page.edit(field) { cells in for day in IndexMask(days) { cells[day] = value } }
  }

  func setLabel(_ text: String?, on days: UInt32) {
    written.insert(days, of: .label)
    for day in IndexMask(days) { current.page[labelOn: day] = text }
  }

  /// Gives cells the values and the writers that they have in another page.
  func restore(_ days: UInt32, of field: Field, from earlier: TracedPage) {
    written.insert(days, of: field)
    restored.insert(days, of: field)
    for day in IndexMask(days) {
      if field == .label {
        current.page[labelOn: day] = earlier.page[labelOn: day]
      } else {
        current.page[field, day] = earlier.page[field, day]
      }
    }
    current.writers.assign(days, of: field, to: Provenance.nobody)
    for share in earlier.writers.shares where share.field == field {
      current.writers.assign(share.days & days, of: field, to: share.writer)
    }
  }

  /// Gives a cell the value and the writer of another field's in some page.
  func carry(_ source: Field, of page: TracedPage, to field: Field, on day: Int) {
    set(field, to: page.page[source, day] ?? SeriesMonth.unset, on: 1 << day)
    current.writers.assign(1 << day, of: field, to: page.writers.writer(of: source, day: day))
    carried.insert(1 << day, of: field)
  }

  /// Makes an import the writer of all that was written, and neither restored nor carried.
  func sign(as writer: Int) {
    for field in written.fields {
      let own = written[field] & ~restored[field] & ~carried[field]
      current.writers.assign(own, of: field, to: writer)
    }
  }

  /// The days on which a field's value differs from the stored one.
  func changedDays(of field: Field) -> UInt32 {
    let page = current.page
    guard let before = stored?.page else { return page.days(with: field) }
    if field == .label {
      return UInt32(where: { !Self.haveSameBytes(before[labelOn: $0], page[labelOn: $0]) })
    }
    guard before.columns.contains(field.index) else { return page.days(with: field) }
    let old = before.column(field)
    let new = page.column(field)
    return UInt32(where: { old[old.startIndex + $0] != new[new.startIndex + $0] })
  }

  /// `==` takes texts that only look alike for equal.
  private static func haveSameBytes(_ first: String?, _ second: String?) -> Bool {
    guard let first, let second else { return first == second }
    return first.utf8.elementsEqual(second.utf8)
  }

  /// Whether the import has written a cell, or restored it.
  func hasWritten(_ field: Field, on day: Int) -> Bool { IndexMask(written[field]).contains(day) }
  func hasRestored(_ field: Field, on day: Int) -> Bool { IndexMask(restored[field]).contains(day) }
}
