import VacancyDomain
import VacancyStore

/// Lays what has been staged over the stored pages.
extension ImportDiff {
  mutating func write(_ staged: StagedProperty, labels: [String]) throws {
    clearFeeds(of: staged)
    numberBlocks(of: staged)
    guard let log = staged.logs.first(where: { $0.era.months.contains(months.lowerBound) }) else {
      return
    }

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
}
