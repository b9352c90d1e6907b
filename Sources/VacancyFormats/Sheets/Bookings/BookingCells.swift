import Foundation
import Sheets
import VacancyDomain

/// One row of a booking sheet, whose cells are read by our names for their columns.
///
/// Each reading is `nil` where the row states nothing, so that a stored booking keeps what it has.
struct BookingCells {
  /// The index of each column. They are looked up once, and not for each row.
  struct Columns {
    let property, room, plan, currency, reference, status, source, total, revision: Int?
    let checkIn, checkOut, nights, leftOn, bookedOn, cancelledOn: Int?
    let rooms, guests, adults, children, infants, childAges: Int?
    let roomNumbers, channelReference: Int?
    /// The parts of a name, in their order, for a row that has no `guest_name`.
    let nameParts: [Int]
    let guestName, bookedBy, guestEmail, guestPhone, guestCountry: Int?
    /// An export blanks a guest's details once a stay is cancelled or past, which is no wish to
    /// erase them.
    let blanksClear: Bool

    init(_ layout: Layout) {
      property = layout["property"]
      room = layout["room"]
      plan = layout["plan"]
      currency = layout["currency"]
      reference = layout["reference"]
      status = layout["status"]
      source = layout["source"]
      total = layout["total"]
      checkIn = layout["check_in"]
      checkOut = layout["check_out"]
      nights = layout["nights"]
      leftOn = layout["left_on"]
      bookedOn = layout["booked_on"]
      cancelledOn = layout["cancelled_on"]
      revision = layout["revision"]
      guestCountry = layout["guest_country"]
      rooms = layout["rooms"]
      guests = layout["guests"]
      adults = layout["adults"]
      children = layout["children"]
      infants = layout["infants"]
      childAges = layout["child_ages"]
      guestName = layout["guest_name"]
      bookedBy = layout["booked_by"]
      guestEmail = layout["guest_email"]
      guestPhone = layout["guest_phone"]
      blanksClear = layout.system == nil
      roomNumbers = layout["room_numbers"]
      channelReference = layout["channel_reference"]
      nameParts = ["first_name", "name", "last_name"].compactMap { layout[$0] }
    }
  }

  private static let shortestStamp = 64

  let row: SheetRow
  let columns: Columns
  let sheet: Sheet

  /// An empty cell and `-` both give `nil`.
  func value<Value>(_ index: Int?, _ read: (Cell) throws -> Value) throws -> Value? {
    row[index].isDash ? nil : try sheet.cell(index, of: row, read)
  }

  /// The same, but an empty cell of a column that the sheet has states `none`.
  func value<Value>(_ index: Int?, orElse none: Value, _ read: (Cell) throws -> Value) throws
    -> Value?
  {
    if let stated = try value(index, read) { return stated }
    return index != nil && columns.blanksClear ? none : nil
  }

  func text(_ index: Int?) throws -> String? { try value(index) { try $0.freeText() } }

  func text(_ index: Int?, maxLength: Int) throws -> String? {
    try value(index) { cell in
      let text = try cell.freeText()
      guard text.unicodeScalars.count <= maxLength else {
        throw Fault("It is over the limit of \(maxLength) characters.")
      }
      return text
    }
  }

  /// A spreadsheet shows a long number in ways of its own, which would make another booking of the
  /// same one.
  func reference(from system: BookingSystem?) throws -> String? {
    guard let text = try text(columns.reference, maxLength: ImportLimits.referenceLength) else {
      return nil
    }
    let isMarkedNumber = text.first?.isNumber == true && text.utf8.contains { $0.digit == nil }
    guard isMarkedNumber else { return text }
    let exponentForm = /[0-9]([.,][0-9]+)?[Ee]\+[0-9]+/
    if text.utf8.contains(UInt8(ascii: "+")), text.wholeMatch(of: exponentForm) != nil {
      let fault = Fault(
        """
        A spreadsheet has rounded this number. \
        Load the file as it was exported, or save it as .xlsx.
        """
      )
      throw sheet.locate(fault, at: columns.reference ?? 0, of: row)
    }
    return system == nil ? text : plainNumber(columns.reference) ?? text
  }

  /// The channel's own number, in a row of a system that has passed its booking on.
  func channelReference() throws -> String? {
    let index = columns.channelReference
    guard let text = try text(index, maxLength: ImportLimits.referenceLength) else { return nil }
    // One that a spreadsheet has rounded, or "N/A", may stand for several bookings.
    guard !text.contains(where: "+/".contains) else { return nil }
    return text.allSatisfy(\.isNumber) ? text : plainNumber(index) ?? text
  }

