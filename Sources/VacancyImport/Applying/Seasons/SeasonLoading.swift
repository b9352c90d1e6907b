import VacancyDomain
import VacancyFormats

extension SeasonValues {
  mutating func load(_ property: NamedProperty, labels: [String], asImport writer: Int) {
    // Rooms left are a count of one moment, which means nothing on another night.
    for step in property.seasonSteps where step.field != StagedField.roomsLeft {
      let series = property.series(at: step.slot)
      let season = property.settings.seasons[step.season].code.key
      for weekday in 0..<7 where step.weekdays.contains(Weekdays(rawValue: 1 << weekday)) {
        var slot = Slot(series: series, season: season, field: .label, weekday: weekday)
        guard step.field != StagedField.operation else {
          perform(property.operations[Int(step.value)], beside: slot, asImport: writer)
          continue
        }
        slot.field = Field(index: step.field)
        var value = CellValue.unset
        if step.value != SeriesMonth.unset {
          value = slot.field == .label ? .text(labels[Int(step.value)]) : .number(step.value)
        }
        slots[slot] = Loaded(value: value, writer: writer)
      }
    }
  }

  private mutating func perform(_ operation: Operation, beside slot: Slot, asImport writer: Int) {
    guard case .adjust(nil, let adjustment) = operation.kind else { return }
    for field in prices(beside: slot) {
      var priced = slot
      priced.field = field
      guard case .number(let old) = slots[priced]?.value else { continue }
      let new = adjustment.applied(to: old)
      let isPrice = (1...Money(Limits.amount)).contains(new)
      slots[priced] = isPrice ? Loaded(value: .number(Int64(new)), writer: writer) : nil
    }
  }
}
