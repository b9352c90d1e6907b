/// Finds the price of each night of a leg, and makes its bill.
struct LegPricing {
  /// Whether the party differs from the room's former one in a way that a rule or a price can tell.
  let partyIsNew: Bool
  /// The nights that needed a loaded price, and have none.
  private(set) var unpricedNights: [Day] = []

  private let leg: OpenLeg
  private let product: Product
  private let extras: ExtraCounts
  private let reprice: Bool
  private let property: Property
  private var nights: [(price: Price, kind: PriceKind)] = []

  /// A night takes the price that is agreed now, or else the one that it keeps, or else the one that is loaded.
  init(_ leg: OpenLeg, as product: Product, extras: ExtraCounts, reprice: Bool, in grids: Grids) throws(InvalidOrder) {
    let property = grids.property
    self.leg = leg
    self.product = product
    self.extras = extras
    self.reprice = reprice
    self.property = property
    let formerParty = leg.former.map { property.representative(of: $0.party) }
    partyIsNew = formerParty != property.representative(of: leg.order.party)

    if let agreed = try leg.order.agreedPrices(for: leg.nights, in: property.currency) {
      nights = agreed.map { ($0, .agreed) }
      return
    }
    let kept = keptPrices
    for night in leg.nights {
      let priced = kept[night] ?? (grids.price(of: product, on: night, for: leg.order.party), .loaded)
      if kept[night] == nil, priced.price == 0 { unpricedNights.append(night) }
      nights.append(priced)
    }
  }

  /// The prices that the room had. A loaded price goes when the party changes, and any other kind stays.
  private var keptPrices: [Day: (price: Price, kind: PriceKind)] {
    guard let former = leg.former, !reprice else { return [:] }
    var kept: [Day: (price: Price, kind: PriceKind)] = [:]
    let parts: [BookedRoom] = [former] + leg.absorbed
    for part in parts where part.count == 1 {
      let priceChanges = property.counted(part.party) != property.counted(leg.order.party)
      for (index, night) in part.pricedNights.enumerated() {
        let kind = part.priceKind(ofNight: index)
        if kind != .loaded || !priceChanges { kept[part.nights.lowerBound + index] = (night.price, kind) }
      }
    }
    return kept
  }

  /// The extras, spelled and ordered as in the settings.
  var bookedExtras: [BookedExtra] {
    extras.chosen.map { BookedExtra(code: property.charges[$0].code, count: extras.count(of: $0)) }
  }

  func offers(_ extra: Code) -> Bool { property.chargeIndex(extra).map(product.extras.contains) ?? false }

  /// The leg as a room of the booking. The whole stay is priced and this leg's nights are billed, so that the stay
  /// pays a charge per stay once, and a charge's limits on nights count on from one leg to the next.
  func room(in itinerary: Itinerary, today: Day, promoCode: String?) throws(Refusal) -> BookedRoom {
    let stay = try Stay(forced: itinerary.nights)
    var terms =
      leg.former?.terms ?? BookedRoom.Terms(of: product, arriving: stay.checkIn, bookedOn: today, at: property)
    let keepsPromotions = leg.former != nil && !reprice
    let promotions: PromotionSource =
      keepsPromotions ? .kept(terms.promotions, bookedOn: terms.bookedOn) : .onOffer(today: today, promoCode: promoCode)
    var prices: [NightToPrice] = stay.nights.map(nightToPrice)
    if keepsPromotions { countSettledNights(of: itinerary, in: &prices) }
    let itemized = ItemizedStay(
      productToCharge, stay, party: leg.order.party, nights: prices, extras: extras, promotions: promotions,
      at: property)
    if !keepsPromotions {
      terms.bookedOn = today
      terms.promotions = itemized.promotions.map(\.source)
    }

    var bill = itemized.bill(for: leg.nights)
    let billing = ExtraBilling(
      product: product, party: leg.order.party, property: property, nights: leg.nights, stay: stay)
    billing.add(extras, onInclusiveNights: Set(leg.nights.filter(isInclusive)), to: &bill)
    try billing.add(extras, chosenAfter: itinerary.extras(before: leg.nights.lowerBound), to: &bill)

    var room = BookedRoom(
      room: property.rooms[product.room].code, plan: property.plans[product.plan].code, party: leg.order.party,
      nights: leg.nights, bill: bill)
    room.extras = bookedExtras
    room.priceKinds = nights.map(\.kind)
    room.terms = terms
    room.applyTerms(arriving: stay.checkIn, today: today, in: property.zone)
    return room
  }

  private func isInclusive(_ night: Day) -> Bool { nights[night - leg.nights.lowerBound].kind == .inclusive }

  /// The nights of the stay's other legs cost nothing here.
  private func nightToPrice(_ night: Day) -> NightToPrice {
    guard leg.nights.contains(night) else { return NightToPrice(price: 0, isFixed: true, includesCharges: true) }
    let (price, kind) = nights[night - leg.nights.lowerBound]
    return NightToPrice(price: price, isFixed: kind != .loaded, includesCharges: kind == .inclusive)
  }

  /// Lets the stay's settled nights in this product count towards free nights. None of them is billed here. One that was
  /// free uses up a free night, and any other is made too dear to get one, so what is still owed falls on this leg.
  private func countSettledNights(of itinerary: Itinerary, in prices: inout [NightToPrice]) {
    for other in itinerary.legs {
      guard case .settled(let settled) = other, settled.isOfProduct(of: leg.order) else { continue }
      let first = settled.nights.lowerBound - itinerary.nights.lowerBound
      for (index, night) in settled.pricedNights.enumerated() where settled.priceKind(ofNight: index) == .loaded {
        let price: Price = night.discounted > 0 ? Limits.amount : 0
        prices[first + index] = NightToPrice(price: price, isFixed: false, includesCharges: true)
      }
    }
  }

  /// Another system's total has the charges per stay in it, even if the guest now comes a night sooner.
  private var productToCharge: Product {
    guard leg.nights.contains(where: isInclusive) else { return product }
    var product = product
    product.charges = product.charges & IndexMask(property.charges) { !$0.isPaidOnce }
    return product
  }
}
