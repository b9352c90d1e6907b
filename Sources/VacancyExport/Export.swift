import VacancyDomain
import VacancyJSON
import VacancyStore

/// A part of a property's data, in the form that an import reads.
package enum Export: String, CaseIterable, Sendable {
  case rates, property, bookings

  /// Writes it from one snapshot, a chunk at a time. The settings have no dates, and take no notice of the period.
  package func write(
    of code: String, within period: Period, from database: Database, to output: @escaping ([UInt8]) throws -> Void
  ) throws {
    try database.read { session in
      let property = try session.property(code)
      var sheet = SheetWriter(output)
      switch self {
      case .property: try output(Array((JSONWriter.indented(PropertyFile.write(property)) + "\n").utf8))
      case .rates: try RateExport(property, within: period, in: session).write(to: &sheet)
      case .bookings:
        try sheet.row(Booking.sheetColumns)
        try session.eachBooking(of: property.code.key, within: period) { booking in
          for row in booking.sheetRows(at: property) { try sheet.row(row) }
        }
      }
      try sheet.flush()
    }
  }
}

extension Booking {
  fileprivate static let sheetColumns = [
    "reference", "property", "room", "plan", "check_in", "check_out", "adults", "child_ages", "rooms", "total",
    "status", "guest_name", "guest_email", "left_on", "source", "booked_on",
  ]

  /// A row for each room. A hold has none, since a sheet cannot say when it lapses.
  fileprivate func sheetRows(at property: Property) -> [[String]] {
    guard status != .held, status != .expired else { return [] }
    let ofBooking =
      [status.rawValue] + [guest?.name, guest?.email].map(SheetWriter.text)
      + [leftOn?.description ?? "", SheetWriter.text(source), "\(bookedOn(in: property.zone))"]
    return rooms.map { room in
      let names = [reference, property.code.text, room.room.text, room.plan?.text].map(SheetWriter.text)
      let dates = ["\(room.nights.lowerBound)", "\(room.nights.upperBound)"]
      let party = ["\(room.party.adults)", room.party.childAges.map(String.init).joined(separator: " ")]
      return names + dates + party + ["\(room.count)", currency.format(room.bill.total)] + ofBooking
    }
  }
}
