/// Works out which stays a booking is to have after an amendment, and which of its nights are settled.
struct Rearrangement {
  private let booking: Booking
  private let amendment: Amendment
  private let property: Property
  private let today: Day
  /// The booking's nights after the change.
  let nights: Range<Day>
  /// The night from which the new rooms apply, if earlier nights are to be left alone.
  private let firstNewNight: Day?

  /// `nil` for an amendment that touches neither dates, rooms nor prices.
  init?(of booking: Booking, by amendment: Amendment, at property: Property, today: Day) throws {
    try booking.require([.held, .confirmed, .checkedIn], toBe: "changed")
    let checkIn = amendment.checkIn ?? booking.checkIn
    let checkOut = amendment.checkOut ?? booking.checkOut
    let datesChange = checkIn != booking.checkIn || checkOut != booking.checkOut
    if amendment.from != nil, amendment.rooms == nil {
      throw InvalidOrder("from needs the rooms that apply from then.")
    }
    guard datesChange || amendment.rooms != nil || amendment.reprice else { return nil }

    if booking.status == .checkedIn, checkIn != booking.checkIn {
      throw Refusal.invalidTransition("The guest has checked in, so check_in cannot change.")
    }
    guard booking.currency == property.currency else {
      throw Refusal.invalidTransition(
        "This booking is in \(booking.currency.code), and the property no longer is. Make a new one.")
    }
    self.booking = booking
    self.amendment = amendment
    self.property = property
    self.today = today
    nights = try Stay(checkIn: checkIn, checkOut: checkOut, upTo: Stay.maxForcedNights).nights

    if let from = amendment.from, !nights.contains(from) {
      throw InvalidOrder("from must be a night of the stay: \(checkIn) to \(checkOut - 1).")
    }
    firstNewNight = booking.firstNewNight(of: amendment, today: today)
  }

  var datesChange: Bool { nights.lowerBound != booking.checkIn || nights.upperBound != booking.checkOut }

  func itineraries() throws -> [Itinerary] {
    guard let orders = amendment.rooms else {
      return try booking.stays.enumerated().map { index, stay in
        let parts = try redated(stay)
        return Itinerary(legs: try legs(keeping: parts, of: stay, roomIndex: index), formerNights: stay.nights)
      }
    }
    guard let firstNewNight else { return try replacingRooms(with: orders) }
    return try applying(orders, from: firstNewNight)
  }

  // MARK: New dates

  /// A room of the booking, and the nights that it is to have.
  private typealias Part = (room: BookedRoom, nights: Range<Day>)

  /// A stay's rooms under the booking's new dates. An end that the stay shared with the booking moves with it.
  private func redated(_ stay: [BookedRoom]) throws -> [Part] {
    guard datesChange else { return stay.map { ($0, $0.nights) } }
    let old = stay.nights
    let start = old.lowerBound == booking.checkIn ? nights.lowerBound : max(old.lowerBound, nights.lowerBound)
    let end = old.upperBound == booking.checkOut ? nights.upperBound : min(old.upperBound, nights.upperBound)
    guard start < end else {
      throw Refusal.invalidTransition("A room with dates of its own would have no night left. Give the rooms in full.")
    }
    return stay.enumerated().compactMap { index, room in
      let first = index == 0 ? start : max(start, room.nights.lowerBound)
      let afterLast = index == stay.count - 1 ? end : min(end, room.nights.upperBound)
      return first < afterLast ? (room, first..<afterLast) : nil
    }
  }

  /// Legs for rooms that keep their product and party. Only those whose nights or prices change are open.
  private func legs(keeping parts: [Part], of stay: [BookedRoom], roomIndex: Int) throws -> [Itinerary.Leg] {
    let arrivalMoves = parts.first?.nights.lowerBound != stay.nights.lowerBound
    return try parts.map { room, nights in
      if nights == room.nights, !arrivalMoves, !amendment.reprice { return .settled(room) }
      return .open(OpenLeg(order: try room.order(at: property), nights: nights, former: room, roomIndex: roomIndex))
    }
  }

  // MARK: New rooms for the whole stay

