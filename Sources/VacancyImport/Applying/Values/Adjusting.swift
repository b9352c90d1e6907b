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
    let text = { (value: Money) in currency?.format(value) ?? String(value) }
    let subject = "\(job.name(of: draft.series)) \(field.name)"
    let night = draft.month.firstDay + day
    let problem: Message =
      "\(subject) on \(night) would go from \(text(Money(old))) to \(text(new))."
    var fault = Fault(problem.then(rule), line: operation.line)
    fault.file = operation.file
    fault.column = field.kind == .price ? "price_change" : field.name
    outcome.refuse(fault)
  }

  private func defaultValue(of field: Field, in series: Series) -> Int64? {
    guard field == .rooms else { return field.kind == .count ? 0 : nil }
    let room = job.after?.rooms.first { $0.code.key == series.room }
    return room.map { Int64($0.count) }
  }

  private static func bounds(of kind: Field.Kind) -> (allowed: ClosedRange<Money>, rule: Message) {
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
