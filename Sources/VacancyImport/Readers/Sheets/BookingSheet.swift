import VacancyDomain

/// Reads rows of bookings that another system made.
final class BookingSheet: RowReader {
  private let sheet: Sheet
  private let intake: Intake

  init(_ sheet: Sheet) {
    self.sheet = sheet
    intake = sheet.intake
  }

  func read(_ row: SheetRow) throws {
    func cell<Value>(_ column: String, _ read: (Cell) throws -> Value) throws -> Value? {
      let index = sheet.layout[column]
      return row[index].isDash ? nil : try sheet.cell(index, of: row, read)
    }
    func count(_ column: String, from lowest: Int) throws -> Int? {
      try cell(column) { cell in
        let count = Int(try sheet.conventions.integer(cell))
        guard (lowest...Limits.count).contains(count) else {
          throw Fault("It must be from \(lowest) to the limit of 100,000.")
        }
        return count
      }
    }

    let property = try intake.property(cell("property", \.text))
    let (settings, currency) = (property.settings, property.settings.currency)
    try sheet.check(currency: sheet.layout["currency"], of: row, against: currency)
    guard let reference = try cell("reference", reference) else {
      throw Fault("The row needs a reference, by which a later file can replace it.", column: "reference")
    }
    let plan = try cell("plan", \.text)
    let rooms = try intake.rooms(cell("room", \.text), plan: plan, of: property).rooms
    guard rooms.count == 1 else { throw Fault("A row of bookings takes one room type.", value: "*", column: "room") }
    let nights = try nights(
      from: cell("check_in") { try sheet.conventions.day($0) }, to: cell("check_out") { try sheet.conventions.day($0) },
      count: count("nights", from: 0))

    try intake.add(
      BookingRow(
        reference: reference, room: rooms[0], plan: plan.map(settings.plan), nights: nights,
        party: Party(
          adults: count("adults", from: 0) ?? Party.usualAdults,
          childAges: cell("child_ages") { try $0.childAges() } ?? []),
        count: count("rooms", from: 1) ?? 1,
        total: cell("total") { try intake.amount(sheet.conventions.amount($0, in: currency), in: currency) } ?? 0,
        status: cell("status") { try $0.status() } ?? .confirmed,
        guest: Guest(name: cell("guest_name", \.text), email: cell("guest_email", \.text))),
      to: property)
  }

  func finish() {}

  private func reference(_ cell: Cell) throws -> String {
    let text = cell.text
    guard text.unicodeScalars.count <= ImportLimits.referenceLength else {
      throw Fault("A reference is over the limit of \(ImportLimits.referenceLength) characters.")
    }
    return text
  }

  private func nights(from checkIn: Day?, to checkOut: Day?, count: Int?) throws -> Range<Day> {
    guard let checkIn else { throw Fault("The row needs a check_in.", column: "check_in") }
    let column = checkOut == nil && sheet.layout["nights"] != nil ? "nights" : "check_out"
    guard let end = checkOut ?? count.map({ checkIn + $0 }) else {
      throw Fault("The row needs check_out or nights.", column: column)
    }
    guard end >= checkIn else {
      throw Fault("It is before the check-in, \(checkIn). Correct one of them.", value: "\(end)", column: column)
    }
    if let count, count != end - checkIn {
      let message = "\(checkIn) to \(end) is \(counted(end - checkIn, "night")). Correct the dates, or the nights."
      throw Fault(message, value: "\(count)", column: "nights")
    }
    try intake.count(nights: Dates(from: checkIn, to: max(checkIn, end - 1)).count)
    return checkIn..<end
  }
}
