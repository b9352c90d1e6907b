import Sheets
import VacancyDomain

/// Reads rows of prices, restrictions, counts and labels.
final class RateSheet: RowReader {
  private let sheet: Sheet
  private let intake: Intake
  private let layout: Layout
  private let writer: RateWriter
  private let columns: (currency: Int?, guests: Int?, perPerson: Int?)
  /// In the order in which they are set.
  private let values: [(index: Int, content: RateContent)]
  private let hasSeveralPrices: Bool
  /// The columns of a wide sheet.
  private var days: [(index: Int, day: Day)] = []
  private var subjects: Subjects
  private var rowDates: RowDates
  private var available = AvailableColumn()

  init(_ sheet: Sheet, layout: Layout) throws {
    self.sheet = sheet
    self.layout = layout
    intake = sheet.intake
    writer = RateWriter(sheet)
    subjects = Subjects(layout)
    rowDates = RowDates(sheet, layout: layout)
    let basis = intake.options.priceBasis ?? .night
    let perPerson = layout["price_per_person"] ?? (basis == .person ? layout["price"] : nil)
    columns = (layout["currency"], layout["guests"], perPerson)
    values = try Self.values(in: layout, basis: basis, hasPerPerson: perPerson != nil)
    hasSeveralPrices = layout.indices.keys.count { $0.hasPrefix("price") } > 1
    try readDatedHeaders()
  }

  func read(_ row: SheetRow) throws {
    let subject = try subjects.subject(of: row, intake: intake)
    if columns.currency != nil {
      try sheet.check(currency: columns.currency, of: row, against: subject.currency)
    }
    let weekdays = try rowDates.weekdays(of: row)
    guard days.isEmpty else { return try readWide(row, of: subject, on: weekdays) }
    if hasSeveralPrices { try checkPrices(of: row, subject: subject) }
    guard rowDates.namesSeason(row) else {
      return try setValues(of: row, subject: subject, on: rowDates.dates(of: row, on: weekdays))
    }
    for dates in try rowDates.seasonDates(of: row, on: weekdays, at: subject.property) {
      try intake.addition { try setValues(of: row, subject: subject, on: dates) }
    }
  }

  func finish() throws { try available.finish() }

  /// What is worked out from other prices comes first, so that a price that the row states outright
  /// wins.
  private static func values(in layout: Layout, basis: PriceBasis, hasPerPerson: Bool)
    throws
    -> [(index: Int, content: RateContent)]
  {
    let derived = ["price_change", "price_per_week", "price_per_person"]
    let fromLeft = layout.indices.sorted { $0.value < $1.value }.map(\.key)
    var order = derived + fromLeft.filter { !derived.contains($0) && $0 != "single_supplement" }
    if hasPerPerson {
      let base = layout["price_per_person"] == nil ? "price" : "price_per_person"
      order.insert("single_supplement", at: 1 + (order.firstIndex(of: base) ?? 0))
    } else if layout["single_supplement"] != nil {
      throw Fault.doubt(
        """
        single_supplement is added to a price per person, and the sheet has none. \
        Pass --as price_per_person if its prices are those, or skip it with --column.
        """,
        option: "as", choices: ["price_per_person"])
    }
    return order.compactMap { column in
      guard let index = layout[column], let content = RateContent(column: column, basis: basis)
      else { return nil }
      return (index, content)
    }
  }

  @inline(__always)
  private func setValues(of row: SheetRow, subject: Subject, on dates: Dates) throws {
    guard hasSeveralPrices else { return try set(values, of: row, subject: subject, on: dates) }
    // A dash for the nightly price must not clear the weekly one beside it.
    for clears in [true, false] {
      let some = values.lazy.filter { row[$0.index].isDash == clears }
      try set(some, of: row, subject: subject, on: dates)
    }
  }

  @inline(__always)
  private func set(
    _ values: some Sequence<(index: Int, content: RateContent)>, of row: SheetRow, subject: Subject,
    on dates: Dates
  ) throws {
    for (index, content) in values {
      do {
        try sheet.cell(index, of: row) { cell in
          try set(content, to: cell, in: row, of: subject, on: dates)
        }
      } catch let fault as Fault {
        try sheet.refuse(fault)
      }
    }
  }

