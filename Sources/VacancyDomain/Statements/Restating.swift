/// Applies another system's news of one room. It is priced as the desk's change would be, except
/// that another system's total is spread over the nights that it is for.
extension Booking {
  func indices(of target: RoomNews.Target) -> Range<Int>? {
    switch target {
    case .new: return nil
    case .stay(let id): return rooms.firstIndex { $0.stayID == id }.map(roomIndices(inStayOf:))
    case .part(let id, let lastKnownID):
      guard let first = rooms.firstIndex(where: { $0.id == id }) else { return nil }
      let splitOff = rooms[(first + 1)...].prefix { $0.continuesStay && $0.id > lastKnownID }
      return first..<splitOff.endIndex
    }
  }

  mutating func take(
    _ item: RoomNews, closedUntil: Day?, opensPast: Bool, on occasion: Occasion, grids: GridSource
  )
    throws
  {
    if case .new(let id) = item.target, let stated = item.stated {
      var room = BookedRoom(stated, at: occasion.property, bookedOn: bookedOn)
      room.id = id
      room.stayID = id
      return rooms.append(room)
    }
    guard let indices = indices(of: item.target) else { return }
    guard let stated = item.stated else {
      if indices.count < rooms.count { rooms.removeSubrange(indices) }
      return
    }
    if item.fields.contains(.total), let stated = item.currency, stated != currency {
      forgetPrices(for: stated)
    }
    let restatement = Restatement(of: indices, in: self, as: stated, item, on: occasion)
    var restated = try restatement.rooms(closedUntil: closedUntil, grids: grids)
    // Where nothing else can be done, history is corrected. The comparison has decided whether it
    // may be.
    if restated == nil { restated = try restatement.rooms(closedUntil: nil, grids: grids) }
    if let restated { rooms.replaceSubrange(indices, with: restated) }
  }

  /// None of the old amounts can be kept beside totals in another currency.
  private mutating func forgetPrices(for newCurrency: Currency) {
    currency = newCurrency
    minimumPenalty = nil
    penalty = nil
    for index in rooms.indices {
      rooms[index].bill = Bill(roomTotal: 0)
      rooms[index].priceKinds = []
      rooms[index].rates = []
      rooms[index].isPriced = false
    }
  }
}

