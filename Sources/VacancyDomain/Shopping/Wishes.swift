/// What a guest is shopping for, whatever the dates.
package struct Wishes: Hashable, Sendable {
  package var party: Party
  /// How many rooms must be free.
  package var rooms = 1
  package var room: String?
  package var plan: String?
  package var promoCode: String?

  package init(party: Party) { self.party = party }
}

/// Wishes in one property's terms. Those that must get the same answers are equal.
package struct Selection: Hashable, Sendable {
  let party: Party
  let rooms: Int
  let room: Int?
  let plan: Int?
  let promoCode: String?

  package init(_ wishes: Wishes, at property: Property) throws(Refusal) {
    party = property.representative(of: wishes.party)
    rooms = wishes.rooms
    let room = wishes.room.flatMap(Code.init).flatMap(property.roomIndex)
    if let code = wishes.room, room == nil { throw .unknownRoom(code, known: property.rooms.map(\.code)) }
    self.room = room

    let isSold = { (plan: Int) in room.map { property.product(room: $0, plan: plan) != nil } ?? true }
    plan = wishes.plan.flatMap(Code.init).flatMap(property.planIndex)
    if let code = wishes.plan, plan.map(isSold) != true {
      throw .unknownPlan(code, known: property.plans.indices.filter(isSold).map { property.plans[$0].code })
    }

    if let code = wishes.promoCode, !property.knows(promoCode: code) { throw .unknownPromoCode }
    promoCode = wishes.promoCode?.lowercased()
  }

  @inline(__always)
  func includes(_ product: Product) -> Bool {
    (room == nil || room == product.room) && (plan == nil || plan == product.plan)
  }
}
