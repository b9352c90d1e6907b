extension Booking {
  /// Takes back a cancellation, an expiry, a no-show or a check-out, at the old prices. Only what
  /// the booking takes anew, from today on, is tested.
  mutating func reinstate(on occasion: Occasion, overrules: inout Overrules, grids: GridSource)
    throws
  {
    let property = occasion.property
    let end = checkOut + Limits.turnoverNights
    let nightsTested = min(max(occasion.today, checkIn), end)..<end
    let formerDemand = Demand(claims, at: property)
    var stock = try grids(nightsTested)
    stock.take(Demand(claims, at: property, sign: -1))

    move(to: status == .checkedOut ? .checkedIn : .confirmed)
    takeBackDeparture()
    minimumPenalty = minimumBeforeWaiver.take() ?? minimumPenalty
    for room in rooms where property.roomIndex(room.room) == nil {
      throw Refusal.unknownRoom(room.room.text, known: property.rooms.map(\.code))
    }

    var demand = Demand()
    var soldOut: Set<Day> = []
    var extrasShort: [(code: Code, nights: Set<Day>)] = []
    var firstRefused: Int?
    for (index, room) in rooms.enumerated() {
      let claims = claims(ofRoom: index)
      stock.take(claims)
      for (claim, extra) in zip(claims, [nil] + room.extras.map(\.code)) {
        demand.add(claim, at: property)
        let everShort = stock.nightsShort(
          for: claim, taking: demand, after: formerDemand, today: occasion.today)
        let short = everShort.filter(nightsTested.contains)
        guard !short.isEmpty else { continue }
        let kind: Reason.Kind = extra == nil ? .soldOut : .extraUnavailable
        if !overrules.named.contains(kind.rawValue) { firstRefused = firstRefused ?? index }
        guard let extra else {
          soldOut.formUnion(short)
          continue
        }
        if !extrasShort.contains(where: { $0.code == extra }) { extrasShort.append((extra, [])) }
        for place in extrasShort.indices where extrasShort[place].code == extra {
          extrasShort[place].nights.formUnion(short)
        }
      }
    }
    let ofRooms: [Reason] = soldOut.isEmpty ? [] : [.soldOut(soldOut.sorted())]
    let ofExtras = extrasShort.map {
      Reason.extraUnavailable(extra: $0.code, dates: $0.nights.sorted())
    }
    try overrules.pass(ofRooms + ofExtras, roomIndex: firstRefused ?? 0)
  }
}
