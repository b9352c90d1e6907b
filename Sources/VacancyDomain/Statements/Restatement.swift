/// One stay of a booking, with what another system or an edit of our export now says of it.
struct Restatement {
  let booking: Booking
  let indices: Range<Int>
  let old: [BookedRoom]
  let stated: BookingFacts.Room
  let fields: Set<Statement.RoomField>
  /// A row of our own export is edited by the hotel, and its total has the extras in it.
  let isOurEdit: Bool
  let occasion: Occasion
  let nights: Range<Day>

  init(
    of indices: Range<Int>, in booking: Booking, as stated: BookingFacts.Room, _ item: RoomNews,
    on occasion: Occasion
  ) {
    self.booking = booking
    self.indices = indices
    self.stated = stated
    self.occasion = occasion
    old = Array(booking.rooms[indices])
    fields = item.fields
    if case .part = item.target { isOurEdit = true } else { isOurEdit = false }
    let start = fields.contains(.checkIn) ? stated.nights.lowerBound : old.nights.lowerBound
    let end = fields.contains(.checkOut) ? stated.nights.upperBound : old.nights.upperBound
    // Fields are tried one at a time, so one new end may pass the other, which has not yet moved.
    nights = start < end ? start..<end : stated.nights
  }

  /// `nil` if the nights before `closedUntil` cannot stay as they are.
  func rooms(closedUntil: Day?, grids: GridSource) throws -> [BookedRoom]? {
    guard !nights.isEmpty, !old.nights.isEmpty else { return [roomWithoutNights()] }
    let covered = spreadsTotal ? nightsOfTotal() : []
    let open = covered.filter { night in
      guard let closedUntil else { return true }
      return night >= closedUntil || !old.nights.contains(night)
    }
    let agreed = try roomsAtAgreedTotal(sharedAmong: open, closedUntil: closedUntil, grids: grids)
    if let agreed { return agreed }

    let needsRates = (isOurEdit || hasOwnPrices) && open.count < nights.count
    let rates = needsRates ? try grids(nights) : Grids(property: occasion.property)
    let legs = legs(switchingOn: closedUntil)
    var rooms = try price(legs, inclusive: Set(open), closedUntil: closedUntil, rates: rates)
    guard spreadsTotal else { return rooms }

    let rest = total(over: covered) - rooms.amount(on: Set(covered), withExtras: isOurEdit)
    let hasClosedNights = open.count < covered.count
    let fitsOpenNights = open.isEmpty ? rest == 0 : rest >= 0
    if hasClosedNights, stated.total != nil, !fitsOpenNights { return nil }
    rooms.share(Price(clamping: rest), among: open)
    for index in rooms.indices {
      rooms[index].isPriced = rooms[index].isPriced || stated.total != nil
      rooms[index].applyTerms(
        arriving: arrival, today: booking.bookedOn, in: occasion.property.zone)
    }
    return rooms
  }

  /// Whether any night was priced here, and is no share of another system's total.
  private var hasOwnPrices: Bool {
    old.contains { room in
      room.bill.nights.indices.contains { room.priceKind(ofNight: $0) != .inclusive }
    }
  }
}
