import Foundation
import VacancyDomain

/// The stored form of all in a booking that may tell who the guest is. It is kept apart from the
/// rest, as JSON, so that it can be searched, and seen to have been erased.
package enum GuestDocument {
  /// `nil` if there is nothing to keep.
  package static func write(_ booking: Booking) -> String? {
    let entries = booking.account.entries.filter { $0.text != nil }
    guard booking.guest != nil || booking.staffNote != nil || !entries.isEmpty else { return nil }
    let bytes = JSONWriter.object { json in
      json.put(booking.guest ?? Guest())
      json.put("staff_note", ifSet: booking.staffNote)
      for entry in entries {
        json.key(named: key(of: entry))
        entry.text.write(to: &json)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package static func read(_ text: String, into booking: inout Booking) throws {
    let members = try JSONDecoder().decode([String: String].self, from: Data(text.utf8))
    var guest = Guest()
    for detail in Guest.Detail.allCases { guest[detail] = members[detail.rawValue] }
    booking.guest = guest.nonEmpty
    booking.staffNote = members["staff_note"]
    booking.account.updateEntries { $0.text = members[key(of: $0)] }
  }

  private static func key(of entry: Entry) -> String { "entry_\(entry.id)" }
}
