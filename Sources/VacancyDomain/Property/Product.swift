/// One room type sold under one rate plan. It holds no references, so inner loops read it without
/// reference counting.
package struct Product: Sendable {
  /// Its own index, and those of its room type and plan, in the property's lists.
  package let index: Int
  package let room: Int
  package let plan: Int
  /// The product that its prices derive from.
  package fileprivate(set) var parent: Int?
  /// Whether its plan has a promo code.
  package let isPrivate: Bool
  /// Whether rules of demand are applied to its prices.
  package let isRuled: Bool
  /// Whether it is derived, and only one of it and its parent `isRuled`. It cannot start from its
  /// parent's prices then, so grids hold for it a copy of the loaded ones, ruled or not.
  fileprivate(set) var standsApart = false

  /// The plan's conditions within the property's.
  package let conditions: StayConditions
  let lengths: StayLengths
  /// Whether it is derived, and no setting makes its stays differ from those of its parent.
  fileprivate(set) var hasRulesOfParent = false
  let capacity: RoomCapacity
  let standardGuests: Int
  let turnoverNights: Int
  let gapMinNights: Int?
  let promotions: IndexMask
  /// The charges that it always carries.
  let charges: IndexMask
  /// The charges that can be chosen with it.
  package let extras: IndexMask

  private init(
    index: Int, room roomIndex: Int, plan planIndex: Int, in lists: Property.Lists,
    policy: Property.Policy
  ) {
    let roomType = lists.rooms[roomIndex]
    let ratePlan = lists.plans[planIndex]
    self.index = index
    room = roomIndex
    plan = planIndex
    isPrivate = ratePlan.promoCode != nil
    isRuled = policy.yield.isApplied && lists.followsRules(ratePlan)

    var conditions = ratePlan.conditions
    conditions.minNights = max(conditions.minNights, policy.minNights)
    conditions.maxNights = min(conditions.maxNights, policy.maxNights)
    self.conditions = conditions
    lengths = StayLengths(from: conditions.minNights, through: conditions.maxNights)

    capacity = RoomCapacity(roomType)
    standardGuests = roomType.standardGuests
    turnoverNights = roomType.turnoverNights
    gapMinNights = roomType.gapMinNights
    promotions = IndexMask(lists.promotions) { $0.covers(room: roomType.code, plan: ratePlan.code) }
    charges = IndexMask(lists.charges) {
      $0.extra == nil && $0.covers(room: roomType.code, plan: ratePlan.code)
    }
    extras = IndexMask(lists.charges) {
      $0.extra != nil && $0.covers(room: roomType.code, plan: ratePlan.code)
    }
  }

  /// Takes a party as `Property.representative(of:)` gives it.
  @inline(__always)
  func fits(_ party: Party) -> Bool { capacity.fits(party) }

  /// Every product of a property, by room type and then plan.
  static func all(in lists: Property.Lists, policy: Property.Policy) -> [Product] {
    var products: [Product] = []
    // A server keeps these for thousands of properties, so none has room to spare.
    products.reserveCapacity(lists.plans.map(\.rooms.count).reduce(0, +))
    for (room, roomType) in lists.rooms.enumerated() {
      let first = products.count
      for plan in lists.plans.indices where lists.plans[plan].rooms.contains(roomType.code) {
        products.append(
          Product(index: products.count, room: room, plan: plan, in: lists, policy: policy))
      }
      for index in first..<products.count {
        guard let parentCode = lists.plans[products[index].plan].derivation?.parent else {
          continue
        }
        let parent = products[first...].first { lists.plans[$0.plan].code == parentCode }
        products[index].parent = parent?.index
        products[index].standsApart = parent?.isRuled == !products[index].isRuled
        // In a gap each plan's own minimum holds, though the property's may hide the difference
        // elsewhere.
        products[index].hasRulesOfParent =
          parent?.conditions == products[index].conditions && roomType.gapMinNights == nil
      }
    }
    return products
  }
}

extension [Product] {
  func lineage(of product: Product) -> [Product] {
    var lineage = [product]
    while let parent = lineage.last?.parent { lineage.append(self[parent]) }
    return lineage
  }

  /// The product whose loaded prices this one's come from.
  func root(of product: Product) -> Product { product.parent.map { root(of: self[$0]) } ?? product }

  /// The product in whose columns of a grid this one's prices start.
  func holder(ofPricesOf product: Product) -> Product {
    guard let parent = product.parent, !product.standsApart else { return product }
    return holder(ofPricesOf: self[parent])
  }

  /// Those that have columns of prices in a grid, by the plan that the prices were loaded for.
  var loaded: [LoadedProduct] {
    let holders = filter { $0.parent == nil || $0.standsApart }
    return holders.map { LoadedProduct($0, plan: root(of: $0).plan) }.sorted { $0.plan < $1.plan }
  }

  /// The products' indices by room type, and within one by how deep they derive.
  var parentsFirst: [Int] {
    let ranks = map { product in (room: product.room, depth: lineage(of: product).count) }
    return indices.sorted { ranks[$0] < ranks[$1] }
  }

  /// Each derived plan with the one that it derives from, by how deep they derive.
  var derivedPlans: [(plan: Int, parent: Int)] {
    var seen: Set<Int> = []
    let samples = filter { $0.parent != nil && seen.insert($0.plan).inserted }
    let lineages = samples.map(lineage).sorted { $0.count < $1.count }
    return lineages.map { lineage in (lineage[0].plan, lineage[1].plan) }
  }

  func ranges(ofRooms roomCount: Int) -> [Range<Int>] {
    var end = 0
    return (0..<roomCount).map { room in
      let start = end
      while end < count, self[end].room == room { end += 1 }
      return start..<end
    }
  }
}
