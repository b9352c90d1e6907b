import Postgres
import VacancyDomain

/// Whose details to erase. Each thing that is given narrows it.
package struct ErasureScope: Sendable {
  /// Stays that ended before this day.
  package var before: Day?
  /// A whole e-mail address or name, whatever its case and accents.
  package var guest: String?
  package var booking: Booking?

  package init() {}

  package var isOneGuest: Bool { guest != nil || booking != nil }
}

/// The references of the bookings that an erasure reached, and of one guest's that it had to leave.
package struct Erased: Sendable {
  package internal(set) var references: [String] = []
  package internal(set) var unended: [String] = []
}

/// Erasure cannot be undone, so a name must not reach a namesake.
package struct SharedGuestName: Error, CustomStringConvertible {
  package let description =
    "Guests with different e-mail addresses have this name. Name one by address, or by booking."
}

/// Conditions on a row of `bookings` or `undo_bookings`.
extension ErasureScope {
  static func hasEnded(today: Day) -> Query {
    "(check_out < \(today) OR status IN ('checked_out', 'cancelled', 'expired', 'no_show'))"
  }

  /// `lastDay` is the row's day of departure.
  func covers(lastDay: Query) -> Query {
    // The country is left by erasure. A booking that is named may have a staff note and no guest.
    let namesGuest: Query = "guest IS NOT NULL AND guest::jsonb - 'country' <> '{}'"
    let isWanted: Query = booking.map { "id = \($0.id)" } ?? namesGuest
    let isOldEnough: Query? = before.map { "\(lastDay) < \($0)" }
    let isTheGuest: Query? = guest.map {
      "folded(\($0)) IN (folded(guest ->> 'email'), folded(guest ->> 'name'))"
    }
    return .all([isWanted, isOldEnough, isTheGuest])
  }
}
