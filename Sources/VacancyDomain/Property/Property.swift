/// A hotel's settings: all that is not dated.
package final class Property: Sendable, Named {
  package let code: Code
  package let name: String
  package let translatedNames: Translations
  package let zone: ZoneRules
  package let currency: Currency
  package let policy: Policy
  package let seasons: [Season]
  package let rooms: [RoomType]
  package let plans: [RatePlan]
  package let promotions: PromotionList
  package let charges: [Charge]
  package let products: [Product]

  // The rest is worked out from the above, once, so that shopping need not.

  /// The charges that are extras.
  package let extras: IndexMask
  /// Where each room type's products lie in `products`, and in `parentsFirst`.
  let productsOfRoom: [Range<Int>]
  /// Every product, each after the one that it derives from.
  let parentsFirst: [Int]
  /// The products that have prices of their own in a grid, plan by plan.
  let loadedProducts: [LoadedProduct]
  /// Each derived plan with the one that it derives from, after that one.
  let derivedPlans: [(plan: Int, parent: Int)]
  /// By plan, whether its products stand apart from their parents. It is empty if none does.
  let plansStandingApart: [Bool]
  /// The charges that every product carries.
  let commonCharges: IndexMask
  let supplements: SupplementTable
  /// Where a charge's amount depends on the room type, these have the lowest.
  let chargeTerms: [Charge.Terms]
  /// By room type, the terms of each charge. It is empty if no amount depends on the room type.
  let chargeTermsByRoom: [[Charge.Terms]]
  /// The charges that another is worked out on.
  let compoundedCharges: IndexMask
  /// The ages after which some rule treats a child differently, ascending.
  let ageThresholds: [Int]
  let hasPrivatePlans: Bool
  let hasSeasonalPrices: Bool
  let boundsInfants: Bool
  let roomMargins: RoomMargins
  /// Where anyone is told that it is.
  package let publicLocation: Location?

  /// Takes lists that have no `faults`.
  package init(
    code: Code, name: String, translatedNames: Translations = Translations(), zone: ZoneRules,
    currency: Currency,
    policy: Policy, lists: Lists
  ) {
    self.code = code
    self.name = name
    self.translatedNames = translatedNames
    self.zone = zone
    self.currency = currency
    self.policy = policy
    seasons = lists.seasons
    rooms = lists.rooms.sharingPlaces()
    plans = lists.plans
    promotions = PromotionList(lists.promotions)
    charges = lists.charges
    supplements = SupplementTable(plans: plans, seasons: seasons)
    products = Product.all(in: lists, policy: policy)
    productsOfRoom = products.ranges(ofRooms: rooms.count)
    parentsFirst = products.parentsFirst
    loadedProducts = products.loaded
    derivedPlans = products.derivedPlans
    let apart = Set(products.filter(\.standsApart).map(\.plan))
    plansStandingApart = apart.isEmpty ? [] : plans.indices.map(apart.contains)
    commonCharges = products.map(\.charges).reduce(IndexMask(charges) { _ in true }, &)
    extras = IndexMask(charges) { $0.extra != nil }
    chargeTerms = charges.map { charge in
      let cheapest = charge.amountsByRoom.min { $0.value < $1.value }
      guard let cheapest, case .amount(let usual, _, _) = charge.terms.rate, cheapest.value < usual
      else {
        return charge.terms
      }
      return charge.resolved(in: cheapest.key).terms
    }
    let differByRoom = charges.contains { !$0.amountsByRoom.isEmpty }
    chargeTermsByRoom =
      differByRoom
      ? lists.rooms.map { room in lists.charges.map { $0.resolved(in: room.code).terms } } : []
    compoundedCharges = chargeTerms.map(\.rate.bases).reduce(IndexMask(), |)
    ageThresholds = lists.ageThresholds
    hasPrivatePlans = products.contains(where: \.isPrivate)
    hasSeasonalPrices = plans.indices.contains(where: supplements.changeBySeason)
    boundsInfants = rooms.contains { $0.maxInfants != nil }
    roomMargins = RoomMargins(rooms)
    publicLocation = policy.face.publicLocation(beside: rooms)
  }

  package convenience init(
    code: Code, name: String, zone: ZoneRules, currency: Currency, policy: Policy,
    rooms: [RoomType],
    plans: [RatePlan], promotions: [Promotion], charges: [Charge], seasons: [Season] = []
  ) {
    var lists = Lists()
    lists.seasons = seasons
    lists.rooms = rooms
    lists.plans = plans
    lists.promotions = promotions
    lists.charges = charges
    self.init(code: code, name: name, zone: zone, currency: currency, policy: policy, lists: lists)
  }

  /// The lists that it was made of.
  package var lists: Lists {
    var lists = Lists()
    lists.seasons = seasons
    lists.rooms = rooms
    lists.plans = plans
    lists.promotions = promotions.all
    lists.charges = charges
    return lists
  }

  /// The same settings under another code, which is also its name.
  package func copy(as code: Code) -> Property {
    Property(
      code: code, name: code.text, zone: zone, currency: currency, policy: policy, lists: lists)
  }

  package func roomIndex(_ code: Code) -> Int? {
    rooms.indices.first { rooms[$0].code.key == code.key }
  }
  package func planIndex(_ code: Code) -> Int? {
    plans.indices.first { plans[$0].code.key == code.key }
  }
  package func chargeIndex(_ code: Code) -> Int? {
    charges.indices.first { charges[$0].code.key == code.key }
  }

  package func product(room: Int, plan: Int) -> Product? {
    products[productsOfRoom[room]].first { $0.plan == plan }
  }

  /// A product, then the one that it derives from, and so on.
  package func lineage(of product: Product) -> [Product] { products.lineage(of: product) }
}
