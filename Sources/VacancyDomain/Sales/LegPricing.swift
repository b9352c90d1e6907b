/// What a change asks of the prices that a booking already has.
struct PriceKeeping {
  /// Today's prices and charges for every night that is not closed.
  var reprices = false
  /// Loaded prices, promotions and charges stay when the room type or plan changes.
  var outlastsMove = false
  /// The nights before this day have been slept, and keep their whole lines.
  var closedUntil: Day?
}

/// Finds the price of each night of a leg. A change alters the price of only what it changes.
struct LegPricing {
  typealias Priced = (price: Price, kind: PriceKind)

  let leg: OpenLeg
  /// `nil` for a room of another system's that is under no plan, or no longer sold.
  let product: Product?
  let keeping: PriceKeeping
  let property: Property
  /// Today's prices and charges are of no use to a booking in another currency.
  let isInOurCurrency: Bool
  /// The first nights, which stay exactly as they were billed.
  private(set) var closedNights: Range<Day>
  private(set) var prices: [Priced] = []
  /// The nights that needed a loaded price, and have none.
  private(set) var unpricedNights: [Day] = []

  private let grids: Grids

  init(
    _ leg: OpenLeg, as product: Product?, in currency: Currency, keeping: PriceKeeping, grids: Grids
  )
    throws(InvalidOrder)
  {
    self.leg = leg
    self.product = product
    self.keeping = keeping
    self.grids = grids
    property = grids.property
    isInOurCurrency = currency == property.currency
    closedNights = leg.nights(closedUntil: keeping.closedUntil)

    let agreed = try leg.order.agreedPrices(for: leg.nights, in: currency)
    for night in leg.nights {
      let priced = agreed.map { ($0[night - leg.nights.lowerBound], .agreed) } ?? price(of: night)
      if priced.kind == .loaded, priced.price == 0 { unpricedNights.append(night) }
      prices.append(priced)
    }
  }

  /// Whether the party differs from the room's former one in a way that a rule or a price can tell.
  var partyIsNew: Bool {
    let former = leg.formerOfProduct.map { property.representative(of: $0.party) }
    return former != property.representative(of: leg.order.party)
  }

  func kind(of night: Day) -> PriceKind { prices[night - leg.nights.lowerBound].kind }

  private func price(of night: Day) -> Priced {
    let former = leg.former(on: night)
    if let former, closedNights.contains(night) { return (former.price, former.kind) }
    if let agreed = leg.agreedNights[night] { return (agreed, .agreed) }
    if leg.inclusiveNights.contains(night) { return (0, .inclusive) }

    let party = leg.order.party
    guard let former, !keeping.reprices else {
      return (loadedPrice(of: night, for: party), .loaded)
    }
    guard former.kind == .loaded else { return (former.price, former.kind) }
    guard former.room.isOfProduct(of: leg.order) || keeping.outlastsMove else {
      return (loadedPrice(of: night, for: party), .loaded)
    }
    return (moved(former.price, on: night, from: former.room.party, to: party), .loaded)
  }

  /// A kept price moves by the difference that today's prices make between two parties.
  private func moved(_ kept: Price, on night: Day, from old: Party, to new: Party) -> Price {
    guard property.counted(old) != property.counted(new) else { return kept }
    let forOld = loadedPrice(of: night, for: old)
    let forNew = loadedPrice(of: night, for: new)
    let moved = kept + forNew - forOld
    let canBeHad = forOld > 0 && forNew > 0 && moved > 0
    return canBeHad ? min(moved, Limits.amount) : forNew
  }

  /// 0 if there is none.
  private func loadedPrice(of night: Day, for party: Party) -> Price {
    guard let product, isInOurCurrency, party.canBePriced, grids.months.contains(night.month) else {
      return 0
    }
    return grids.price(of: product, on: night, for: party)
  }
}
