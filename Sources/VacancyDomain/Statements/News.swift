/// What another system has changed in a booking, apart from its guest and its source.
struct News: Sendable {
  /// What is known of other systems afterwards.
  var outside: OutsideRecord
  var status: Booking.Status?
  var bookedOn: Day?
  /// `.some(nil)` takes an early departure back.
  var leftOn: Day??
  var cancelledOn: Day?
  var rooms: [RoomNews] = []
  /// The ids of its new rooms go up to this.
  var lastRoomID = 0
  /// Whether it may correct nights that were slept, where it can be applied in no other way.
  var opensPast = false
  /// Whether it is an edit of our own export, which is held to the desk's rules on money.
  var isOurEdit = false
}

/// What another system has changed in one of its rooms.
struct RoomNews: Sendable {
  enum Target {
    case new(id: Int)
    /// All the rooms of one stay, among which the desk may have moved the guest.
    case stay(id: Int)
    /// A row of our own export, with the parts that have been split off it since, whose ids are
    /// higher.
    case part(id: Int, lastKnownID: Int)
  }

  let target: Target
  /// `nil` for a room that is taken off.
  var stated: BookingFacts.Room?
  /// Those of `stated` that are to be taken.
  var fields: Set<Statement.RoomField> = []
  /// That of the stated total, where there is a booking's to compare it with.
  var currency: Currency?

  init(_ target: Target, stated: BookingFacts.Room?) {
    self.target = target
    self.stated = stated
  }
}

extension Booking {
  mutating func take(_ news: News, on occasion: Occasion, grids: GridSource) throws {
    let before = self
    let closedUntil = sleptUntil(occasion.today)
    outside = news.outside
    bookedOn = news.bookedOn ?? bookedOn
    lastRoomID = max(lastRoomID, news.lastRoomID)
    // The penalty is that of the booking as it stood, whatever else the statement says of its
    // rooms.
    if let status = news.status { take(status, cancelledOn: news.cancelledOn, on: occasion) }
    if status.isCalledOff { cancelledOn = news.cancelledOn ?? cancelledOn }
    guard !news.rooms.isEmpty || news.leftOn != nil || before.leftOn != nil && status != .checkedOut
    else { return }

    takeBackDeparture()
    for item in news.rooms {
      try take(
        item, closedUntil: closedUntil, on: occasion, grids: grids)
    }
    numberRooms()
    let hasNewTotal = news.rooms.contains { $0.fields.contains(.total) }
    let changesRooms = news.rooms.contains { $0.fields != [.unit] }
    if news.isOurEdit, changesRooms, Status.changeable.contains(status),
      currency == before.currency
    {
      keepPenalty(of: before, isPriceAgreed: hasNewTotal, on: occasion)
    }
    guard status == .checkedOut, let day = news.leftOn ?? before.leftOn else { return }
    leave(on: max(day, checkIn), waiving: before.isWaived && !hasNewTotal, at: occasion.property)
  }

  private mutating func take(_ next: Status, cancelledOn day: Day?, on occasion: Occasion) {
    guard next.isCalledOff, status.takesRooms else { return move(to: next) }
    let zone = occasion.property.zone
    // The hour is not known, so the guest has the benefit of the whole day.
    let start = day.map { zone.instant(of: LocalTime(minutes: 0), on: $0) }
    callOff(as: next, at: start ?? occasion.clocks.rules, in: zone)
    outside.conflicts.removeAll { $0 == Self.droppedFromCalendar }
  }

  private static let droppedFromCalendar =
    Message(
      "The channel's calendar no longer lists this stay, so it may have been cancelled there."
    ).text

  /// The change by which a channel's calendar stops listing this booking, or lists it again. It
  /// takes in any other that the calendar's statement has made.
  package func change(isInCalendar: Bool, besides stated: BookingChange?) -> BookingChange {
    var change = stated ?? BookingChange()
    var news = change.news ?? News(outside: outside)
    if isInCalendar {
      news.outside.conflicts.removeAll { $0 == Self.droppedFromCalendar }
    } else {
      news.outside.note(conflict: Self.droppedFromCalendar)
    }
    change.news = news
    return change
  }
}
