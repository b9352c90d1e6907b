import VacancyDomain

/// Reads rows of prices, restrictions, counts and labels.
final class RateSheet: RowReader {
  private enum Content {
    case price(guests: Int?)
    case field(Field, Field.Kind)
    case roomsLeft, available
  }

  private let sheet: Sheet
  private let intake: Intake
  private let indices: (date: Int?, from: Int?, to: Int?, days: Int?, currency: Int?, plainPrice: Int?)
  private let values: [(index: Int, content: Content)]
  /// The columns of a wide sheet.
  private var days: [(index: Int, day: Day)] = []
  private var subjects: Subjects
  private var weekdays: [String: Weekdays] = [:]
  /// It stands unless `available` turns out to hold a number above 1.
  private var ambiguity: Fault?
  private var holdsCounts = false

  init(_ sheet: Sheet) throws {
    let layout = sheet.layout
    self.sheet = sheet
    intake = sheet.intake
    subjects = Subjects(layout)
    let isByGuests = layout.indices.keys.contains { $0.hasPrefix("price_") }
    indices = (
      layout["date"], layout["from"], layout["to"], layout["days"], layout["currency"],
      isByGuests ? layout["price"] : nil
    )
    let contents: [(String, Content)] =
      [("price", .price(guests: nil)), ("rooms_left", .roomsLeft), ("available", .available)]
      + Field.allCases.map { ($0.name, $0.guests == nil ? .field($0, $0.kind) : .price(guests: $0.guests)) }
    values = contents.compactMap { name, content in layout[name].map { ($0, content) } }.sorted { $0.index < $1.index }
    try readDatedHeaders()
  }

  func read(_ row: SheetRow) throws {
    let subject = try subjects.subject(of: row, intake: intake)
    if indices.currency != nil { try sheet.check(currency: indices.currency, of: row, against: subject.currency) }
    let weekdays = try sheet.cell(indices.days, of: row, weekdays(in:)) ?? .all
    guard days.isEmpty else { return try readWide(row, of: subject, on: weekdays) }
    let dates = try dates(of: row, on: weekdays)
    if let plain = indices.plainPrice { try checkPrices(of: row, plain: plain, subject: subject) }
    for (index, content) in values {
      do {
        try sheet.cell(index, of: row) { try set(content, to: $0, of: subject, on: dates) }
      } catch let fault as Fault {
        try intake.refuse(fault)
      }
    }
  }

  func finish() throws { if let ambiguity, !holdsCounts { throw ambiguity } }

  @inline(__always)
  private func set(_ content: Content, to cell: Cell, of subject: Subject, on dates: Dates) throws {
    let clears = cell.isDash
    switch content {
    case .price(let guests):
      let price =
        clears ? nil : try intake.amount(sheet.conventions.amount(cell, in: subject.currency), in: subject.currency)
      try intake.setPrice(price, guests: guests, of: subject.products.get(), on: dates)
    case .field(let field, .count):
      try intake.set(field, to: clears ? nil : sheet.conventions.integer(cell), of: subject.rooms.get(), on: dates)
    case .field(_, .text):
      try intake.setLabel(clears ? nil : cell.text, of: subject.property, on: dates)
    case .field(let field, let kind):
      try intake.set(field, to: clears ? nil : restriction(cell, kind), of: subject.products.get(), on: dates)
    case .roomsLeft:
      try intake.setRoomsLeft(clears ? nil : sheet.conventions.integer(cell), of: subject.rooms.get(), on: dates)
    case .available:
      guard try sheet.conventions.availability(cell) == .words else { return try setAvailable(cell, subject, dates) }
      try intake.set(
        .stopSell, to: clears ? nil : 1 - restriction(cell, .flag), of: subject.products.get(), on: dates)
    }
  }

  @inline(__always)
  private func restriction(_ cell: Cell, _ kind: Field.Kind) throws -> Int64 {
    if kind == .length { return try sheet.conventions.integer(cell) }
    if kind == .lengths { return try cell.stayLengths().stored }
    guard let flag = cell.flag else { throw Cell.notFlag }
    return flag ? 1 : 0
  }

