/// Decides and prices the rooms of one booking: all or none. A change is tested only on what it adds.
struct Sale {
  private let stay: Stay
  private let grids: Grids
  private let clock: PropertyClock
  private let promoCode: String?
  /// The rooms that the booking already has.
  private let old: [BookedRoom]
  private let reprice: Bool

  init(
    _ stay: Stay, in grids: Grids, clock: PropertyClock, promoCode: String?, replacing old: [BookedRoom] = [],
    reprice: Bool = false
  ) {
    self.stay = stay
    self.grids = grids
    self.clock = clock
    self.promoCode = promoCode
    self.old = old
    self.reprice = reprice
  }

  func rooms(_ orders: [RoomOrder]) throws(Refusal) -> [BookedRoom] {
    let property = grids.property
    let review = StayReview(stay, in: grids)
    let products = try orders.map { order throws(Refusal) in try property.product(room: order.room, plan: order.plan) }
    var rooms: [BookedRoom] = []
    for (index, before) in predecessors(of: orders).enumerated() {
      let (order, product) = (orders[index], products[index])
      var criteria = Criteria(party: order.party)
      (criteria.room, criteria.promoCode) = (order.room.text, promoCode)
      var availability = Availability(
        grids, nights: stay.nights, for: try ResolvedCriteria(criteria, at: property), clock: clock)

      let demand = orders[...index].count { $0.room == order.room }
      var reasons = review.reasons(against: product, in: availability) { demand - alreadyTaken(order.room, on: $0) }
      let change = before.map { RoomChange(from: $0, to: order, stay, at: property, reprice: reprice) }
      if let change { reasons = reasons.compactMap(change.narrow) }
      if let change, reasons.isEmpty, !product.fits(availability.selection.party), !change.keepsEveryPrice {
        // The room has shrunk since it was sold, so the nights that need a price have none.
        reasons = [.partyTooLarge(maxAdults: product.maxAdults, maxGuests: product.maxGuests)]
      }
      guard reasons.isEmpty else { throw .unavailable(roomIndex: index, reasons: reasons) }

      let (bill, terms) = price(product, change, in: &availability)
      var room = BookedRoom(
        room: property.rooms[product.room].code, plan: property.plans[product.plan].code, party: order.party,
        nights: stay.nights, bill: bill)
      room.terms = terms
      room.roomsLeft = before?.roomsLeft ?? review.roomsLeft(product)
      rooms.append(room)
    }
    return rooms
  }

  private func price(_ product: Product, _ change: RoomChange?, in availability: inout Availability)
    -> (Bill, BookedRoom.Terms?)
  {
    let property = grids.property
    if let change, change.changesNothing { return (change.old.bill, change.old.terms) }
    let kept = change?.old.terms
    let cancellation = kept?.cancellation ?? property.cancellationTerms(of: product)
    var pricer = availability.pricer
    if let kept, !reprice {
      pricer = Pricer(property, party: availability.selection.party, bookedOn: kept.bookedOn, keeping: kept.promotions)
    }
    for (index, night) in stay.nights.enumerated() {
      pricer.nights[index] = change?.keptPrice(on: night) ?? availability.price(of: product.index, on: night)
    }
    let bill = pricer.bill(of: product, stay, cancellation: cancellation)
    if let kept, !reprice { return (bill, kept) }
    let applied = bill.promotions.compactMap { line in property.promotions.all.first { $0.code.text == line.code } }
    return (bill, BookedRoom.Terms(bookedOn: clock.today, promotions: applied, cancellation: cancellation))
  }

  private func alreadyTaken(_ room: Code, on night: Day) -> Int {
    old.reduce(0) { $0 + ($1.room == room && $1.nights.contains(night) ? $1.count : 0) }
  }

  /// For each room asked for, the one that it carries on: the same product and party or, failing that, product.
  private func predecessors(of orders: [RoomOrder]) -> [BookedRoom?] {
    var unmatched = old
    var found = [BookedRoom?](repeating: nil, count: orders.count)
    for needsSameParty in [true, false] {
      for (index, order) in orders.enumerated() where found[index] == nil {
        let match = unmatched.firstIndex {
          $0.room == order.room && $0.plan ?? order.plan == order.plan && (!needsSameParty || $0.party == order.party)
        }
        found[index] = match.map { unmatched.remove(at: $0) }
      }
    }
    return found
  }
}

/// How one room of a booking changes while it keeps its product.
private struct RoomChange {
  let old: BookedRoom
  private let stay: Stay
  private let partyChanges: Bool
  private let reprice: Bool

  init(from old: BookedRoom, to order: RoomOrder, _ stay: Stay, at property: Property, reprice: Bool) {
    self.old = old
    self.stay = stay
    partyChanges = property.counted(old.party) != property.counted(order.party)
    self.reprice = reprice
  }

  var changesNothing: Bool { old.nights == stay.nights && old.count == 1 && !partyChanges && !reprice }
  var keepsEveryPrice: Bool { changesNothing || stay.nights.allSatisfy { keptPrice(on: $0) != nil } }

  func keptPrice(on night: Day) -> Price? {
    guard !partyChanges, !reprice, old.nights.contains(night), !old.bill.nights.isEmpty else { return nil }
    return old.bill.nights[night - old.nights.lowerBound].price
  }

  /// The part of a reason that concerns what the change adds, if any does.
  func narrow(_ reason: Reason) -> Reason? {
    let (arrivalMoves, departureMoves) = (stay.checkIn != old.nights.lowerBound, stay.checkOut != old.nights.upperBound)
    let onAny = { (nights: [Day], reason: ([Day]) -> Reason) in nights.isEmpty ? nil : reason(nights) }
    return switch reason {
    case .past, .minAdvance, .maxAdvance, .closedToArrival: arrivalMoves ? reason : nil
    case .beyondHorizon, .closedToDeparture: departureMoves ? reason : nil
    case .minStay, .maxStay, .stayLength: arrivalMoves || departureMoves ? reason : nil
    case .partyTooLarge: partyChanges ? reason : nil
    case .stopSell(let nights): onAny(nights.filter { !old.nights.contains($0) }, Reason.stopSell)
    case .noPrice(let nights): onAny(nights.filter { !changesNothing && keptPrice(on: $0) == nil }, Reason.noPrice)
    default: reason
    }
  }
}