  @inline(__always)
  private func set(
    _ content: RateContent, to cell: Cell, in row: SheetRow, of subject: Subject, on dates: Dates
  ) throws {
    switch content {
    case .available:
      try available.set(cell, of: subject, on: dates, in: sheet)
    case .singleSupplement:
      try writer.setSingle(
        supplement: cell, perPerson: row[columns.perPerson], of: subject, on: dates)
    case .price(let basis, nil) where columns.guests != nil:
      let guests = try sheet.cell(columns.guests, of: row) {
        Int(try sheet.conventions.integer($0))
      }
      guard guests.map((1...Limits.guestsInRoom).contains) ?? true else {
        throw sheet.locate(
          Fault("A price is for 1 to the limit of 20 guests."), at: columns.guests ?? 0, of: row)
      }
      try writer.set(.price(basis, guests: guests), to: cell, of: subject, on: dates)
    default:
      try writer.set(content, to: cell, of: subject, on: dates)
    }
  }

  /// Looks for two cells of a row that set the same price.
  private func checkPrices(of row: SheetRow, subject: Subject) throws {
    /// The index of a column, if this row has a value in it.
    func filled(_ column: String) -> Int? {
      guard let index = layout[column], !row[index].isEmpty, !row[index].isDash else { return nil }
      return index
    }
    guard let plain = filled("price") else {
      guard filled("price_per_person") != nil, let weekly = filled("price_per_week") else { return }
      throw sheet.locate(
        Fault("price_per_person gives another price for the same nights. Keep one."), at: weekly,
        of: row)
    }
    for column in ["price_per_person", "price_per_week", "price_change"] where filled(column) != nil
    {
      intake.warn(
        "two_prices", "The row has both price and \(column), and its price stands as it is written."
      )
    }
    guard let target = try? subject.products.get() else { return }
    for product in target.products {
      let room = subject.property.settings.rooms[product.room]
      let name = Field.price(guests: room.standardGuests).name
      guard let other = filled(name), !row[other].bytes.elementsEqual(row[plain].bytes) else {
        continue
      }
      throw sheet.locate(
        Fault("\(name) gives another price for the same guests. Keep one."), at: plain, of: row)
    }
  }

  /// The dates that head a wide sheet are all the dates that it has, so they alone settle their
  /// order.
  private func readDatedHeaders() throws {
    let header = layout.header
    var conventions = sheet.conventions
    conventions.isSurveyed = true
    for index in layout.dated {
      conventions.order.admits(DateText(header.titles[index])?.evidence, from: header.titles[index])
    }
    var seen: Set<Day> = []
    for index in layout.dated {
      let title = header.titles[index]
      do {
        let written = try DateText(title).map { try conventions.day($0, written: title) }
        let day = try written ?? conventions.serialDay(title, isNumber: false)
        _ = try Dates(from: day, to: day)
        guard seen.insert(day).inserted else {
          throw Fault("Two columns are for \(day). Keep one.")
        }
        days.append((index, day))
      } catch var fault as Fault {
        fault.line = header.line
        fault.column = "column \(index + 1)"
        fault.value = title.excerpt
        throw fault
      }
    }
    conventions.isSurveyed = false
    sheet.conventions = conventions
  }

  private func readWide(_ row: SheetRow, of subject: Subject, on weekdays: Weekdays) throws {
    let content = RateContent.price(intake.options.priceBasis ?? .night, guests: nil)
    var nights = 0
    for (index, day) in days {
      do {
        try sheet.cell(index, of: row) { cell in
          try set(
            content, to: cell, in: row, of: subject,
            on: Dates(from: day, to: day, weekdays: weekdays))
          nights += try subject.products.get().products.count
        }
      } catch let fault as Fault where fault.column != "room" && fault.column != "plan" {
        try sheet.refuse(fault)
      }
    }
    try intake.count(nights: nights)
    guard nights == 0 else { return }
    // A row with no price may be a note on the others.
    let text = TextRow(row).distinctTexts.joined(separator: " ")
    try intake.options.checkBasis(againstNote: text, line: row.line)
  }
}
