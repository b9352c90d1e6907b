/// A hotel's settings: all that is not dated.
package final class Property: Sendable {
  package enum PublicBooking: String, CaseIterable, Sendable { case none, hold, confirm }

  package struct Policy: Hashable, Sendable {
    package var checkInTime = LocalTime(minutes: 15 * 60)
    package var sameDayUntil = LocalTime(minutes: 24 * 60)
    package var horizonDays = 730
    package var minNights = 1
    package var maxNights = Stay.maxNights
    package var infantMaxAge: Int?
    package var holdSeconds = 900
    package var publicBooking = PublicBooking.none
    package var checkoutURL: String?

    package init() {}
  }

  package let code: Code
  package let name: String
  package let zone: ZoneRules
  package let currency: Currency
  package let policy: Policy
  package let rooms: [RoomType]
  package let plans: [RatePlan]
  package let promotions: PromotionList
  package let charges: [Charge]
  package let products: [Product]

  /// Where each room type's products lie in `products`, and in `parentsFirst`.
  let productsOfRoom: [Range<Int>]
  /// Every product, each after the one that it derives from.
  let parentsFirst: [Int]
  /// By plan and then by age: the price of the youngest band that takes a child in, if one does.
  private let childPrices: [Price?]
  let chargeTerms: [Charge.Terms]
  /// The charges that another is worked out on.
  let compoundedCharges: IndexMask
  /// The ages after which some rule treats a child differently, ascending.
  let ageThresholds: [Int]

  /// Takes parts that agree with each other, as the reader of property files ensures: codes that exist, and no cycles.
  package init(
    code: Code, name: String, zone: ZoneRules, currency: Currency, policy: Policy, rooms: [RoomType],
    plans: [RatePlan], promotions: [Promotion], charges: [Charge]
  ) {
    self.code = code
    self.name = name
    self.zone = zone
    self.currency = currency
    self.policy = policy
    self.rooms = rooms
    self.plans = plans
    self.promotions = PromotionList(promotions)
    self.charges = charges
    let products = Product.all(rooms: rooms, plans: plans, promotions: promotions, charges: charges, policy: policy)
    self.products = products
    let depths = products.map { sequence(first: $0.index) { products[$0].parent }.count { _ in true } }
    parentsFirst = products.indices.sorted { (products[$0].room, depths[$0]) < (products[$1].room, depths[$1]) }
    productsOfRoom = rooms.indices.map { room in products.count { $0.room < room }..<products.count { $0.room <= room }
    }
    childPrices = plans.flatMap { plan in
      Limits.childAges.map { age in plan.childPrices.first { $0.maxAge >= age }?.price }
    }
    chargeTerms = charges.map(\.terms)

    var compounded = IndexMask()
    var thresholds = Set(plans.flatMap(\.childPrices).map(\.maxAge) + [Limits.childAges.upperBound])
    for terms in chargeTerms {
      if case .percent(_, let bases) = terms.rate { compounded.bits |= bases.bits }
      if case .amount(_, _, let minAge) = terms.rate { thresholds.insert(minAge - 1) }
    }
    compoundedCharges = compounded
    ageThresholds = thresholds.sorted()
  }

  /// The same settings under another code, which is also its name.
  package func copy(as code: Code) -> Property {
    Property(
      code: code, name: code.text, zone: zone, currency: currency, policy: policy, rooms: rooms, plans: plans,
      promotions: promotions.all, charges: charges)
  }

  package func roomIndex(_ code: Code) -> Int? { rooms.indices.first { rooms[$0].code.key == code.key } }
  package func planIndex(_ code: Code) -> Int? { plans.indices.first { plans[$0].code.key == code.key } }

  package func product(room: Int, plan: Int) -> Product? { products[productsOfRoom[room]].first { $0.plan == plan } }

  /// The product that two codes name.
  package func product(room: Code, plan: Code) throws(Refusal) -> Product {
    guard let roomIndex = roomIndex(room) else { throw .unknownRoom(room.text, known: rooms.map(\.code)) }
    guard let planIndex = planIndex(plan), let product = product(room: roomIndex, plan: planIndex) else {
      throw .unknownPlan(plan.text, known: plans.filter { $0.rooms.contains(room) }.map(\.code))
    }
    return product
  }

  /// A product, then the one that it derives from, and so on.
  package func lineage(of product: Product) -> [Product] {
    Array(sequence(first: product) { $0.parent.map { self.products[$0] } })
  }

  @inline(__always)
  func childPrice(plan: Int, age: Int) -> Price? { childPrices[plan * (Limits.childAges.upperBound + 1) + age] }

  package func knows(promoCode: String) -> Bool { promotions.all.contains { $0.answers(to: promoCode) } }
}
