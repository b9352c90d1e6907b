/// Rooms that are held or sold to one guest.
package struct Booking: Hashable, Sendable {
  package enum Status: String, CaseIterable, Sendable {
    case held, confirmed, cancelled, expired
    case checkedIn = "checked_in"
    case checkedOut = "checked_out"
    case noShow = "no_show"
  }

  package struct Event: Hashable, Sendable {
    package let status: Status
    package let at: Instant

    package init(status: Status, at: Instant) {
      self.status = status
      self.at = at
    }
  }

  package let id: String
  /// Short enough to read out.
  package var reference: String
  package let currency: Currency
  package var rooms: [BookedRoom]
  package var guest: Guest?
  package var promoCode: String?
  package var status: Status
  package var history: [Event]
  /// The property's revision when it was last written.
  package var revision = 0
  /// When a hold lapses, or lapsed.
  package var expiresAt: Instant?
  /// What cancelling cost.
  package var penalty: Money?
  /// The penalty that had started when it was changed, below which no later one falls.
  package var minimumPenalty: Money?
  /// The day of check-out, from which its nights are free again.
  package var leftOn: Day?

  /// Takes at least one room.
  package init(id: String, reference: String, currency: Currency, rooms: [BookedRoom], status: Status, at: Instant) {
    precondition(!rooms.isEmpty)
    self.id = id
    self.reference = reference
    self.currency = currency
    self.rooms = rooms
    self.status = status
    history = [Event(status: status, at: at)]
  }

  package var checkIn: Day { rooms.reduce(rooms[0].nights.lowerBound) { min($0, $1.nights.lowerBound) } }
  package var checkOut: Day { rooms.reduce(rooms[0].nights.upperBound) { max($0, $1.nights.upperBound) } }
  package var total: Money { rooms.reduce(0) { $0 + $1.bill.total } }

  /// The rooms that it takes from those free.
  package var claims: [Claim] {
    if status == .cancelled || status == .expired || status == .noShow { return [] }
    return rooms.compactMap { room in
      let end = min(room.nights.upperBound, leftOn ?? room.nights.upperBound)
      guard end > room.nights.lowerBound else { return nil }
      return Claim(
        room: room.room.key, nights: room.nights.lowerBound..<end, count: room.count, isHeld: status == .held)
    }
  }
}

package struct Guest: Hashable, Sendable {
  package var name: String?
  package var email: String?
  package var phone: String?
  package var note: String?

  package init(name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil) {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
  }
}

/// One room of a booking, as it was sold.
package struct BookedRoom: Hashable, Sendable {
  /// The terms that a room was sold on, which outlast changes to the settings.
  package struct Terms: Hashable, Sendable {
    package let bookedOn: Day
    package let promotions: [Promotion]
    package let cancellation: CancellationTerms

    package init(bookedOn: Day, promotions: [Promotion], cancellation: CancellationTerms) {
      self.bookedOn = bookedOn
      self.promotions = promotions
      self.cancellation = cancellation
    }
  }

  package let room: Code
  package let plan: Code?
  package let party: Party
  package let nights: Range<Day>
  /// Above 1 only for a block of rooms from another system, which share one bill.
  package var count = 1
  package let bill: Bill
  /// As it was quoted.
  package var roomsLeft = 0
  /// `nil` for a room that another system sold, which may also have no plan, and any number of nights.
  package var terms: Terms?

  package init(room: Code, plan: Code?, party: Party, nights: Range<Day>, bill: Bill) {
    self.room = room
    self.plan = plan
    self.party = party
    self.nights = nights
    self.bill = bill
  }
}

/// Some rooms of one type, taken for a run of nights.
package struct Claim: Hashable, Sendable {
  /// The key of the room type's code.
  package let room: String
  package let nights: Range<Day>
  package let count: Int
  package let isHeld: Bool
}