private struct Restatement {
  private let booking: Booking
  private let indices: Range<Int>
  private let old: [BookedRoom]
  private let stated: BookingFacts.Room
  private let fields: Set<Statement.RoomField>
  /// Whether the stated total is that of a row of our own export, which has the extras in it.
  private let totalHasExtras: Bool
  private let occasion: Occasion
  private let nights: Range<Day>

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
    if case .part = item.target { totalHasExtras = true } else { totalHasExtras = false }
    let start = fields.contains(.checkIn) ? stated.nights.lowerBound : old.nights.lowerBound
    let end = fields.contains(.checkOut) ? stated.nights.upperBound : old.nights.upperBound
    // One end of the desk's and one of the writer's may leave no night between them.
    nights = start < end ? start..<end : stated.nights
  }

  /// `nil` if the nights before `closedUntil` cannot stay as they are.
  func rooms(closedUntil: Day?, grids: GridSource) throws -> [BookedRoom]? {
    guard !nights.isEmpty, !old.nights.isEmpty else { return [roomWithoutNights()] }
    let movesDates = nights != old.nights
    let spreadsTotal =
      fields.contains(.total) || movesDates && old.contains(where: \.hasInclusiveNights)
    let covered = spreadsTotal ? nightsOfTotal() : []
    let open = covered.filter { night in
      closedUntil.map { night >= $0 || !old.nights.contains(night) } ?? true
    }

    let needsRates = old.contains {
      !$0.bill.nights.isEmpty && $0.priceKinds.count { $0 == .inclusive } < $0.nights.count
    }
    let rates =
      needsRates && open.count < nights.count
      ? try grids(nights) : Grids(property: occasion.property)
    if let agreed = try roomsAtAgreedTotal(
      sharedAmong: open, closedUntil: closedUntil, grids: grids)
    {
      return agreed
    }
    var rooms = try price(
      legs(switchingOn: closedUntil), inclusive: Set(open), closedUntil: closedUntil, rates: rates)
    guard spreadsTotal else { return rooms }

    let rest = total(over: covered) - rooms.amount(on: Set(covered), withExtras: totalHasExtras)
    let hasClosedNights = open.count < covered.count
    if hasClosedNights, stated.total != nil, open.isEmpty ? rest != 0 : rest < 0 { return nil }
    rooms.share(Price(clamping: rest), among: open)
    for index in rooms.indices {
      rooms[index].isPriced = rooms[index].isPriced || stated.total != nil
      rooms[index].applyTerms(
        arriving: arrival, today: booking.bookedOn, in: occasion.property.zone)
    }
    return rooms
  }

  // MARK: The total

  /// The nights that another system's total is for. Those that the desk has added or priced are
  /// not, unless a new total takes them in.
  private func nightsOfTotal() -> [Day] {
    nights.filter { night in
      let former = old.first { $0.nights.contains(night) }
      guard let former else { return true }
      if former.priceKind(ofNight: night - former.nights.lowerBound) == .inclusive {
        return stated.total == nil || stated.nights.contains(night)
      }
      return fields.contains(.total) && stated.nights.contains(night)
    }
  }

  /// Where the desk has taken off some of the stated nights, their shares go with them.
  private func total(over covered: [Day]) -> Money {
    guard let total = stated.total, !totalHasExtras || fields.contains(.total) else {
      return old.inclusiveTotal
    }
    let shares = zip(stated.nights, total.spread(over: stated.nights.count))
    let covered = Set(covered)
    return shares.filter { covered.contains($0.0) }.reduce(0) { $0 + Money($1.1) }
  }

  /// A total typed into our own export is a price that the desk agrees, so the room keeps its
  /// charges. This finds the price that comes to the total with them. `nil` if there is none.
  private func roomsAtAgreedTotal(sharedAmong open: [Day], closedUntil: Day?, grids: GridSource)
    throws
    -> [BookedRoom]?
  {
    let hasOurPrices = !old.contains(where: \.hasInclusiveNights)
    guard totalHasExtras, hasOurPrices, fields.contains(.total), let total = stated.total,
      let first = open.first
    else { return nil }
    let rates = try grids(nights)
    func rooms(at amount: Price) throws -> (rooms: [BookedRoom], shortfall: Money) {
      var legs = legs(switchingOn: closedUntil)
      let shares = Dictionary(uniqueKeysWithValues: zip(open, amount.spread(over: open.count)))
      for index in legs.indices { legs[index].agreedNights = shares }
      let rooms = try price(legs, inclusive: [], closedUntil: closedUntil, rates: rates)
      return (rooms, rooms.reduce(Money(total)) { $0 - $1.bill.total })
    }

    guard total >= 0, try rooms(at: 0).shortfall >= 0 else { return nil }
    var (low, high) = (Price(0), total)
    while low < high {
      let middle = high - (high - low) / 2
      if try rooms(at: middle).shortfall >= 0 { low = middle } else { high = middle - 1 }
    }
    var (found, shortfall) = try rooms(at: low)
    // A percent that is rounded can step over the total.
    found.add(Price(clamping: shortfall), to: first)
    return found
  }

  // MARK: The rooms

  /// The first night of the whole stay, of which these rooms may be a later part.
  private var arrival: Day { earlierParts.first?.nights.lowerBound ?? nights.lowerBound }

  private var earlierParts: [BookedRoom] {
    let parts = booking.rooms[
      booking.roomIndices(inStayOf: indices.lowerBound).lowerBound..<indices.lowerBound]
    return parts.last?.nights.upperBound == nights.lowerBound ? Array(parts) : []
  }

  /// A new room type, plan or party applies to the nights that have not been slept, if there are
  /// any.
  private func legs(switchingOn closedUntil: Day?) -> [OpenLeg] {
    let firstNight = closedUntil.flatMap { nights.contains($0) ? $0 : nil } ?? nights.lowerBound
    return old.parts(within: nights).flatMap { room, nights -> [OpenLeg] in
      let same = leg(for: room, nights: nights, isRestated: false)
      let restated = leg(for: room, nights: nights, isRestated: true)
      let differs = restated.order != same.order || restated.count != same.count
      guard differs, nights.upperBound > firstNight else { return [same] }
      guard nights.lowerBound < firstNight else { return [restated] }
      return [
        leg(for: room, nights: nights.lowerBound..<firstNight, isRestated: false),
        leg(for: room, nights: firstNight..<nights.upperBound, isRestated: true),
      ]
    }
  }

  private func leg(for room: BookedRoom, nights: Range<Day>, isRestated: Bool) -> OpenLeg {
    var former = room
    var order = room.sameOrder
    if isRestated {
      let merged = merged(with: room)
      order.room = merged.room
      order.plan = merged.plan
      order.party = Party(adults: merged.adults ?? 0, childAges: merged.childAges ?? [])
      // A block's total is for all of its rooms, however many they are.
      former.count = merged.count
    }
    var leg = OpenLeg(order, nights: nights, carryingOn: [former], roomIndex: 0)
    leg.extras = room.extras
    leg.count = former.count
    return leg
  }

  /// A room with the fields that are news.
  private func merged(with room: BookedRoom) -> BookingFacts.Room {
    var merged = BookingFacts.Room(
      room: fields.contains(.room) ? stated.room : room.room, nights: nights)
    merged.plan = fields.contains(.plan) ? stated.plan : room.plan
    merged.adults = fields.contains(.adults) ? stated.adults : room.party.adults
    merged.childAges = fields.contains(.childAges) ? stated.childAges : room.party.childAges
    merged.childrenWithoutAge =
      fields.contains(.childrenWithoutAge) ? stated.childrenWithoutAge : room.childrenWithoutAge
    merged.count = fields.contains(.count) ? stated.count : room.count
    return merged
  }

  private func price(_ legs: [OpenLeg], inclusive: Set<Day>, closedUntil: Day?, rates: Grids) throws
    -> [BookedRoom]
  {
    let property = occasion.property
    var itinerary = Itinerary(legs: earlierParts.map { .settled($0) } + legs.map { .open($0) })
    let keeping = PriceKeeping(closedUntil: closedUntil)
    return try legs.enumerated().map { index, leg in
      var leg = leg
      leg.inclusiveNights = inclusive.filter(leg.nights.contains)
      let plan = leg.order.plan ?? property.onlyPlan(of: leg.order.room)
      let product = plan.flatMap {
        try? property.product(room: leg.order.room, plan: $0, for: .admin)
      }
      var pricing = try LegPricing(
        leg, as: product, in: booking.currency, keeping: keeping, grids: rates)
      // A fact is never refused, so a night that has no price here is taken as one of unknown
      // price.
      let unpriced = pricing.unpricedNights
      if !unpriced.isEmpty {
        leg.inclusiveNights.formUnion(unpriced)
        pricing = try LegPricing(
          leg, as: product, in: booking.currency, keeping: keeping, grids: rates)
      }
      var room = try pricing.room(
        in: itinerary, today: occasion.today, promoCode: booking.promoCode)
      room.isPriced = room.isPriced && unpriced.isEmpty
      room.continuesStay = index > 0 || old[0].continuesStay
      room.childrenWithoutAge = leg.former.flatMap { merged(with: $0).childrenWithoutAge } ?? 0
      itinerary.legs[earlierParts.count + index] = .settled(room)
      return room
    }
  }

  /// A stay of no nights has only a total.
  private func roomWithoutNights() -> BookedRoom {
    var facts = merged(with: old[old.count - 1])
    let ownTotal = old[0].isPriced ? Price(clamping: old.reduce(0) { $0 + $1.bill.total }) : nil
    facts.total = fields.contains(.total) ? stated.total : ownTotal
    var room = BookedRoom(facts, at: occasion.property, bookedOn: booking.bookedOn)
    room.id = old[0].id
    room.stayID = old[0].stayID
    return room
  }
}
