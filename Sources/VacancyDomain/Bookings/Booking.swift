/// Rooms that are held or sold to one guest.
package struct Booking: Hashable, Sendable {
  package enum Status: String, CaseIterable, Sendable {
    case held, confirmed, cancelled, expired
    case checkedIn = "checked_in"
    case checkedOut = "checked_out"
    case noShow = "no_show"
    /// An undo took it away. Only those who follow changes ever see this.
    case removed

    /// Whether its nights are sold: they count in reports and in the desk's lists.
    package var isSold: Bool { self == .confirmed || self == .checkedIn || self == .checkedOut }
    package var takesRooms: Bool { isSold || self == .held }
  }

  /// One entry of a booking's history: a new status, or a change for which rules were overruled.
  package struct Event: Hashable, Sendable {
    package let status: Status
    package let at: Instant
    /// The name of the key that it was done with.
    package var by: String?
    /// The codes of the reasons that were overruled.
    package var forced: [String] = []

    package init(status: Status, at: Instant) {
      self.status = status
      self.at = at
    }
  }

  /// The source of a booking that names none.
  package static let directSource = "direct"
  /// The most characters in a reference or a source.
  package static let maxLabelLength = 64
  package static let labelForm = "text of 1 to \(maxLabelLength) characters"

  /// The text, if it can be a reference or a source. PostgreSQL cannot store a NUL.
  package static func label(_ text: String) -> String? {
    let isBlank = text.allSatisfy(\.isWhitespace)
    return isBlank || text.unicodeScalars.count > maxLabelLength || text.utf8.contains(0) ? nil : text
  }

  package let id: String
  /// Short enough to read out.
  package var reference: String
  package let currency: Currency
  package var rooms: [BookedRoom]
  package var guest: Guest?
  package var promoCode: String?
  /// The channel or desk that sold it.
  package var source = Self.directSource
  /// The day on which it was made, where another system gave one or its rooms' terms no longer show it.
  package var statedBookingDay: Day?
  package var status: Status
  package var history: [Event]
  /// The property's revision when it was last written.
  package var revision = 0
  /// When a hold lapses, or lapsed.
  package var expiresAt: Instant?
  /// What cancelling, or not coming, cost.
  package var penalty: Money?
  /// The penalty that had started when it was changed, below which no later one falls.
  package var minimumPenalty: Money?
  /// The day of an early departure, from which its nights are free again.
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

  /// The day on which it was made, which the pick-up goes by. For one from another system that gave none, it is the
  /// day on which it was loaded.
  package func bookedOn(in zone: ZoneRules) -> Day {
    if let day = statedBookingDay ?? rooms.compactMap(\.terms?.bookedOn).min() { return day }
    return history.first.map { zone.day(at: $0.at) } ?? checkIn
  }

  /// The nights of a room that were not given up by an early departure. `nil` if the guest left before they began.
  package func nightsKept(of room: BookedRoom) -> Range<Day>? {
    guard let leftOn, leftOn < room.nights.upperBound else { return room.nights }
    return leftOn < room.nights.lowerBound ? nil : room.nights.lowerBound..<leftOn
  }
}
