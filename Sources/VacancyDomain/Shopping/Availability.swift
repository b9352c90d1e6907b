/// The grids as one party sees them at one time, over a run of nights.
struct Availability {
  /// What the loops over the selected products read of each.
  struct Listing {
    let room: Int
    let plan: Int
    /// Where its row starts in `stays`.
    let firstCell: Int
    /// Where its row of sums starts in `prices`, and how its own prices follow from those.
    let firstSum: Int
    let floor: LinearFloor
  }

  let grids: Grids
  let clock: PropertyClock
  let criteria: ResolvedCriteria
  let nights: Range<Day>
  /// The selected products, in product order.
  let products: [Product]
  /// One for each of `products`.
  let listings: [Listing]
  /// The indices of the selected products that have an allotment on or around these nights.
  let holders: [Int]
  let prices: PartyPrices
  private(set) var stays: StayCells
  var pricer: Pricer<ShortStayPrices>
  var totalFloors = TotalFloors()
  var shortcuts = Shortcuts()

  /// Takes grids that hold `Property.daysRead(around: nights)`.
  init(_ grids: Grids, nights: Range<Day>, for criteria: ResolvedCriteria, clock: PropertyClock) {
    let property = grids.property
    // The span has every plan of the selected room types, since a selected plan may follow any
    // other.
    let span = criteria.room.map { property.productsOfRoom[$0] } ?? property.products.indices
    let products: [Product]
    if criteria.includesEveryProduct {
      products = property.products
    } else {
      products = property.products[span].filter(criteria.includes)
    }

    let stretches = grids.stretches(of: nights)
    let prices = PartyPrices(
      stretches, nightCount: nights.count, of: span, for: criteria.party, at: property)
    // Seasons change prices and no rule, so the cells need cuts only between months.
    let months =
      property.hasSeasonalPrices ? grids.stretches(of: nights, bySeason: false) : stretches
    let everyHolder = grids.holders(on: property.daysRead(around: nights))
    let stays = StayCells(
      months, nightCount: nights.count, of: span, prices: prices,
      roomsWanted: criteria.rooms, holders: everyHolder, at: property, clock: clock)

    holders =
      everyHolder.isEmpty ? [] : everyHolder.filter { criteria.includes(property.products[$0]) }
    listings = products.map { product in
      Listing(
        room: product.room, plan: product.plan, firstCell: stays.start(of: product.index),
        firstSum: prices.start(of: product.index), floor: prices.floor(ofPlan: product.plan))
    }
    pricer = Pricer(
      property, party: criteria.party, today: clock.today, promoCode: criteria.promoCode,
      extras: criteria.extras, nights: ShortStayPrices())
    self.grids = grids
    self.clock = clock
    self.criteria = criteria
    self.nights = nights
    self.products = products
    self.prices = prices
    self.stays = stays

    if !property.roomMargins.isEmpty { applyTurnoverAndGaps() }
    if !criteria.extras.chosen.isEmpty { applyExtras() }
  }

  /// The runs of `products` that sell the same rooms. Each is a room type's products, unless some
  /// hold an allotment: those stand alone.
  var productsByStock: [Range<Int>] {
    var ranges: [Range<Int>] = []
    var start = 0
    for index in listings.indices {
      let next = index + 1
      let endsRoomType = next == listings.count || listings[next].room != listings[index].room
      guard endsRoomType || isHolder(index) || isHolder(next) else { continue }
      ranges.append(start..<next)
      start = next
    }
    return ranges
  }

  /// Takes an index into `products`.
  @inline(__always)
  private func isHolder(_ candidate: Int) -> Bool {
    !holders.isEmpty && holders.contains(products[candidate].index)
  }

  @inline(__always)
  private func index(_ product: Int, _ night: Day) -> Int {
    stays.start(of: product) &+ (night - nights.lowerBound)
  }

  @inline(__always)
  subscript(product: Int, night: Day) -> StayCells.Cell { stays.cells[index(product, night)] }

  /// The night is counted from the first of `nights`.
  @inline(__always)
  func cell(of listing: Listing, night: Int) -> StayCells.Cell {
    stays.cells[listing.firstCell &+ night]
  }

  /// The party's price, or 0 if there is none.
  func price(of product: Int, on night: Day) -> Price {
    let plan = grids.property.products[product].plan
    let row = prices.start(of: product)
    return prices.price(plan: plan, start: row, night: night - nights.lowerBound)
  }

  @inline(__always)
  func isBookable(_ product: Product, _ stay: Stay) -> Bool {
    self[product.index, stay.checkIn].lengths.contains(stay.length)
  }

  /// Takes away the stays from a day that are longer than this. It must be done alike to all
  /// products that sell the same rooms.
  mutating func limit(_ product: Product, from checkIn: Day, toNights longest: Int) {
    let cell = index(product.index, checkIn)
    stays.cells[cell].lengths = stays.cells[cell].lengths & StayLengths(through: longest)
  }

  /// Takes a priced product of a room type that has `gap_min_nights`, whose cells are its own.
  mutating func allow(_ product: Product, _ stay: Stay) {
    let cell = index(product.index, stay.checkIn)
    stays.cells[cell].lengths = stays.cells[cell].lengths | StayLengths(only: stay.length)
  }
}
