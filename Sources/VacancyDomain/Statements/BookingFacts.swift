/// A booking as another system states it: the rows of a sheet, or a channel's message. No rule of
/// sale applies to it.
///
/// What is `nil` was not stated, and stays as it is in a booking that is already stored. Empty text
/// clears.
package struct BookingFacts: Sendable {
  package struct Room: Sendable {
    package var room: Code
    package var nights: Range<Day>
    package var plan: Code?
    package var adults: Int?
    package var childAges: [Int]?
    package var childrenWithoutAge: Int?
    /// How many rooms of this kind there are. They share the total.
    package var count = 1
    /// With all charges.
    package var total: Price?
    /// The units that it is fixed in, as `StatedUnit` writes them.
    package var unit: String?
    /// What the row held when it was exported, for a row of our own export.
    package var stamp: ExportStamp?

    package init(room: Code, nights: Range<Day>) {
      self.room = room
      self.nights = nights
    }
  }

  /// A connection, or a kind of file. What it states is compared with what it stated last.
  package struct Writer: Hashable, Sendable {
    package static let sheet = Writer(key: "sheet", name: "A sheet", isChannel: false)

    package let key: String
    /// As a sentence starts with it.
    package let name: String
    /// A channel writes by itself, with nobody at hand to settle a disagreement.
    package let isChannel: Bool

    package init(key: String, name: String, isChannel: Bool) {
      self.isChannel = isChannel
      self.key = key
      self.name = name
    }
  }

  package var writer = Writer.sheet
  package var reference: String
  /// The numbers that it has besides its reference.
  package var numbers: [OutsideNumber] = []
  /// It may be empty for a booking that is already stored, whose rooms then stay.
  package var rooms: [Room]
  /// Whether `rooms` tell no more than when the stay is, as a calendar's event does.
  package var statesOnlyDates = false
  /// That of the totals, if it is not the property's.
  package var currency: Currency?
  package var status: Booking.Status?
  /// The name, e-mail address, phone and country are each stated or not on their own.
  package var guest = Guest()
  /// A note for a booking that is new.
  package var note: String?
  package var source: String?
  package var bookedOn: Day?
  /// `.some(nil)` states that the guest did not leave early.
  package var leftOn: Day??
  package var cancelledOn: Day?

  package init(reference: String, rooms: [Room]) {
    self.reference = reference
    self.rooms = rooms
  }

  /// Why these facts cannot all be true, if they cannot.
  package var contradiction: Message? {
    guard let leftOn = leftOn ?? nil else { return nil }
    if let status, status != .checkedOut {
      return """
        left_on is the day of an early check-out, but the status is \(status.rawValue). \
        Correct one of them.
        """
    }
    if let checkIn = rooms.map(\.nights.lowerBound).min(), leftOn < checkIn {
      return "left_on is before the check-in, \(checkIn). Correct one of them."
    }
    return nil
  }

  /// The stamp of our own export, unless the row was copied to make a booking with another
  /// reference.
  package var stamp: ExportStamp? {
    rooms.lazy.compactMap(\.stamp).first { $0.isOf(reference: reference) }
  }

  /// A day of departure or of cancellation tells the status too.
  var impliedStatus: Booking.Status? {
    if let status { return status }
    if case .some(.some) = leftOn { return .checkedOut }
    return cancelledOn == nil ? nil : .cancelled
  }

  /// A few rooms on one row become a room each, which can be changed on its own.
  package var singleRooms: [Room] {
    guard rooms.contains(where: { $0.count > 1 }) else { return rooms }
    return rooms.flatMap { row -> [Room] in
      guard row.count > 1, row.count <= Limits.roomsInBooking else { return [row] }
      let shares = row.total?.spread(over: row.count)
      return (0..<row.count).map { index in
        var room = row
        room.count = 1
        room.total = shares?[index]
        return room
      }
    }
  }
}
