/// One room type sold under one rate plan. It holds no references, so inner loops read it without counting.
package struct Product: Sendable {
  /// Its own place, and those of its room type and plan, in the property's lists.
  package let index: Int
  package let room: Int
  package let plan: Int
  /// The product that its prices derive from.
  package internal(set) var parent: Int?

  /// The plan's conditions within the property's.
  package let conditions: StayConditions
  let lengths: StayLengths
  let adjustment: Adjustment
  /// Set on a derived plan, and only there.
  let amountPerGuest: Price?
  let extraAdult: Price?
  let maxAdults: Int
  let maxGuests: Int
  let standardGuests: Int
  let promotions: IndexMask
  let charges: IndexMask

  /// Takes a party without its infants.
  @inline(__always)
  func fits(_ party: Party) -> Bool { party.adults <= maxAdults && party.size <= maxGuests }

  /// Every product of a property, by room type and then plan.
  static func all(
    rooms: [RoomType], plans: [RatePlan], promotions: [Promotion], charges: [Charge], policy: Property.Policy
  ) -> [Product] {
    var products: [Product] = []
    for (roomIndex, room) in rooms.enumerated() {
      let first = products.count
      for (planIndex, plan) in plans.enumerated() where plan.rooms.contains(room.code) {
        var conditions = plan.conditions
        conditions.minNights = max(conditions.minNights, policy.minNights)
        conditions.maxNights = min(conditions.maxNights, policy.maxNights)
        products.append(
          Product(
            index: products.count, room: roomIndex, plan: planIndex, conditions: conditions,
            lengths: StayLengths(from: conditions.minNights, through: conditions.maxNights),
            adjustment: plan.derivation?.adjustment ?? Adjustment(), amountPerGuest: plan.derivation?.amountPerGuest,
            extraAdult: plan.extraAdult,
            maxAdults: room.maxAdults, maxGuests: room.maxGuests, standardGuests: room.standardGuests,
            promotions: IndexMask(promotions) { $0.covers(room: room.code, plan: plan.code) },
            charges: IndexMask(charges) { $0.rooms?.contains(room.code) ?? true }))
      }
      for index in first..<products.count {
        guard let parent = plans[products[index].plan].derivation?.parent else { continue }
        products[index].parent = products[first...].first { plans[$0.plan].code == parent }?.index
      }
    }
    return products
  }
}
