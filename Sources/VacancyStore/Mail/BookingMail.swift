import Foundation
import VacancyDomain

/// A job that goes with a property's mail connection.
package protocol MailJob: OutboxJob {}

extension MailJob {
  package static var via: String { "smtp" }
}

/// One mail about one booking.
///
/// It keeps the booking as it was, so that it tells of that moment however late it goes. The guest
/// is no part of that, and is read when it is sent.
package struct BookingMail: MailJob {
  package static let kind = "booking_mail"

  package let id: String
  package let bookingID: String
  package let notice: Notice
  /// Whether somebody with no key has caused it, and has paid nothing.
  package let isUnvouched: Bool
  private let record: Data
  private let status: String
  private let expirySeconds: Int?

  /// A second mail with the same `id` is not sent.
  init(_ notice: Notice, of booking: Booking, id: String? = nil, isUnvouched: Bool = false) {
    self.id = id ?? Secrets.hex(Secrets.random(count: 16))
    bookingID = booking.id
    self.notice = notice
    self.isUnvouched = isUnvouched
    // What other systems stated has digests of the guest's details.
    var nameless = booking
    nameless.outside = OutsideRecord()
    record = Data(BookingFormat.pack(nameless))
    status = booking.status.rawValue
    expirySeconds = booking.expiresAt?.seconds
  }

  package var identity: JobIdentity { .once(id) }
  package var line: String? { Self.line(to: notice.reader, of: bookingID) }

  /// A cancellation must not overtake the confirmation.
  static func line(to reader: Notice.Reader, of bookingID: String) -> String {
    "mail \(reader.rawValue) \(bookingID)"
  }

  /// The booking as it was, with its guest and its codes as they are now.
  package func booking(updatedFrom current: Booking, at property: Property) throws -> Booking {
    guard let status = Booking.Status(rawValue: status) else { throw CorruptData() }
    var booking = try BookingFormat.unpack(
      Array(record), id: bookingID, reference: current.reference, status: status)
    booking.expiresAt = expirySeconds.map(Instant.init(seconds:))
    booking.guest = current.guest
    booking.language = current.language
    booking.account.updateEntries { entry in
      entry.text = current.account.entries.first { $0.id == entry.id }?.text
    }
    for (index, room) in booking.rooms.enumerated() {
      guard let now = current.rooms.first(where: { $0.id == room.id }) else { continue }
      if property.roomIndex(room.room) == nil { booking.rooms[index].room = now.room }
      if room.plan.flatMap(property.planIndex) == nil { booking.rooms[index].plan = now.plan }
    }
    return booking
  }
}
