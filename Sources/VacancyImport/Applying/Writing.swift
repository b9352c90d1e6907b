import VacancyDomain
import VacancyStore

/// Lays what files say over the stored pages.
extension ImportDiff {
  mutating func write(_ staged: StagedProperty, labels: [String]) throws {
    let feeds = Set(staged.feeds.keys.map { staged.series(at: Int($0)) })
    for traced in feeds.isEmpty ? [] : storedPages where feeds.contains(traced.page.series) {
      noteIfEmptied(traced.page, by: staged)
      // Days that an earlier load cleared are taken over too, or undoing that load would bring its blocks back.
      let days = traced.page.days(with: .blocked) | traced.writers.days(of: .blocked)
      draft(traced.page.series, in: traced.page.month).set(.blocked, to: SeriesMonth.unset, on: days)
    }
    guard let log = staged.logs.first(where: { $0.era.months.contains(months.lowerBound) }) else { return }

    // By slot and month, which spares hashing a series for each run.
    var drafts = [MonthDraft?](repeating: nil, count: staged.slotCount * months.count)
    var roomsLeft: [Month: [Int: [Int64]]] = [:]
    let (first, width, productCount) = (months.lowerBound.number, months.count, staged.settings.products.count)
    try log.runs.forEachChunk { runs in
      for run in runs {
        let (slot, field) = (Int(run.slot), Field(index: Int(run.field)))
        run.forEachMonth { month, days in
          guard field.index != ValueRun.roomsLeft else {
            for day in IndexMask(days) {
              roomsLeft[month, default: [:]][slot - productCount, default: Self.noneLeft][day] = run.value
            }
            return
          }
          let index = slot * width + month.number - first
          let draft = drafts[index] ?? draft(staged.series(at: slot), in: month)
          drafts[index] = draft
          if field.index == ValueRun.operation {
            perform(staged.operations[Int(run.value)], on: days, of: draft)
          } else if field == .label {
            draft.setLabel(run.value == SeriesMonth.unset ? nil : labels[Int(run.value)], on: days)
          } else {
            draft.set(field, to: run.value, on: days)
          }
        }
      }
    }
    if !roomsLeft.isEmpty { leave(roomsLeft, at: staged.settings) }
    if let past = staged.pastValues { noteConflicts(with: past) }
  }

  /// Notes a feed that has future nights on this stored page, and none at all in its new load.
  private mutating func noteIfEmptied(_ page: SeriesMonth, by staged: StagedProperty) {
    let today = staged.settings.zone.day(at: now)
    guard page.month.days(in: page.days(with: .blocked)).contains(where: { $0 >= today }) else { return }
    let blocks = staged.feeds.first { staged.series(at: Int($0.key)) == page.series }?.value ?? []
    if blocks.allSatisfy({ $0.dates.last < today }) { outcome.emptiedFeeds.insert(job.name(of: page.series)) }
  }

  private static let noneLeft = [Int64](repeating: SeriesMonth.unset, count: Month.maxDays)

  private mutating func leave(_ roomsLeft: [Month: [Int: [Int64]]], at settings: Property) {
    collect()
    for (month, wanted) in roomsLeft.sorted(by: { $0.key < $1.key }) {
      let stock = after.stock(of: settings, in: month)
      for (room, counts) in wanted {
        let draft = draft(Series(room: settings.rooms[room].code.key), in: month)
        for (day, was) in stock[room].enumerated() where counts[day] != SeriesMonth.unset {
          var night = was
          night.leave(Int(counts[day]))
          draft.set(.rooms, to: Int64(night.rooms), on: 1 << day)
          if night.overbooking != was.overbooking {
            draft.set(.overbooking, to: Int64(night.overbooking), on: 1 << day)
          }
          guard night.rooms > Limits.count else { continue }
          let subject = "\(job.name(of: draft.series)) on \(month.firstDay + day)"
          outcome.refuse(Fault("\(subject): rooms_left would take rooms over the limit of 100,000."))
        }
      }
    }
  }
}
