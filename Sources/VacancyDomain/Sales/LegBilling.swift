/// Makes a priced leg into a room of the booking, with its bill and its terms.
extension LegPricing {
  func room(in itinerary: Itinerary, today: Day, promoCode: String?) throws(Refusal) -> BookedRoom {
    let stay = try Stay(ofAnyLength: itinerary.nights)
    var terms = terms(arriving: stay.checkIn, today: today)
    let discounted = discounted(
      stay, of: itinerary, terms: &terms, today: today, promoCode: promoCode)
    let rates = nightRates()

    let code = product.map { property.rooms[$0.room].code } ?? leg.order.room
    let plan = soldPlan.map { plan in
      property.planIndex(plan).map { property.plans[$0].code } ?? plan
    }
    let bill = bill(discounted, rates: rates, stay: stay, of: itinerary)
    var room = BookedRoom(
      room: code, plan: plan, party: leg.order.party, nights: leg.nights, bill: bill)
    room.count = leg.count
    room.extras = leg.extras
    room.priceKinds = prices.map(\.kind)
    room.rates = rates
    room.terms = terms
    if let former = leg.former {
      room.id = former.id
      room.stayID = former.stayID
      room.roomsLeft = former.roomsLeft
      room.isPriced = former.isPriced || !room.hasInclusiveNights
      if former.party == room.party { room.childrenWithoutAge = former.childrenWithoutAge }
    }
    room.applyTerms(arriving: stay.checkIn, today: today, in: property.zone)
    return room
  }

  /// Slept nights that another system sold under no plan stay so, whichever plan prices the others.
  private var soldPlan: Code? { closedNights.isEmpty ? leg.order.plan : leg.former?.plan }

  /// A room keeps its terms until its plan changes.
  private func terms(arriving checkIn: Day, today: Day) -> BookedRoom.Terms? {
    let former = leg.former
    if let kept = former?.terms, former?.plan == leg.order.plan { return kept }
    guard let product, soldPlan != nil else { return nil }
    var terms = BookedRoom.Terms(of: product, arriving: checkIn, bookedOn: today, at: property)
    if let kept = former?.terms {
      terms.bookedOn = kept.bookedOn
      terms.promotions = kept.promotions
    }
    // What has been paid to another system is not known, so no instalments are asked for.
    if prices.contains(where: { $0.kind == .inclusive }) { terms.payments = nil }
    return terms
  }

  /// The leg's nights with their discounts. A room keeps its promotions for as long as its prices.
  private func discounted(
    _ stay: Stay, of itinerary: Itinerary, terms: inout BookedRoom.Terms?, today: Day,
    promoCode: String?
  ) -> Bill {
    let keepsPrices = leg.formerOfProduct != nil || leg.former != nil && keeping.outlastsMove
    let keepsPromotions = keepsPrices && !keeping.reprices
    var sold = SoldTerms(
      party: leg.order.party, bookedOn: keepsPromotions ? terms?.bookedOn ?? today : today)
    if keepsPromotions {
      sold.promotions = terms?.promotions ?? []
    } else if let product, isInOurCurrency {
      let open = property.promotions.open(on: today, promoCode: promoCode)
      sold.promotions = property.promotions.stacked(open & product.promotions)
    }

    let nights = stay.nights.map {
      nightToDiscount($0, of: itinerary, countsEarlierRooms: keepsPromotions)
    }
    let whole = sold.promotions
    sold.promotions = whole.map { rest(of: $0, in: itinerary) }
    let itemized = ItemizedStay(stay, nights: nights, on: sold, at: property)
    if !keepsPromotions {
      terms?.bookedOn = today
      terms?.promotions = whole.filter { promotion in
        itemized.promotions.contains { $0.source.code == promotion.code }
      }
    }
    return itemized.bill(for: closedNights.upperBound..<leg.nights.upperBound)
  }

  /// A sum off the stay is given once. What other nights have had of it is no longer to be had.
  private func rest(of promotion: Promotion, in itinerary: Itinerary) -> Promotion {
    guard case .amountPerStay(let amount) = promotion.terms.discount else { return promotion }
    var bills = itinerary.settledRooms.map(\.bill)
    if let former = leg.former, !closedNights.isEmpty {
      bills.append(former.bill(for: closedNights))
    }
    let given = bills.flatMap(\.promotions).filter { Code($0.code) == promotion.code }.reduce(0) {
      $0 + $1.amount
    }

    var rest = promotion
    let period = promotion.terms.stayPeriod
    let (first, last) = (closedNights.upperBound, leg.nights.upperBound - 1)
    rest.terms.discount = .amountPerStay(max(0, amount - Price(clamping: given)))
    rest.terms.stayPeriod = Period(
      from: max(first, period.from ?? first), to: min(last, period.to ?? last))
    return rest
  }

  private func nightToDiscount(_ night: Day, of itinerary: Itinerary, countsEarlierRooms: Bool)
    -> NightToPrice
  {
    if closedNights.contains(night), let former = leg.former(on: night) { return former.asSettled }
    if leg.nights.contains(night) {
      let priced = prices[night - leg.nights.lowerBound]
      return NightToPrice(price: priced.price, isFixed: priced.kind != .loaded)
    }
    if countsEarlierRooms, let settled = itinerary.settledNight(night) {
      if settled.room.isOfProduct(of: leg.order) || keeping.outlastsMove {
        return settled.asSettled
      }
    }
    return NightToPrice(price: 0, isFixed: true)
  }

  /// The closed nights as they were billed, and then the others with their charges.
  private func bill(_ discounted: Bill, rates: [NightRates], stay: Stay, of itinerary: Itinerary)
    -> Bill
  {
    let open = closedNights.upperBound..<leg.nights.upperBound
    let nights = leg.nights.map { night in
      guard open.contains(night) else {
        return RoomCharging.Night(price: 0, isInclusive: false, rates: NightRates())
      }
      return RoomCharging.Night(
        price: discounted.nights[night - open.lowerBound].discounted,
        isInclusive: kind(of: night) == .inclusive,
        rates: rates[night - leg.nights.lowerBound])
    }
    let charging = RoomCharging(
      stay: stay, start: leg.nights.lowerBound, party: leg.order.party, extras: leg.extras,
      earlierExtras: itinerary.extras(before: leg.nights.lowerBound), property: property)

    var bill = discounted
    if let former = leg.former, !closedNights.isEmpty {
      bill = Bill(joining: [former.bill(for: closedNights), bill])
    }
    bill.charges.add(charging.lines(for: nights), at: 0, of: nights.count)
    bill.orderCharges(at: property)
    return bill
  }
}

extension SoldNight {
  /// Lets a night that is already billed count towards free nights. One that was free uses up a
  /// free night, and any other is made too dear to get one, so what is still owed falls on the
  /// rest.
  fileprivate var asSettled: NightToPrice {
    NightToPrice(price: line.discounted > 0 ? Limits.amount : 0, isFixed: kind != .loaded)
  }
}
