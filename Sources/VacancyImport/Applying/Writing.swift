import VacancyDomain
import VacancyStore

/// Lays what has been staged over the stored pages.
extension ImportDiff {
  mutating func write(_ staged: StagedProperty, labels: [String]) throws {
    clearFeeds(of: staged)
    guard let log = staged.logs.first(where: { $0.era.months.contains(months.lowerBound) }) else { return }

    // The drafts by slot and month, which spares hashing a series for each run.
    var drafts = [MonthDraft?](repeating: nil, count: staged.slotCount * months.count)
    let firstMonth = months.lowerBound.number
    let monthCount = months.count
    let firstRoomSlot = staged.slot(ofRoom: 0)
    var roomsLeft = RoomsLeft()
    try log.runs.forEachChunk { runs in
      for run in runs {
        let slot = Int(run.slot)
        let field = Int(run.field)
        run.forEachMonth { month, days in
          guard field != ValueRun.roomsLeft else {
            return roomsLeft.set(run.value, ofRoom: slot - firstRoomSlot, in: month, on: days)
          }
          let index = slot * monthCount + month.number - firstMonth
          let draft = drafts[index] ?? draft(staged.series(at: slot), in: month)
          drafts[index] = draft
          if field == ValueRun.operation {
            perform(staged.operations[Int(run.value)], on: days, of: draft)
          } else if field == Field.label.index {
            draft.setLabel(run.value == SeriesMonth.unset ? nil : labels[Int(run.value)], on: days)
          } else {
            draft.set(Field(index: field), to: run.value, on: days)
          }
        }
      }
    }
    leave(roomsLeft, at: staged.settings)
    if let past = staged.pastValues { noteConflicts(with: past) }
  }

  /// Clears the earlier load of each feed that is loaded again.
  private mutating func clearFeeds(of staged: StagedProperty) {
    guard !staged.feeds.isEmpty else { return }
    let today = staged.settings.zone.day(at: now)
    for (slot, blocks) in staged.feeds {
      let series = staged.series(at: Int(slot))
      let hasFutureNights = blocks.contains { $0.dates.last >= today }
      for traced in storedPages where traced.page.series == series {
        let month = traced.page.month
        let blocked = traced.page.days(with: .blocked)
        if !hasFutureNights, month.days(in: blocked).contains(where: { $0 >= today }) {
          outcome.emptiedFeeds.insert(job.name(of: series))
        }
        // Days that an earlier load cleared are taken over too, or undoing that load would bring its blocks back.
        let days = blocked | traced.writers.days(of: .blocked)
        draft(series, in: month).set(.blocked, to: SeriesMonth.unset, on: days)
      }
    }
  }
}
