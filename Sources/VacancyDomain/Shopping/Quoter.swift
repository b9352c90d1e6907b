/// Works out what a quote says of each product, for one party and one stay.
package struct Quoter {
  /// What all the products of one plan share.
  private struct PlanTerms {
    let cancellation: [ScheduledPenalty]
    let payments: PaymentTerms?
  }

  package let stay: Stay
  private let availability: Availability
  private let review: StayReview

  /// Takes grids that hold `Property.daysRead(around: stay.days)`.
  package init(
    _ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) {
    self.init(stay, in: Availability(grids, nights: stay.nights, for: criteria, clock: clock))
  }

  init(_ stay: Stay, in availability: Availability) {
    self.stay = stay
    self.availability = availability
    review = StayReview(stay, in: availability.grids, today: availability.clock.today)
  }

  package var property: Property { availability.grids.property }

  /// How many products it answers for.
  package var productCount: Int { availability.products.count }

  /// The offers alone, cheapest first.
  package var totals: [Offer] {
    var availability = availability
    var offers: [Offer] = []
    offers.reserveCapacity(productCount)
    forEachBookable { product, roomsLeft in
      let total = availability.total(of: product, stay)
      offers.append(Offer(product: product.index, roomsLeft: roomsLeft, total: total))
    }
    return offers.cheapestFirst.map { offers[$0] }
  }

  package var unavailable: [(product: Int, reasons: [Reason])] {
    var refused: [(product: Int, reasons: [Reason])] = []
    for product in availability.products where !availability.isBookable(product, stay) {
      refused.append((product.index, review.reasons(against: product, in: availability)))
    }
    return refused
  }

  /// Gives each offer in product order, with its bill and the extras that can be had with it. All
  /// use the same memory, unless `take` keeps one.
  package func forEachOffer(_ take: (Offer, borrowing OfferBill, borrowing [ExtraOffer]) -> Void) {
    let property = property
    let extraLimits = extraLimits
    var availability = availability
    var termsByPlan = [PlanTerms?](repeating: nil, count: property.plans.count)
    var bill = OfferBill()
    var extras: [ExtraOffer] = []
    forEachBookable { product, roomsLeft in
      availability.loadPrices(of: product, stay)
      let total = availability.pricer.fill(&bill, for: product, stay)
      if termsByPlan[product.plan] == nil { termsByPlan[product.plan] = planTerms(of: product) }
      guard let terms = termsByPlan[product.plan] else { return }
      bill.cancellation.removeAll(keepingCapacity: true)
      for step in terms.cancellation { bill.cancellation.append(step.penalty(on: bill)) }
      bill.payments = terms.payments?.instalments(
        of: bill, checkIn: stay.checkIn, today: availability.clock.today)

      if !extras.isEmpty { extras.removeAll(keepingCapacity: true) }
      for extra in product.extras where extraLimits[extra] > 0 {
        let amount = availability.pricer.amount(ofExtra: extra, on: stay)
        extras.append(ExtraOffer(charge: extra, amount: amount, maxCount: extraLimits[extra]))
      }
      take(Offer(product: product.index, roomsLeft: roomsLeft, total: total), bill, extras)
    }
  }

  /// By charge, the most of an extra that a room can have for this stay.
  private var extraLimits: [Int] {
    guard !property.extras.isEmpty else { return [] }
    return property.charges.indices.map { index in
      guard let extra = property.charges[index].extra else { return 0 }
      return min(extra.maxCount, review.stockLeft(ofExtra: index))
    }
  }

  private func planTerms(of product: Product) -> PlanTerms {
    let cancellation = property.cancellationTerms(of: product, arriving: stay.checkIn)
    return PlanTerms(
      cancellation: cancellation.schedule(checkIn: stay.checkIn, zone: property.zone),
      payments: property.paymentTerms(of: product, arriving: stay.checkIn))
  }

  @inline(__always)
  private func forEachBookable(_ take: (Product, _ roomsLeft: Int) -> Void) {
    var room = -1
    var roomsLeft = 0
    for product in availability.products where availability.isBookable(product, stay) {
      // Without an allotment among them, a room type's products all have the same rooms left.
      if product.room != room || !availability.holders.isEmpty {
        room = product.room
        roomsLeft = review.roomsLeft(product)
      }
      take(product, roomsLeft)
    }
  }
}

extension [Offer] {
  /// The indices of the offers from the lowest total up, and of equals the earlier first.
  package var cheapestFirst: [Int] {
    let indexBits = 16
    let indexMask = (1 << indexBits) - 1
    let totalsThatFit: Range<Money> = 0..<1 << (63 - indexBits)
    guard count <= indexMask + 1, allSatisfy({ totalsThatFit.contains($0.total) }) else {
      return indices.sorted { self[$0].total < self[$1].total }
    }
    // With each total above its index in one word, there is less to compare and to move.
    var keys = indices.map { index in
      Int(truncatingIfNeeded: self[index].total) << indexBits | index
    }
    keys.sort()
    for place in keys.indices { keys[place] &= indexMask }
    return keys
  }
}
