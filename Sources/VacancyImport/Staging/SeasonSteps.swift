import VacancyDomain

/// A value, or a change of prices, that a file gives for a whole season.
struct SeasonStep {
  /// As in a `ValueRun`.
  let value: Int64
  let field: Int
  let slot: Int
  /// Its index in the settings.
  let season: Int
  let weekdays: Weekdays
}

extension Dates {
  /// These dates as one run of a season's nights. Only its first run is marked, so that what is
  /// given for the season is noted once.
  func inSeason(_ season: Int?, among runs: [ClosedRange<Day>]) -> Dates {
    var dates = self
    dates.season = first == runs.first?.lowerBound ? season.flatMap(UInt8.init(exactly:)) : nil
    return dates
  }
}

extension SeasonValues {
  mutating func load(_ staged: StagedProperty, labels: [String], asImport writer: Int) {
    // Rooms left are a count of one moment, which means nothing on another night.
    for step in staged.seasonSteps where step.field != ValueRun.roomsLeft {
      let series = staged.series(at: step.slot)
      let season = staged.settings.seasons[step.season].code.key
      for weekday in 0..<7 where step.weekdays.rawValue >> weekday & 1 != 0 {
        var slot = Slot(series: series, season: season, field: .label, weekday: weekday)
        guard step.field != ValueRun.operation else {
          perform(staged.operations[Int(step.value)], beside: slot, asImport: writer)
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