  /// `price` and the column for a room type's standard number of guests set the same value.
  private func checkPrices(of row: SheetRow, plain: Int, subject: Subject) throws {
    guard !row[plain].isEmpty, let target = try? subject.products.get() else { return }
    for product in target.products {
      let name = Field.price(guests: subject.property.settings.rooms[product.room].standardGuests).name
      let other = row[sheet.layout[name]]
      guard !other.isEmpty, !other.bytes.elementsEqual(row[plain].bytes) else { continue }
      throw sheet.locate(Fault("\(name) gives another price for the same guests. Keep one."), at: plain, of: row)
    }
  }

  private func setAvailable(_ cell: Cell, _ subject: Subject, _ dates: Dates) throws {
    guard try sheet.conventions.availability(cell) == .numbers else {
      throw Fault("The column must hold yes and no, or counts. Or name it stop_sell or rooms_left.")
    }
    let (count, target) = (cell.isDash ? nil : try sheet.conventions.integer(cell), try subject.rooms.get())
    try intake.setRoomsLeft(count, of: target, on: dates)
    holdsCounts = holdsCounts || count ?? 0 > 1
    guard ambiguity == nil, target.rooms.contains(where: { target.property.settings.rooms[$0].count > 1 }) else {
      return
    }
    ambiguity = Fault(
      """
      With only 0s and 1s, and a room type of several rooms, this is ambiguous. For counts, pass \
      --column 'available=rooms_left'. For open and closed, write yes and no, or use stop_sell.
      """, value: cell.written, line: intake.line, column: "available")
  }

  @inline(__always)
  private func dates(of row: SheetRow, on weekdays: Weekdays) throws -> Dates {
    let (date, from, to) = try (day(indices.date, of: row), day(indices.from, of: row), day(indices.to, of: row))
    do {
      guard date == nil || from == nil && to == nil, let first = date ?? from, let last = date ?? to else {
        throw Fault("The row needs a date, or else both from and to.")
      }
      return try Dates(from: first, to: last, weekdays: weekdays)
    } catch let fault as Fault {
      let end = from.map { $0 >= Dates.earliest && $0 <= Dates.latest } == true ? indices.to : indices.from
      throw sheet.locate(fault, at: (date == nil ? end ?? indices.date : indices.date) ?? 0, of: row)
    }
  }

  @inline(__always)
  private func day(_ index: Int?, of row: SheetRow) throws -> Day? {
    try sheet.cell(index, of: row) { try sheet.conventions.day($0) }
  }

  private func weekdays(in cell: Cell) throws -> Weekdays {
    let text = cell.written
    if let known = weekdays[text] { return known }
    let days = try Weekdays(text)
    if weekdays.count < 1000 { weekdays[text] = days }
    return days
  }

  private func readDatedHeaders() throws {
    let header = sheet.layout.header
    sheet.conventions.settle(byHeader: sheet.layout)
    var seen: Set<Day> = []
    for (index, date) in sheet.layout.dated {
      do {
        let day = try sheet.conventions.day(date, written: header.titles[index])
        _ = try Dates(from: day, to: day)
        guard seen.insert(day).inserted else { throw Fault("Two columns are for \(day). Keep one.") }
        days.append((index, day))
      } catch {
        var fault = error as? Fault ?? Conventions.unorderedDates
        (fault.line, fault.column, fault.value) = (header.line, "column \(index + 1)", header.titles[index].excerpt)
        throw fault
      }
    }
  }

  private func readWide(_ row: SheetRow, of subject: Subject, on weekdays: Weekdays) throws {
    var nights = 0
    for (index, day) in days {
      do {
        try sheet.cell(index, of: row) { cell in
          try set(.price(guests: nil), to: cell, of: subject, on: Dates(from: day, to: day, weekdays: weekdays))
          nights += try subject.products.get().products.count
        }
      } catch let fault as Fault where fault.column != "room" && fault.column != "plan" {
        try intake.refuse(fault)
      }
    }
    try intake.count(nights: nights)
  }
}
