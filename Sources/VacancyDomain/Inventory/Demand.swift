/// What some claims take from a property's stock under its settings: rooms with their parts and
/// turnover, and extras.
struct Demand {
  enum Item: Hashable {
    /// An index among the room types.
    case room(Int)
    /// An index among the charges.
    case extra(Int)
  }

  struct Slot: Hashable {
    let item: Item
    let night: Day
  }

  private(set) var counts: [Slot: Int] = [:]
  /// Few properties have allotments, so what these pick up is worked out only when one asks.
  private var claims: [(claim: Claim, sign: Int)] = []

  init() {}

  init(_ claims: [Claim], at property: Property, sign: Int = 1) {
    for claim in claims { add(claim, at: property, sign: sign) }
  }

  subscript(slot: Slot) -> Int { counts[slot] ?? 0 }

  /// A claim on a room type or an extra that no longer exists takes nothing.
  mutating func add(_ claim: Claim, at property: Property, sign: Int = 1) {
    claims.append((claim, sign))
    let (items, nights) = property.reach(of: claim)
    for (item, count) in items {
      for night in nights {
        counts[Slot(item: item, night: night), default: 0] += sign * count * claim.count
      }
    }
  }

  /// The rooms that it takes under one product, each with its nights and those of its turnover.
  func pickUp(of product: Product, at property: Property) -> [(nights: Range<Day>, count: Int)] {
    claims.compactMap { claim, sign in
      guard claim.belongs(to: product, at: property) else { return nil }
      let turnover = claim.endsStay ? product.turnoverNights : 0
      return (claim.nights.lowerBound..<claim.nights.upperBound + turnover, sign * claim.count)
    }
  }
}

extension Property {
  /// What each room or piece of a claim takes, and on which nights. A whole's turnover takes its
  /// parts, and their own turnover does not apply to it.
  func reach(of claim: Claim) -> (items: [(item: Demand.Item, count: Int)], nights: Range<Day>) {
    guard let room = roomIndex(key: claim.room) else {
      let extra = extras.first { RoomsSold.stockKey(ofExtra: charges[$0].code) == claim.room }
      guard let extra else { return ([], claim.nights) }
      return ([(.extra(extra), 1)], claim.nights)
    }
    let turnover = claim.endsStay ? rooms[room].turnoverNights : 0
    let parts = parts(of: room).map { (item: Demand.Item.room($0.room), count: $0.count) }
    let nights = claim.nights.lowerBound..<claim.nights.upperBound + turnover
    return ([(.room(room), 1)] + parts, nights)
  }
}

extension Grids {
  /// Counts the rooms of a booking that was decided on these grids.
  package mutating func take(_ claims: [Claim]) { take(Demand(claims, at: property)) }

  /// The nights of a claim on which a booking takes more than it did of something that has run out,
  /// or that is kept for another. The grids must count `demand`, and not `former`. Months that are
  /// not loaded are passed over.
  func nightsShort(
    for claim: Claim, taking demand: Demand, after former: Demand, today: Day
  ) -> [Day] {
    let (items, nights) = property.reach(of: claim)
    return nights.filter { night in
      guard let rooms = months[night.month]?.rooms else { return false }
      for (item, _) in items {
        let slot = Demand.Slot(item: item, night: night)
        let hasRunOut = rooms.balance(of: item, day: night.indexInMonth) < 0
        if hasRunOut, demand[slot] > former[slot] { return true }
      }
      guard let allotments = rooms.allotments else { return false }
      let shortage = AllotmentShortage(
        rooms: rooms, allotments: allotments, property: property, demand: demand, former: former,
        today: today)
      return shortage.denies(claim, on: night)
    }
  }

  /// Takes a demand off the months that are loaded.
  mutating func take(_ demand: Demand) {
    for month in Set(demand.counts.keys.map(\.night.month)) {
      guard let grid = months[month] else { continue }
      let rooms = grid.rooms.taking(demand, in: month, at: property)
      months[month] = MonthGrid(rates: grid.rates, rooms: rooms)
    }
  }
}
