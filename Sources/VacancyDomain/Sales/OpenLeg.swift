/// A run of nights that has yet to be tested and priced.
struct OpenLeg {
  let order: RoomOrder
  let nights: Range<Day>
  /// Its index among the rooms of the request, which a refusal names.
  let roomIndex: Int
  /// The parts of one stay that it carries on. It takes the id and the terms of the first.
  private(set) var formers: [BookedRoom] = []
  /// The order's extras, once they have been checked.
  var extras: [BookedExtra] = []
  /// Whether this change splits it from the nights before it, so that all its nights count as newly
  /// sold.
  var isSplitOff = false
  /// The nights that are to get a share of another system's total.
  var inclusiveNights: Set<Day> = []
  /// Prices for some of its nights, where the order has none for all.
  var agreedNights: [Day: Price] = [:]
  var count = 1

  /// The prices of each of `formers`. Another system's total is spread only once.
  private var formerPrices: [[Bill.Night]] = []

  init(_ order: RoomOrder, nights: Range<Day>, carryingOn parts: [BookedRoom] = [], roomIndex: Int)
  {
    self.order = order
    self.nights = nights
    self.roomIndex = roomIndex
    formers = parts
    formerPrices = parts.map(\.pricedNights)
  }

  var former: BookedRoom? { formers.first }

  /// The room that it carries on, if that has the same room type and plan.
  var formerOfProduct: BookedRoom? { former?.isOfProduct(of: order) == true ? former : nil }

  /// How a night was sold, if the stay had it. A block of rooms that becomes one has no price for
  /// it.
  func former(on night: Day) -> SoldNight? {
    guard let part = formers.firstIndex(where: { $0.nights.contains(night) && $0.count == count })
    else { return nil }
    let index = night - formers[part].nights.lowerBound
    return SoldNight(room: formers[part], index: index, line: formerPrices[part][index])
  }

  /// Its first nights, as far as they lie before a day and the leg asks nothing new of them.
  func nights(closedUntil day: Day?) -> Range<Day> {
    let none = nights.lowerBound..<nights.lowerBound
    guard let day, let former, former.satisfies(order, count: count),
      former.nights.contains(nights.lowerBound)
    else {
      return none
    }
    let end = min(day, nights.upperBound, former.nights.upperBound, inclusiveNights.min() ?? day)
    return end > nights.lowerBound ? nights.lowerBound..<end : none
  }
}

/// One night of a booked room.
struct SoldNight {
  let room: BookedRoom
  let index: Int
  let line: Bill.Night

  var price: Price { line.price }
  var kind: PriceKind { room.priceKind(ofNight: index) }
  var rates: NightRates { room.rates(ofNight: index) }
}
