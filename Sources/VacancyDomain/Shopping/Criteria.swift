/// What a guest is shopping for, whatever the dates.
package struct Criteria: Hashable, Sendable {
  /// The guests of each room or, with `parties`, of the first.
  package var party: Party
  /// A party for each room, where a combination is wanted. Otherwise it is empty.
  package private(set) var parties: [Party] = []
  /// How many rooms must be free.
  package var rooms = 1
  package var room: String?
  package var plan: String?
  package var promoCode: String?
  /// Only a quote has any.
  package var extras: [ChosenExtra] = []

  package init(party: Party) { self.party = party }

  /// Takes as many parties as `Limits.parties` allows.
  package init(parties: [Party]) {
    precondition(Limits.parties.contains(parties.count))
    party = parties[0]
    self.parties = parties
  }
}

/// Criteria in one property's terms. Those that must get the same answers are equal, so they can
/// key a cache.
package struct ResolvedCriteria: Hashable, Sendable {
  private(set) var party: Party
  /// Empty unless a combination is wanted.
  private(set) var parties: [Party] = []
  private(set) var rooms = 1
  private(set) var room: Int?
  private(set) var plan: Int?
  private(set) var promoCode: String?
  private(set) var extras = ExtraCounts.none
  /// The private plans that the promo code does not open.
  private var hiddenPlans: [Int] = []

  /// Selects every product, private ones too, as an admin's reports do. Takes a party without
  /// children.
  init(everyProductFor party: Party) { self.party = party }

  /// With `seesPrivatePlans`, as for an admin, no plan needs its promo code.
  package init(_ criteria: Criteria, at property: Property, seesPrivatePlans: Bool = false)
    throws(Refusal)
  {
    party = property.representative(of: criteria.party)
    parties = criteria.parties.map(property.representative)
    rooms = criteria.rooms
    promoCode = criteria.promoCode?.lowercased()
    if property.hasPrivatePlans, !seesPrivatePlans {
      let access = PlanAccess.guest(promoCode: promoCode)
      hiddenPlans = property.plans.indices.filter { !access.shows(property.plans[$0]) }
    }

    if let code = criteria.room {
      room = Code(code).flatMap(property.roomIndex)
      if room == nil { throw .unknownRoom(code, known: property.rooms.map(\.code)) }
    }
    // This comes before the plan, so that a wrong guess at a private plan's code always counts as
    // one.
    if let promoCode, !property.knows(promoCode: promoCode) { throw .unknownPromoCode }
    if let code = criteria.plan { plan = try planIndex(code, at: property) }
    if !criteria.extras.isEmpty { extras = try property.extraCounts(criteria.extras) }
  }

  private func planIndex(_ code: String, at property: Property) throws(Refusal) -> Int {
    func isSold(_ plan: Int) -> Bool {
      if hiddenPlans.contains(plan) { return false }
      guard let room else { return true }
      return property.product(room: room, plan: plan) != nil
    }
    if let index = Code(code).flatMap(property.planIndex), isSold(index) { return index }
    let known = property.plans.indices.filter(isSold)
    throw .unknownPlan(code, known: known.map { property.plans[$0].code })
  }

  /// The criteria of each party of a combination, as if it asked for one room alone.
  var eachParty: [ResolvedCriteria] {
    (parties.isEmpty ? [party] : parties).map { party in
      var alone = self
      alone.party = party
      alone.parties = []
      alone.rooms = 1
      return alone
    }
  }

  var includesEveryProduct: Bool { room == nil && plan == nil && hiddenPlans.isEmpty }

  @inline(__always)
  func includes(_ product: Product) -> Bool {
    if product.isPrivate, hiddenPlans.contains(product.plan) { return false }
    if let room, room != product.room { return false }
    return plan == nil || plan == product.plan
  }
}
