import VacancyDomain
import VacancyFormats
import VacancyStore

/// Lays what has been staged over the stored pages.
extension ImportDiff {
  mutating func write(_ staged: StagedProperty, labels: [String]) throws {
    let property = staged.property
    clearFeeds(of: property)
    numberBlocks(of: property)
    let log = staged.logs.values.first { $0.window.months.contains(months.lowerBound) }
    guard let log else { return }

    // The drafts by slot and month, which spares hashing a series for each run.
    var drafts = [MonthDraft?](repeating: nil, count: property.slotCount * months.count)
    let firstMonth = months.lowerBound.number
    let monthCount = months.count
    let firstRoomSlot = property.firstRoomSlot
    var roomsLeft = RoomsLeft()
    try log.runs.forEachChunk { runs in
      for run in runs {
        let slot = Int(run.slot)
        let field = Int(run.field)
        run.forEachMonth { month, days in
          guard field != StagedField.roomsLeft else {
            return roomsLeft.set(run.value, ofRoom: slot - firstRoomSlot, in: month, on: days)
          }
          let index = slot * monthCount + month.number - firstMonth
          let draft = drafts[index] ?? draft(property.series(at: slot), in: month)
          drafts[index] = draft
          if field == StagedField.operation {
            perform(property.operations[Int(run.value)], on: days, of: draft)
          } else if field == Field.label.index {
            draft.setLabel(run.value == SeriesMonth.unset ? nil : labels[Int(run.value)], on: days)
          } else {
            draft.set(Field(index: field), to: run.value, on: days)
          }
        }
      }
    }
    leave(roomsLeft, at: property.settings)
    if let past = staged.pastValues { noteConflicts(with: past) }
  }
}
