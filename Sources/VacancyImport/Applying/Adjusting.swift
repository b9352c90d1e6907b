import Sheets
import VacancyDomain
import VacancyFormats

/// Carries out the steps that depend on what a cell holds.
extension ImportDiff {
  mutating func perform(_ operation: Operation, on days: UInt32, of draft: MonthDraft) {
    switch operation.kind {
    case .expect(let field, let seen):
      noteConflicts(in: field, on: days, of: draft, seen: seen)
    case .adjust(let field, let adjustment):
      let fields = field.map { [$0] } ?? draft.current.page.fields.filter { $0.kind == .price }
      for field in fields {
        for day in IndexMask(days) {
          adjust(field, on: day, of: draft, by: adjustment, from: operation)
        }
      }
    }
  }

  private mutating func adjust(
    _ field: Field, on day: Int, of draft: MonthDraft, by adjustment: CheckedChange,
    from operation: Operation
  ) {
    guard let old = draft.current.page[field, day] ?? defaultValue(of: field, in: draft.series)
    else { return }
    let new = adjustment.applied(to: old)
    let (allowed, rule) = Self.bounds(of: field.kind)
    if allowed.contains(new) { return draft.set(field, to: Int64(new), on: 1 << day) }

    // One fault for a row is enough, however many of its nights fail.
    let isReported = outcome.faults.contains {
      $0.file == operation.file && $0.line == operation.line
    }
    guard !isReported else { return }
    let currency = field.kind == .price ? job.after?.currency : nil
    let values = [Money(old), new].map { currency?.format($0) ?? String($0) }
    let subject = "\(job.name(of: draft.series)) \(field.name) on \(draft.month.firstDay + day)"
    var fault = Fault(
      "\(subject) would go from \(values[0]) to \(values[1]). \(rule)", line: operation.line)
    fault.file = operation.file
    fault.column = field.kind == .price ? "price_change" : field.name
    outcome.refuse(fault)
  }

  private func defaultValue(of field: Field, in series: Series) -> Int64? {
    guard field == .rooms else { return field.kind == .count ? 0 : nil }
    let room = job.after?.rooms.first { $0.code.key == series.room }
    return room.map { Int64($0.count) }
  }

  private static func bounds(of kind: Field.Kind) -> (allowed: ClosedRange<Money>, rule: String) {
    switch kind {
    case .price:
      (
        1...Money(Limits.amount),
        "A price must be above zero, and within the limit of 10¹² minor units."
      )
    case .count: (0...Money(Limits.count), "A count must be from 0 to the limit of 100,000.")
    default:
      (
        0...Money(Limits.datedLength),
        "A length must be from 0 to the limit of 2,147,483,647 nights."
      )
    }
  }
}
