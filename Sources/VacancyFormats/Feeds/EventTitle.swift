import Foundation

/// What an event's title tells. The text itself may name a guest, and is not kept.
struct EventTitle: Hashable {
  /// Booking.com gives this title to its filler and to its real stays alike.
  static let bookingDotCom = EventTitle("CLOSED - Not available")

  /// How channels start the title of a stay that they have sold, as in "Reserved - Guest One".
  private static let reservationWords: Set<Substring> = [
    "reserved", "reserviert", "réservé", "reservado", "reservada", "prenotato", "riservato",
    "gereserveerd",
  ]

  private let hash: Int
  let marksReservation: Bool

  /// Letter case, and space around it, make no other title.
  init(_ text: String) {
    let plain = text.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
    hash = plain.hashValue
    marksReservation = Self.reservationWords.contains(plain.prefix(while: \.isLetter))
  }
}
