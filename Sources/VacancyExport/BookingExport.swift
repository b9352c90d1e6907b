import Foundation
import VacancyDomain

extension Booking {
  static let sheetColumns = [
    "reference", "property", "room", "plan", "check_in", "check_out", "adults", "child_ages",
    "rooms", "total",
    "status", "guest_name", "guest_email", "left_on", "source", "booked_on", "cancelled_on",
    "guest_country",
    "currency", "unit", "revision",
  ]

  /// A row for each room. A hold has none, since a sheet cannot say when it lapses.
  func writeRows(to sheet: inout SheetWriter, at property: Property) throws {
    guard status != .held, status != .expired else { return }
    for (room, stamp) in zip(rooms, ExportStamp.all(of: self)) {
      sheet.put(text: reference)
      sheet.put(text: property.code.text)
      sheet.put(text: room.room.text)
      sheet.put(text: room.plan?.text)
      sheet.put(room.nights.lowerBound)
      sheet.put(room.nights.upperBound)
      sheet.put(String(room.party.adults))
      sheet.put(room.party.childAges.map(String.init).joined(separator: " "))
      sheet.put(String(room.count))
      sheet.put(room.isPriced ? currency.format(room.bill.total) : "")
      sheet.put(status.rawValue)
      sheet.put(text: guest?.name)
      sheet.put(text: guest?.email)
      sheet.put(leftOn)
      sheet.put(text: source)
      sheet.put(bookedOn)
      sheet.put(cancelledOn)
      sheet.put(text: guest?.country)
      sheet.put(currency.code)
      sheet.put(text: unitCell(of: room).text)
      sheet.put(Data(stamp.bytes).base64EncodedString())
      try sheet.endRow()
    }
  }
}
