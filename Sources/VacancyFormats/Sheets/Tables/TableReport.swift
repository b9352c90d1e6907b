import VacancyDomain

extension TableBlock {
  func reading(of file: String, options: ImportOptions) -> SheetReading {
    let shape: SheetReading.Shape = isPeriodsDown ? .periodsDown : .periodsAcross
    var reading = SheetReading(file: file, headerLine: headerRows.first?.line ?? 0, shape: shape)
    reading.priceBasis = options.priceBasis ?? .night
    reading.columnChoices = ["-"]
    reading.columns = valueColumns.map { index, heading in
      let isPlaced = places(column: heading)
      let meaning = isPlaced && !heading.isSkipped ? heading.meaning : nil
      return SheetReading.Column(
        title: title(of: index), meaning: meaning, isUnplaced: !isPlaced && !heading.isSkipped)
    }
    return reading
  }
}

extension Heading {
  /// Such as "DBL HB price_2".
  fileprivate var meaning: String {
    let days = weekdays.map { days in
      let included = Weekday.allCases.filter { days.contains(Weekdays($0)) }
      return included.map { $0.rawValue.prefix(3) }.joined(separator: ",")
    }
    let value = content ?? guests.map { "price_\($0)" } ?? "price"
    return [room, plan, value, days].compactMap(\.self).joined(separator: " ")
  }
}

extension TableCells {
  /// Says how the table was understood.
  func report(periods: TablePeriods, headings: HeadingReader, to intake: Intake) {
    let shape: Message =
      blocks[0].isPeriodsDown ? "periods down the side" : "periods across the top"
    let meanings = cells.map(\.heading.meaning).distinct
    let basis: Message =
      switch intake.options.priceBasis ?? .night {
      case .night: "a room for a night"
      case .person: "one person for a night"
      case .week: "a room for a week"
      }
    let holdsPlainPrices = cells.contains { $0.heading.holdsPlainPrice }
    var reading: Message = "It is read as a season table with \(shape), for \(listed(meanings))."
    if holdsPlainPrices { reading = reading.then("A price is that of \(basis).") }
    intake.note("table", reading)

    let readings = periods.listed.map {
      "'\($0.written.excerpt)' as \(TableValues.text($0.nights))"
    }
    intake.note("periods", "Periods are read so, with both ends included: \(listed(readings)).")
    if !periods.sharedDays.isEmpty {
      intake.note(
        "shared_day",
        """
        Where one period ends on the day that the next begins, the next has that night: \
        \(listed(periods.sharedDays)).
        """
      )
    }
    if let start = periods.startBeforeNewYear {
      intake.note("year_turns", "The list starts on \(start), and runs on into the next year.")
    }
    if !unusedLabels.isEmpty {
      intake.note("labels", "These labels change nothing: \(quoted(unusedLabels.distinct)).")
    }
    reportNotes(headings: headings, to: intake)
  }

  /// A note that holds an amount is most likely a fee, which belongs in the property file.
  private func reportNotes(headings: HeadingReader, to intake: Intake) {
    guard !notes.isEmpty else { return }
    intake.note(
      "row",
      "These lines are passed over, as notes or totals: \(listed(notes.map(\.line).distinct)).")
    for row in notes {
      let texts = row.distinctTexts
      let text = texts.joined(separator: " ")
      let hasAmount = texts.contains(where: headings.isAmount) || headings.namesMoney(in: text)
      if hasAmount, !NonDataRows.isTotal(texts[0]) {
        intake.warn(
          "note_with_price", "Line \(row.line) has an amount, and is not loaded: '\(text.excerpt)'."
        )
      }
    }
  }
}
