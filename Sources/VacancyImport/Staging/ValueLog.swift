import Sheets
import VacancyDomain
import VacancyFormats

/// One value for some days of one field of one series.
struct ValueRun: BitwiseCopyable {
  /// `SeriesMonth.unset` clears. A label is given by its index in `Intake.labels`.
  let value: Int64
  let first: UInt16
  var last: UInt16
  /// See `NamedProperty.series(at:)`.
  let slot: UInt16
  let field: UInt8
  let weekdays: UInt8

  /// Its days within each month that it touches, as bits from 0.
  @inline(__always)
  func forEachMonth(_ body: (Month, UInt32) -> Void) {
    let first = Day(number: Int(first))
    let last = Day(number: Int(last))
    var month = first.month
    var start = month.firstDay
    while start <= last {
      let end = (month + 1).firstDay
      let span: UInt64 =
        (1 << min(end - start, last - start + 1) - 1) & (.max << max(0, first - start))
      let days = UInt32(span & Weekdays(rawValue: weekdays).pattern(from: start))
      if days != 0 { body(month, days) }
      month = month + 1
      start = end
    }
  }
}

/// The values that files set in one window of one property, in their order.
final class ValueLog {
  let window: PlanningWindow
  let days: Range<Day>
  private(set) var runs = Spool.Log<ValueRun>()
  private let spool: Spool
  private var earliest = Dates.latest
  private var latest = Dates.earliest
  /// The index of each field's last run. Only that one can grow without passing over a later row.
  private var lastRuns = InlineArray<48, Int32>(repeating: .max)

  init(_ window: PlanningWindow, spool: Spool) {
    self.spool = spool
    self.window = window
    days = window.months.lowerBound.firstDay..<window.months.upperBound.firstDay
  }

  var months: Range<Month> { earliest.month..<latest.month + 1 }

  /// Adds the part of `dates` that lies in this window.
  func add(_ value: Int64, field: Int, slot: UInt16, on dates: Dates) {
    let first = max(dates.first, days.lowerBound)
    let last = min(dates.last, days.upperBound - 1)
    earliest = min(earliest, first)
    latest = max(latest, last)
    let index = Int(lastRuns[field])
    if index < runs.recent.count, case let run = runs.recent[index],
      Int(run.last) + 1 == first.number,
      run.value == value, run.slot == slot, run.weekdays == dates.weekdays.rawValue
    {
      runs.recent[index].last = UInt16(last.number)
      return
    }
    if runs.recent.isEmpty { spool.watch { [weak self] in try self?.spill(to: $0) } }
    // A value that comes after an operation must not join a run from before it.
    if field == StagedField.operation { lastRuns = InlineArray(repeating: .max) }
    lastRuns[field] = Int32(runs.recent.count)
    runs.recent.append(
      ValueRun(
        value: value, first: UInt16(first.number), last: UInt16(last.number), slot: slot,
        field: UInt8(field),
        weekdays: dates.weekdays.rawValue))
    spool.note(bytes: MemoryLayout<ValueRun>.stride)
  }

  private func spill(to file: ScratchFile) throws {
    try runs.spill(to: file)
    lastRuns = InlineArray(repeating: .max)
  }
}
