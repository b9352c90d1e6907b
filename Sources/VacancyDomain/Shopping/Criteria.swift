/// What a guest is shopping for, whatever the dates.
package struct Criteria: Hashable, Sendable {
  package var party: Party
  /// How many rooms must be free.
  package var rooms = 1
  package var room: String?
  package var plan: String?
  package var promoCode: String?

  package init(party: Party) { self.party = party }
}

/// Wishes in one property's terms. Those that must get the same answers are equal.
package struct ResolvedCriteria: Hashable, Sendable {
  let party: Party
  let rooms: Int
  let room: Int?
  let plan: Int?
  let promoCode: String?

  package init(_ criteria: Criteria, at property: Property) throws(Refusal) {
    party = property.representative(of: criteria.party)
    rooms = criteria.rooms
    let room = criteria.room.flatMap(Code.init).flatMap(property.roomIndex)
    if let code = criteria.room, room == nil { throw .unknownRoom(code, known: property.rooms.map(\.code)) }
    self.room = room

    let isSold = { (plan: Int) in room.map { property.product(room: $0, plan: plan) != nil } ?? true }
    plan = criteria.plan.flatMap(Code.init).flatMap(property.planIndex)
    if let code = criteria.plan, plan.map(isSold) != true {
      throw .unknownPlan(code, known: property.plans.indices.filter(isSold).map { property.plans[$0].code })
    }

    if let code = criteria.promoCode, !property.knows(promoCode: code) { throw .unknownPromoCode }
    promoCode = criteria.promoCode?.lowercased()
  }

  @inline(__always)
  func includes(_ product: Product) -> Bool {
    (room == nil || room == product.room) && (plan == nil || plan == product.plan)
  }
}
