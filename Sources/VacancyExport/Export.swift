import VacancyDomain
import VacancyJSON
import VacancyStore

/// A part of a property's data, in the form that an import reads, apart from the accounts.
package enum Export: String, CaseIterable, Sendable {
  case rates, property, bookings, accounts

  /// Writes it from one snapshot, a chunk at a time. The settings have no dates, and take no notice
  /// of the period.
  package func write(
    of code: String, within period: Period, from database: Database,
    to output: @escaping ([UInt8]) throws -> Void
  ) throws {
    try database.read { session in
      let property = try session.property(code)
      var sheet = SheetWriter(output)
      switch self {
      case .property:
        let text = JSONWriter.indented(PropertyFile.write(property)) + "\n"
        try output(Array(text.utf8))
      case .rates:
        try RateExport(property, within: period, in: session).write(to: &sheet)
      case .bookings:
        try sheet.row(Booking.sheetColumns)
        try session.eachBooking(of: property.code.key, within: period, withUnits: property.hasUnits)
        { booking in
          try booking.writeRows(to: &sheet, at: property)
        }
      case .accounts:
        try sheet.row(Booking.entryColumns)
        try session.eachBooking(of: property.code.key) { booking in
          try booking.writeEntries(within: period, to: &sheet)
        }
      }
      try sheet.flush()
    }
  }
}
