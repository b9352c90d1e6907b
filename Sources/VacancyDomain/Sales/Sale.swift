/// Decides and prices the rooms of one booking: all or none. A change is tested only on what it
/// adds.
struct Sale {
  var overrules: Overrules
  /// The grids count the rooms that have been decided so far, and not those that the booking had.
  private var grids: Grids
  private let clock: PropertyClock
  private let access: PlanAccess
  private let promoCode: String?
  private var currency: Currency
  private var keeping = PriceKeeping()
  /// What the booking took before the change, and what the rooms decided so far take.
  private var formerDemand = Demand()
  private var demand = Demand()

  private var property: Property { grids.property }

  init(in grids: Grids, at now: Instant, by clerk: Clerk, promoCode: String?, overrules: Overrules)
  {
    self.grids = grids
    self.promoCode = promoCode
    self.overrules = overrules
    currency = grids.property.currency
    clock = grids.property.clock(at: now)
    access = clerk.isDesk ? .admin : .guest(promoCode: promoCode)
  }

  /// Makes this sale the change of a booking, whose rooms are first given back to the grids.
  mutating func replace(_ booking: Booking, keeping: PriceKeeping) {
    self.keeping = keeping
    currency = booking.currency
    formerDemand = Demand(booking.claims, at: property)
    grids.take(Demand(booking.claims, at: property, sign: -1))
  }

  mutating func rooms(for asked: [Itinerary]) throws -> [BookedRoom] {
    // Every name is checked before any rule, and settled rooms keep their beds wherever they are
    // listed.
    let itineraries = try asked.map(withCheckedNames)
    for itinerary in itineraries {
      for case (let index, .settled(let room)) in itinerary.legs.enumerated() {
        take(itinerary.claims(ofLeg: index, count: room.count))
      }
    }
    let unsold = grids

    var rooms: [BookedRoom] = []
    for var itinerary in itineraries {
      for (index, leg) in itinerary.legs.enumerated() {
        var room: BookedRoom
        switch leg {
        case .settled(let settled): room = settled
        case .open(let leg): room = try sell(leg, at: index, of: itinerary, unsold: unsold)
        }
        room.continuesStay = index > 0
        itinerary.legs[index] = .settled(room)
        rooms.append(room)
      }
    }
    return rooms
  }

  private func withCheckedNames(_ itinerary: Itinerary) throws(Refusal) -> Itinerary {
    var checked = itinerary
    for case (let index, .open(var leg)) in itinerary.legs.enumerated() {
      _ = try product(of: leg)
      leg.extras = try property.bookedExtras(
        leg.order.extras, having: leg.formers.flatMap(\.extras))
      checked.legs[index] = .open(leg)
    }
    return checked
  }

  /// A private plan that the booking already has needs no code.
  private func product(of leg: OpenLeg) throws(Refusal) -> Product {
    guard let plan = leg.order.plan else { throw .unknownPlan("", known: []) }
    let hasPlanAlready = leg.former?.plan == plan
    return try property.product(
      room: leg.order.room, plan: plan, for: hasPlanAlready ? .admin : access)
  }

  private mutating func sell(
    _ leg: OpenLeg, at index: Int, of itinerary: Itinerary, unsold: Grids
  ) throws -> BookedRoom {
    let product = try product(of: leg)
    let stay = try Stay(forced: leg.nights)
    let pricing = try LegPricing(leg, as: product, in: currency, keeping: keeping, grids: grids)
    try requireSameCurrency(for: pricing)
    let reasons = StayReview(stay, in: grids, today: clock.today).reasons(
      against: product, party: leg.order.party, extras: property.counts(ofOffered: leg.extras),
      clock: clock)

    let claims = itinerary.claims(ofLeg: index, count: 1)
    take(claims)
    let change = LegChange(at: index, of: itinerary, pricing: pricing) { [self] extra in
      nightsShort(for: claims, extra: extra)
    }
    try overrules.pass(reasons.compactMap(change.narrow), roomIndex: leg.roomIndex)
    // The deadlines of a stay far in the past could fall before any day that can be read back.
    guard stay.checkIn.parts.year >= Limits.datedYears.lowerBound else {
      throw InvalidOrder("A stay cannot start before the year \(Limits.datedYears.lowerBound).")
    }
    // Where party_too_large was overruled, the review has not reported that the party has no loaded
    // price.
    if !pricing.unpricedNights.isEmpty {
      throw Refusal.unavailable(
        roomIndex: leg.roomIndex, reasons: [.noPrice(pricing.unpricedNights)])
    }

    var room = try pricing.room(in: itinerary, today: clock.today, promoCode: promoCode)
    if leg.formerOfProduct == nil {
      room.roomsLeft = StayReview(stay, in: unsold, today: clock.today).roomsLeft(product)
    }
    return room
  }

  private func requireSameCurrency(for pricing: LegPricing) throws(Refusal) {
    let ownExtras = pricing.leg.formers.flatMap(\.extras).map(\.code)
    let needsRates =
      !pricing.unpricedNights.isEmpty
      || pricing.leg.extras.contains { !ownExtras.contains($0.code) }
    guard needsRates, !pricing.isInOurCurrency else { return }
    throw .invalidTransition(
      """
      This booking is in \(currency.code), and the property's prices and extras are in \
      \(property.currency.code). \
      Agree a price in \(currency.code), or make another booking.
      """)
  }

  private mutating func take(_ claims: [Claim]) {
    grids.take(claims)
    for claim in claims { demand.add(claim, at: property) }
  }

  /// For a leg's room, or for one of its extras.
  private func nightsShort(for claims: [Claim], extra: Code?) -> Set<Day> {
    let key = extra.map(RoomsSold.stockKey) ?? claims[0].room
    guard let claim = claims.first(where: { $0.room == key }) else { return [] }
    let short = grids.nightsShort(
      for: claim, taking: demand, after: formerDemand, today: clock.today)
    return Set(short)
  }
}

extension Itinerary {
  fileprivate func claims(ofLeg index: Int, count: Int) -> [Claim] {
    let leg = legs[index]
    let staysOn = index + 1 < legs.count && legs[index + 1].room == leg.room
    return Claim.all(
      room: leg.room, plan: leg.plan, extras: leg.extras, nights: leg.nights, count: count,
      isHeld: false, endsStay: !staysOn)
  }
}
