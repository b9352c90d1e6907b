import VacancyDomain

extension Layout {
  /// Says how the header was understood, and what is skipped. Each fault of the header is noted.
  func report(to intake: Intake) throws {
    intake.sheets.append(reading(of: intake.fileName))
    for fault in faults { try intake.refuse(fault) }
    guard isComplete else { return }

    if let system {
      intake.note("system", system.introduction)
      let skipped = unplaced.map { header.titles[$0] }.filter { !$0.isEmpty }
      if !skipped.isEmpty {
        intake.note("columns", "These columns are not used: \(quoted(skipped)).")
      }
    } else {
      noteTranslations(to: intake)
      for index in unplaced { intake.warn("unknown_column", skipping(index)) }
    }
    for index in plainStayLimits {
      guard let column = column(at: index) else { continue }
      let reading: Message = "'\(header.titles[index].excerpt)' is read as \(column)."
      let advice: Message = "Pass --min-stay through if it holds on every night."
      intake.note("stay_limit", intake.options.minStay == .through ? reading : reading.then(advice))
    }
  }

  private func noteTranslations(to intake: Intake) {
    let translated = indices.filter { column, index in
      let name = header.names[index] ?? ""
      return name != column && !vocabulary.isOwn(name)
    }
    let inOrder = translated.sorted { $0.value < $1.value }
    let readings = inOrder.map { column, index in
      "'\(header.titles[index].excerpt)' as \(column)"
    }
    guard !readings.isEmpty else { return }
    intake.note("columns", "Columns are read so: \(listed(readings, maxCount: 20)).")
  }

  private func skipping(_ index: Int) -> Message {
    let title = header.titles[index].excerpt
    guard !title.isEmpty else { return "Column \(index + 1) has no header, and is skipped." }
    return "The column '\(title)' is not known, and is skipped."
  }

  private func reading(of file: String) -> SheetReading {
    var shape: SheetReading.Shape = dated.isEmpty ? .rates : .wide
    if isBookings { shape = .bookings }
    var reading = SheetReading(
      file: file, headerLine: header.line, shape: shape, system: system?.rawValue)
    reading.columnChoices = columnChoices
    reading.columns = header.titles.indices.prefix(SheetReading.maxListed).map { index in
      let meaning = dated.contains(index) ? "price" : column(at: index)
      return SheetReading.Column(
        title: String(header.titles[index].prefix(200)),
        meaning: meaning == "commission" ? nil : meaning,
        isUnplaced: unplaced.contains(index))
    }
    return reading
  }
}
