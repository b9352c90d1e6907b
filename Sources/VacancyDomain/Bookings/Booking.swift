/// Rooms that are held or sold to one guest. Once it is made, it changes only through `apply`.
package struct Booking: Hashable, Sendable {
  package enum Status: String, CaseIterable, Sendable {
    case held, confirmed, cancelled, expired
    case checkedIn = "checked_in"
    case checkedOut = "checked_out"
    case noShow = "no_show"
    /// An undo took it away. Only those who follow changes ever see this.
    case removed

    /// Whether its nights are sold: they count in reports and in the desk's lists.
    package var isSold: Bool { self == .confirmed || hasArrived }
    package var takesRooms: Bool { isSold || self == .held }
    package var hasArrived: Bool { self == .checkedIn || self == .checkedOut }
    /// Whether a penalty is owed in place of the total.
    package var isCalledOff: Bool { self == .cancelled || self == .noShow }
  }

  /// The source of a booking that names none.
  package static let directSource = "direct"
  /// The most characters in a reference or a source.
  package static let maxLabelLength = 64
  package static let labelForm = "text of 1 to \(maxLabelLength) characters"
  package static let maxStaffNoteLength = 4000

  /// The text, if it can be a reference or a source. PostgreSQL cannot store a NUL.
  package static func label(_ text: String) -> String? {
    let isBlank = text.allSatisfy(\.isWhitespace)
    return isBlank || text.unicodeScalars.count > maxLabelLength || text.utf8.contains(0)
      ? nil : text
  }

  package let id: String
  /// Short enough to read out.
  package var reference: String
  package var currency: Currency
  package var rooms: [BookedRoom]
  /// The highest id that any of its rooms has had, so that none is given twice.
  package var lastRoomID = 0
  package var status: Status
  package var history: [HistoryEntry] = []
  /// The property's revision when it was last written.
  package var revision = 0

  package var guest: Guest?
  package var staffNote: String?
  /// Whether the guest's details were erased. No other system can then bring them back.
  package var isErased = false
  package var language: Language?
  package var promoCode: String?
  package var acceptedTerms: AcceptedTerms?
  /// The channel or desk that sold it.
  package var source = Self.directSource

  /// The day on which it was made, which the pick-up goes by. Where another system gave none, it
  /// is the day on which it was loaded.
  package var bookedOn: Day
  /// The day on which it was cancelled or marked a no-show, where that is known.
  package var cancelledOn: Day?
  /// When a hold lapses, or lapsed.
  package var expiresAt: Instant?
  /// The day of an early departure, from which its nights are free again.
  package var leftOn: Day?
  /// Whether the desk let the guest off the nights that were given up.
  package var isWaived = false

  /// What cancelling, or not coming, cost.
  package var penalty: Money?
  /// The least that is owed: the penalty that had started when it was changed.
  package var minimumPenalty: Money?
  /// What that was before a waiver lowered it, for when the check-out is taken back.
  var minimumBeforeWaiver: Money?
  /// How much of `minimumPenalty` the instalments had asked for before a change replaced them.
  var penaltyAsked: Money = 0

  package var account = Account()
  package var outside = OutsideRecord()
  /// The units that were chosen for its stays, or that its guests were checked in to.
  package internal(set) var fixedUnits: [FixedUnit] = []
  /// Its rows of the room plan, where they were read with it. They are not stored with it.
  package var placements: [PlannedStay] = []
  /// What it added to reports before it was changed.
  var formerSales: [SalesSummary] = []
  /// Stored apart, since they go on their way with no write of the booking.
  package var mails: [GuestMail] = []

  /// Takes at least one room, and gives ids to those that have none.
  package init(
    id: String, reference: String, currency: Currency, rooms: [BookedRoom], status: Status,
    bookedOn: Day
  ) {
    precondition(!rooms.isEmpty)
    self.id = id
    self.reference = reference
    self.currency = currency
    self.rooms = rooms
    self.status = status
    self.bookedOn = bookedOn
    if rooms[0].id == BookedRoom.noID { numberRooms() }
  }

  package var checkIn: Day {
    rooms.reduce(rooms[0].nights.lowerBound) { min($0, $1.nights.lowerBound) }
  }
  package var checkOut: Day {
    rooms.reduce(rooms[0].nights.upperBound) { max($0, $1.nights.upperBound) }
  }
  /// The day of check-out, or of an early departure.
  package var departure: Day { leftOn ?? checkOut }
  package var total: Money { rooms.reduce(0) { $0 + $1.bill.total } }
  /// False where another system gave no total.
  package var isPriced: Bool { rooms.allSatisfy(\.isPriced) }

  /// The nights of a room that were not given up by an early departure. `nil` if the guest left
  /// before they began.
  package func nightsKept(of room: BookedRoom) -> Range<Day>? {
    guard let leftOn, leftOn < room.nights.upperBound else { return room.nights }
    return leftOn < room.nights.lowerBound ? nil : room.nights.lowerBound..<leftOn
  }
}
