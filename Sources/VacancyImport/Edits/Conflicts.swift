import VacancyDomain
import VacancyFormats
import VacancyJSON
import VacancyStore

/// Cells that someone else changed after the author of an edit saw them. `nil` is no value.
package struct CellConflict: Hashable, Sendable {
  /// With its codes as the settings spell them.
  package let series: Series
  package let field: Field
  package fileprivate(set) var days: ClosedRange<Day>
  /// As a sheet writes them.
  package let seen: String?
  package let found: String?

  fileprivate func isContinued(by next: CellConflict) -> Bool {
    days.upperBound + 1 == next.days.lowerBound && series == next.series && field == next.field
      && seen == next.seen
      && found == next.found
  }
}

/// Why edits were refused, although nothing is wrong with them: they would overwrite a change that
/// their author has not seen.
package struct EditConflict: Error, CustomStringConvertible {
  private static let maxCells = 1000

  /// The first 1,000 runs of days at most.
  package private(set) var cells: [CellConflict] = []
  /// The keys of the settings that changed, such as `rooms.DBL.count`.
  package internal(set) var settings: [String] = []

  /// Whether a run has been left out, after which no more are looked for.
  fileprivate var isCutShort = false

  var isEmpty: Bool { cells.isEmpty && settings.isEmpty }

  package var description: String {
    let names = cells.map {
      "\($0.series.name(in: "")) \($0.field.name) on \(listed(runs: [$0.days]))"
    }
    let changed = listed(
      settings + names.map { String($0.drop(while: \.isWhitespace)) }, maxCount: 5)
    return
      "Nothing was changed, because someone else has changed these since you saw them: \(changed)."
  }

  /// Adds the members `cells` and `settings` to an object.
  package func put(to json: inout JSONWriter) {
    json.put("cells", each: cells) { json, cell in
      json.put("room", cell.series.room.nonEmpty)
      json.put("plan", cell.series.plan.nonEmpty)
      json.put("field", cell.field.name)
      json.put("from", cell.days.lowerBound)
      json.put("to", cell.days.upperBound)
      json.put("seen", cell.seen)
      json.put("found", cell.found)
    }
    json.put("settings", settings)
  }

  mutating func add(_ cell: CellConflict) {
    if let last = cells.last, last.isContinued(by: cell) {
      cells[cells.count - 1].days = last.days.lowerBound...cell.days.upperBound
    } else if cells.count < Self.maxCells {
      cells.append(cell)
    } else {
      isCutShort = true
    }
  }
}

extension ImportDiff {
  /// Compares the stored cells with the value that the author saw in all of them.
  mutating func noteConflicts(
    in field: Field, on days: UInt32, of draft: MonthDraft, seen: CellValue
  ) {
    report(days & ~draft.daysStoring(seen, in: field), in: field, of: draft) { _ in seen }
  }

  /// Adds cells that differ from what was seen, each once, however many edits name it.
  private mutating func report(
    _ days: UInt32, in field: Field, of draft: MonthDraft, seen: (Int) -> CellValue
  ) {
    guard days != 0, !outcome.conflict.isCutShort else { return }
    var remaining = days & ~draft.conflictingDays[field, default: 0]
    guard remaining != 0 else { return }
    draft.conflictingDays[field, default: 0] |= remaining

    let series = job.codes(of: draft.series)
    let currency = job.before?.currency
    func values(on day: Int) -> (seen: CellValue, found: CellValue) {
      (seen(day), draft.storedValue(of: field, day: day))
    }
    while let first = IndexMask(remaining).lowest {
      let run = values(on: first)
      var last = first
      while IndexMask(remaining).contains(last + 1), values(on: last + 1) == run { last += 1 }
      remaining &= .max << (last + 1)
      outcome.conflict.add(
        CellConflict(
          series: series, field: field,
          days: draft.month.firstDay + first...draft.month.firstDay + last,
          seen: run.seen.text(as: field, in: currency),
          found: run.found.text(as: field, in: currency)))
    }
  }

  /// Compares each cell that has been written with what it held at the revision that the author
  /// saw.
  mutating func noteConflicts(with past: PastValues) {
    for draft in writtenDrafts {
      let then = past.page(draft.series, in: draft.month, now: draft.stored?.page)
      for field in draft.written.fields {
        let changed = UInt32(where: {
          then.value(of: field, day: $0) != draft.storedValue(of: field, day: $0)
        })
        report(draft.written[field] & changed, in: field, of: draft) {
          then.value(of: field, day: $0)
        }
      }
    }
  }
}

extension MonthDraft {
  fileprivate func storedValue(of field: Field, day: Int) -> CellValue {
    stored?.page.value(of: field, day: day) ?? .unset
  }

  /// The days on which the stored page has this value. It reads a column at once, since it is asked
  /// for every month of every edit.
  fileprivate func daysStoring(_ value: CellValue, in field: Field) -> UInt32 {
    guard field != .label, let page = stored?.page, page.columns.contains(field.index) else {
      return UInt32(where: { storedValue(of: field, day: $0) == value })
    }
    let wanted = if case .number(let number) = value { number } else { SeriesMonth.unset }
    let cells = page.column(field)
    return UInt32(where: { cells[cells.startIndex + $0] == wanted })
  }
}

extension SeriesMonth {
  func value(of field: Field, day: Int) -> CellValue {
    let value =
      field == .label
      ? self[labelOn: day].map(CellValue.text) : self[field, day].map(CellValue.number)
    return value ?? .unset
  }
}

extension CellValue {
  /// The value as a sheet writes it.
  func text(as field: Field, in currency: Currency?) -> String? {
    switch self {
    case .unset: return nil
    case .text(let text): return text
    case .number(let number):
      switch field.kind {
      case .price: return currency?.format(number)
      case .flag: return number == 0 ? "no" : "yes"
      case .lengths where number != 0:
        return StayLengths(stored: number).map(String.init).joined(separator: " ").nonEmpty
          ?? "none"
      default: return String(number)
      }
    }
  }
}