  /// The digits of a whole number that a spreadsheet has given marks, as in `4,000,000,001.0`.
  private func plainNumber(_ index: Int?) -> String? {
    guard let number = NumberText(row[index].bytes), number.isBare else { return nil }
    let (digits, isWhole) = number.value.scaled(toDecimals: 0)
    return isWhole && number.doubtful == nil ? String(digits) : nil
  }

  func day(_ index: Int?) throws -> Day? { try value(index) { try sheet.conventions.day($0) } }

  func count(_ index: Int?, from lowest: Int) throws -> Int? {
    try value(index) { cell in
      let count = Int(try sheet.conventions.integer(cell))
      guard (lowest...Limits.count).contains(count) else {
        throw Fault("It must be from \(lowest) to the limit of 100,000.")
      }
      return count
    }
  }

  func guest() throws -> Guest {
    let stated = try text(columns.guestName) ?? joinedName() ?? text(columns.bookedBy)
    let name = try stated ?? detail(columns.guestName)
    var guest = try Guest(
      name: name, email: detail(columns.guestEmail), phone: detail(columns.guestPhone))
    guard let country = try detail(columns.guestCountry) else { return guest }
    guest.country = country.isEmpty ? "" : Country.code(country)
    if guest.country == nil {
      sheet.intake.warn("unread_country", "Its guest_country is skipped. Use \(Country.form).")
    }
    return guest
  }

  private func joinedName() throws -> String? {
    try columns.nameParts.compactMap(text).joined(separator: " ").nonEmpty
  }

  /// How many rooms a cell such as `11, 12` names.
  func numberedRoomCount() throws -> Int {
    let numbers = try text(columns.roomNumbers)?.split { ",;+&".contains($0) } ?? []
    return numbers.count { !$0.allSatisfy(\.isWhitespace) }
  }

  /// What a row of our own export held when it was written. Another system's column of that name
  /// says nothing.
  func stamp() throws -> ExportStamp? {
    try value(columns.revision) { cell -> ExportStamp? in
      guard cell.bytes.count >= Self.shortestStamp else { return nil }
      var packed = Unpacker(Data(base64Encoded: Data(cell.bytes)).map(Array.init) ?? [])
      guard let stamp = try? ExportStamp(from: &packed), packed.isAtEnd else {
        throw Fault(
          "It is not as the export wrote it. Export the bookings again, or empty this cell.")
      }
      return stamp
    } ?? nil
  }

  /// The day of booking or of cancellation. Systems stamp it with a time and a zone, and the day is
  /// taken as it is written.
  func dayOfRecord(_ index: Int?) throws -> Day? {
    try value(index) { cell in
      let isStamp = cell.bytes.count > 10 && cell.bytes[4] == UInt8(ascii: "-")
      if isStamp, let day = Day(cell.written.prefix(10)) { return day }
      // A spreadsheet rewrites these stamps with its own dots, while it may leave the other dates
      // as they were.
      let hasOrderOfSlashes = sheet.conventions.order.proof?.contains("/") == true
      if hasOrderOfSlashes, let date = DateText(cell.bytes), date.style == .dotted,
        let day = date.day(in: .dmy)
      {
        return day
      }
      return try sheet.conventions.day(cell)
    }
  }

  func nights() throws -> Range<Day> {
    let checkIn = try day(columns.checkIn)
    let checkOut = try day(columns.checkOut)
    let count = try count(columns.nights, from: 0)
    guard let checkIn else { throw Fault("The row needs a check_in.", column: "check_in") }
    let column = checkOut == nil && columns.nights != nil ? "nights" : "check_out"
    guard let end = checkOut ?? count.map({ checkIn + $0 }) else {
      throw Fault("The row needs check_out or nights.", column: column)
    }
    guard end >= checkIn else {
      throw Fault(
        "It is before the check-in, \(checkIn). Correct one of them.", value: "\(end)",
        column: column)
    }
    if let count, count != end - checkIn {
      let message: Message =
        """
        \(checkIn) to \(end) is \(count: end - checkIn, "night"). \
        Correct the dates, or the nights.
        """
      throw Fault(message, value: "\(count)", column: "nights")
    }
    try sheet.intake.count(nights: Dates(from: checkIn, to: max(checkIn, end - 1)).count)
    return checkIn..<end
  }

  private func detail(_ index: Int?) throws -> String? {
    try value(index, orElse: "") { try $0.freeText() }
  }
}
