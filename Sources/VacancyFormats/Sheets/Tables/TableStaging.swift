import Sheets
import VacancyDomain

/// Stages the values of a season table, through the same writer as a rate sheet's.
extension SeasonTable {
  func stage(_ values: [TableValue]) throws {
    for value in values { try sheet.conventions.observe(amount: load([value.cell])[0]) }
    sheet.conventions.isSurveyed = true

    let perPerson = values.filter { value in
      guard case .price(.person, let guests) = value.target.content else { return false }
      // A supplement is added to the price of one of two guests.
      return guests == nil || guests == 2
    }
    let bases = Dictionary(grouping: perPerson) {
      [$0.target.room, $0.target.plan, "\($0.nights)"]
    }
    var subjects: [[String?]: Subject] = [:]
    for value in values {
      let key = [value.target.room, value.target.plan]
      let subject =
        subjects[key] ?? Subject(property, room: key[0] ?? "", plan: key[1] ?? "", intake: intake)
      subjects[key] = subject
      do {
        try intake.addition {
          try stage(value, of: subject, beside: bases[key + ["\(value.nights)"], default: []])
        }
      } catch let fault as Fault {
        // A room type or a plan that is not named would be missed for every cell.
        guard fault.column == nil else { throw fault }
        try sheet.refuse(locate(fault, at: value))
      }
    }
  }

  /// `bases` are the prices per person for the same product and period.
  private func stage(_ value: TableValue, of subject: Subject, beside bases: [TableValue]) throws {
    let writer = RateWriter(sheet)
    let season = value.cell.heading.periods.isEmpty ? value.cell.heading.season : nil
    let dates = { (weekdays: Weekdays) in
      try Dates(from: value.nights.lowerBound, to: value.nights.upperBound, weekdays: weekdays)
        .inSeason(season, among: [value.nights])
    }
    guard value.target.content == .singleSupplement else {
      let cell = try load([value.cell])[0]
      if case .price(let basis, _) = value.target.content {
        try checkUnit(of: value.cell, against: basis)
      }
      if !cell.isEmpty {
        try writer.set(value.target.content, to: cell, of: subject, on: dates(value.weekdays))
      }
      return
    }
    guard !bases.isEmpty || intake.options.priceBasis == .person else {
      let message: Message =
        """
        A supplement is added to a price per person. \
        If the table holds those, pass --as price_per_person.
        """
      throw Fault.doubt(message, option: "as", choices: ["price_per_person"])
    }
    for base in bases where !base.weekdays.isDisjoint(with: value.weekdays) {
      let cells = try load([value.cell, base.cell])
      guard !cells[0].isEmpty, !cells[1].isEmpty else { continue }
      let nights = try dates(base.weekdays.intersection(value.weekdays))
      try writer.setSingle(supplement: cells[0], perPerson: cells[1], of: subject, on: nights)
    }
  }

  private func checkUnit(of cell: TableCell, against basis: PriceBasis) throws {
    let price = PrintedPrice(cell.text)
    guard priceWords[cell.text] == nil, !price.fits(basis) else { return }
    let stated = PriceBasis(suggestedBy: price.unit) ?? .night
    let message: Message =
      """
      This is a \(stated.rawValue), and would be read as a \(basis.rawValue). \
      Pass --as \(stated.rawValue).
      """
    throw Fault.doubt(message, option: "as", choices: [stated.rawValue])
  }

  /// The cells as readers take them, until the next call.
  private func load(_ cells: [TableCell]) throws -> SheetRow {
    scratch.start(line: 0)
    for cell in cells {
      let mapped = priceWords[cell.text]
      let text = mapped ?? cell.plainText
      try scratch.append(text, isNumber: mapped == nil && cell.row.holdsNumber(in: cell.column))
    }
    return scratch
  }

  /// A word in place of a price, such as "closed" or "on request", can be mapped to `-` or to
  /// nothing.
  private func locate(_ fault: Fault, at value: TableValue) -> Fault {
    let text = value.cell.text
    var located = fault
    if scratch[0].isErrorValue {
      located = Cell.errorValue
    } else if value.target.content.isPrice, !text.contains(where: \.isNumber) {
      located = .unplaced(
        text, in: "price", "This is not an amount. As -, it would clear the price.", choices: ["-"])
    }
    let position = value.cell.fault("")
    located.line = position.line
    located.column = position.column
    located.value = position.value
    return located
  }
}