  /// Each room that is asked for carries on the one of its product that is most like it.
  private func replacingRooms(with orders: [RoomOrder]) throws -> [Itinerary] {
    let asked = try orders.map { (order: $0, nights: try $0.nights(within: nights)) }
    let formers = asked.pairedWith(
      Array(booking.rooms.enumerated()),
      by: [
        { new, old in old.element.satisfies(new.order) && old.element.nights == new.nights },
        { new, old in old.element.isOfProduct(of: new.order) && old.element.party == new.order.party },
        { new, old in old.element.isOfProduct(of: new.order) },
      ])

    /// Whether a room continued the one before it in the booking, and the two orders that carry them on still meet.
    func continuesPrevious(_ index: Int) -> Bool {
      guard index > 0, let former = formers[index], let previous = formers[index - 1] else { return false }
      let wereOneStay = former.element.continuesStay && previous.offset == former.offset - 1
      return wereOneStay && asked[index - 1].nights.upperBound == asked[index].nights.lowerBound
    }

    var leftOver = Set<Int>(booking.rooms.indices)
    for pair in formers {
      if let pair { leftOver.remove(pair.offset) }
    }

    var itineraries: [Itinerary] = []
    for (index, (order, nights)) in asked.enumerated() {
      let former = formers[index]?.element
      let followsOn = continuesPrevious(index)
      var openLeg = OpenLeg(order: order, nights: nights, former: former, roomIndex: index)
      if let formerIndex = formers[index]?.offset {
        for partIndex in booking.roomIndices(inStayOf: formerIndex) {
          let part = booking.rooms[partIndex]
          guard leftOver.contains(partIndex), part.isOfProduct(of: order), part.nights.overlaps(nights) else {
            continue
          }
          leftOver.remove(partIndex)
          openLeg.absorbed.append(part)
        }
      }
      var leg = Itinerary.Leg.open(openLeg)
      if let former, former.satisfies(order), former.nights == nights, former.continuesStay == followsOn,
        !amendment.reprice
      {
        leg = .settled(former)
      }
      if followsOn, let former, var itinerary = itineraries.popLast() {
        itinerary.legs.append(leg)
        itinerary.formerNights = itinerary.formerNights.map { $0.lowerBound..<former.nights.upperBound }
        itineraries.append(itinerary)
      } else {
        itineraries.append(Itinerary(legs: [leg], formerNights: former?.nights))
      }
    }
    return itineraries
  }

  // MARK: New rooms from a night onwards

  /// The stays that reach the night are matched with the orders by position. One without an order ends there, and an
  /// order without a stay starts there.
  private func applying(_ orders: [RoomOrder], from night: Day) throws -> [Itinerary] {
    var itineraries: [Itinerary] = []
    var position = 0
    for stay in booking.stays {
      let parts = try redated(stay)
      var legs: [Itinerary.Leg]
      if parts.allSatisfy({ $0.nights.upperBound <= night }) {
        legs = try self.legs(keeping: parts, of: stay, roomIndex: position)
      } else {
        let order = position < orders.count ? orders[position] : nil
        legs = try self.legs(of: stay, as: parts, switchingTo: order, from: night, roomIndex: position)
        position += 1
      }
      if !legs.isEmpty { itineraries.append(Itinerary(legs: legs, formerNights: stay.nights)) }
    }
    for (index, order) in orders.enumerated().dropFirst(position) {
      let nights = try order.nights(within: night..<nights.upperBound)
      itineraries.append(Itinerary(legs: [.open(OpenLeg(order: order, nights: nights, roomIndex: index))]))
    }
    return itineraries
  }

  /// The legs of one stay: those before the night as they were, then one for the order, if there is one.
  private func legs(
    of stay: [BookedRoom], as parts: [Part], switchingTo order: RoomOrder?, from night: Day, roomIndex: Int
  ) throws -> [Itinerary.Leg] {
    let later = parts.filter { $0.nights.upperBound > night }
    let start = max(night, later[0].nights.lowerBound)
    let end = later[later.count - 1].nights.upperBound
    if let order, order.checkOut == nil || order.checkOut == end, !amendment.reprice,
      later.allSatisfy({ $0.room.satisfies(order) })
    {
      return try legs(keeping: parts, of: stay, roomIndex: roomIndex)
    }

    var legs: [Itinerary.Leg] = try parts.filter { $0.nights.lowerBound < start }.map { room, nights in
      let earlier = nights.lowerBound..<min(start, nights.upperBound)
      if earlier.lowerBound == room.nights.lowerBound, earlier.upperBound <= room.nights.upperBound {
        return .settled(
          room.ending(on: earlier.upperBound, arriving: stay.nights.lowerBound, today: today, at: property))
      }
      return .open(OpenLeg(order: try room.order(at: property), nights: earlier, former: room, roomIndex: roomIndex))
    }
    guard var order else { return legs }
    if let checkIn = order.checkIn, checkIn > start {
      throw InvalidOrder("A room that the guest moves to starts on \(start). Leave out its check_in.")
    }
    order.checkIn = start
    order.checkOut = order.checkOut ?? end
    let alike: [BookedRoom] = later.map(\.room).filter { $0.isOfProduct(of: order) }
    var leg = OpenLeg(order: order, nights: try order.nights(within: nights), former: alike.first, roomIndex: roomIndex)
    leg.absorbed = Array(alike.dropFirst())
    leg.isSplitOff = !legs.isEmpty
    legs.append(.open(leg))
    return legs
  }
}
