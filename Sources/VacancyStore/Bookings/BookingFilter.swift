import VacancyDomain

/// Which bookings to list. They come newest first; with `changedSince`, in the order of their last
/// change.
package struct BookingFilter: Sendable {
  /// Where a page ended.
  package struct Cursor: Sendable, CustomStringConvertible {
    let revision: Int
    let id: String

    init(after booking: Booking) {
      revision = booking.revision
      id = booking.id
    }

    package init?(_ text: String) {
      let parts = text.split(separator: "_")
      guard parts.count == 2, let revision = Int(parts[0]), Code(parts[1]) != nil else {
        return nil
      }
      self.revision = revision
      id = String(parts[1])
    }

    package var description: String { "\(revision)_\(id)" }
  }

  package enum Balance: String, CaseIterable, Sendable {
    /// The guest should have paid more by now.
    case due
    /// The guest has money to get back.
    case credit
  }

  /// Those with a night in this period.
  package var nights = Period()
  package var arriving: Day?
  /// The day of check-out, or of an early departure.
  package var departing: Day?
  /// Those who spend this night in the house.
  package var staying: Day?
  package var status: Booking.Status?
  package var balance: Balance?
  /// By the clock of the rules, which tells what is due. Listing sets it.
  var today: Day?
  package var reference: String?
  package var source: String?
  /// Those with a room under this plan.
  package var plan: Code?
  /// Those that the room plan has in this unit, as the settings spell it.
  package var unit: String?
  /// Part of a name or an e-mail address, whatever its case and accents.
  package var guest: String?
  package var search: GuestSearch?
  /// A revision. Revisions are given out under the property's lock, so a poll by them misses no
  /// late commit.
  package var changedSince: Int?
  package var cursor: Cursor?
  package var limit = 50

  package init() {}

  /// The day of one of the desk's lists, which have only bookings that are sold unless a status is
  /// asked for.
  var deskDay: Day? { arriving ?? departing ?? staying }
}
