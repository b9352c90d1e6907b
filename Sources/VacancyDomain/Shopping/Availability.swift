/// The grids as one party sees them at one time, over a run of nights.
struct Availability {
  /// One product on one night.
  struct Cell {
    /// No stay has 0 nights, so the lowest bit is free to say whether the night is on sale.
    fileprivate var bits: UInt32 = 0

    /// The stays that can be booked from this day and that end within `nights`.
    @inline(__always)
    var lengths: StayLengths {
      get { StayLengths(bits: bits) }
      set { bits = newValue.bits | bits & 1 }
    }

    /// The party fits, and the night is priced and not stop-sold.
    @inline(__always)
    var isOnSale: Bool { bits & 1 != 0 }
  }

  /// What the loops over the selected products read of each.
  struct Listing {
    let product: Int
    let room: Int
    /// Where its cells start.
    let firstCell: Int
    /// Where its running sums start in `prices`, and how its own prices follow from them.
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
  private(set) var listings: [Listing] = []
  let prices: PartyPrices
  var pricer: Pricer<ShortStayPrices>
  var totalFloors = TotalFloors()

  /// The products of the selected room types. Those of other plans are there because a selected one may follow them.
  private let span: Range<Int>
  /// For each of those, where its cells start. Products that can be booked for just the same stays share them.
  private var firstCells: [Int]
  /// Runs of a cell for each night. The first run is closed throughout, for the products that the party does not fit.
  private var cells: [Cell] = []

  /// Takes grids that hold `Property.daysRead(around: nights)`.
  init(_ grids: Grids, nights: Range<Day>, for criteria: ResolvedCriteria, clock: PropertyClock) {
    let property = grids.property
    self.grids = grids
    self.clock = clock
    self.criteria = criteria
    self.nights = nights
    span = criteria.room.map { property.productsOfRoom[$0] } ?? property.products.indices
    products = criteria.includesEveryProduct ? property.products : property.products[span].filter(criteria.includes)
    pricer = Pricer(
      property, party: criteria.party, promotions: .onOffer(today: clock.today, promoCode: criteria.promoCode),
      extras: criteria.extras, nights: ShortStayPrices())
    let stretches = grids.stretches(of: nights)
    prices = PartyPrices(stretches, nightCount: nights.count, of: span, for: criteria.party, at: property)
    firstCells = Array(repeating: 0, count: span.count)

    fillCells(over: stretches)
    listProducts()
    if !property.roomMargins.isEmpty { applyTurnoverAndGaps() }
    if !criteria.extras.chosen.isEmpty { applyExtras() }
  }

  @inline(__always)
  private func index(_ product: Int, _ night: Day) -> Int {
    firstCells[product &- span.lowerBound] &+ (night - nights.lowerBound)
  }

  @inline(__always)
  subscript(product: Int, night: Day) -> Cell { cells[index(product, night)] }

  /// The night is counted from the first of `nights`.
  @inline(__always)
  func cell(of listing: Listing, night: Int) -> Cell { cells[listing.firstCell &+ night] }

  /// The party's price, or 0 if there is none.
  func price(of product: Int, on night: Day) -> Price { prices.price(of: product, night: night - nights.lowerBound) }

  @inline(__always)
  func isBookable(_ product: Product, _ stay: Stay) -> Bool {
    self[product.index, stay.checkIn].lengths.contains(stay.length)
  }

  /// Takes away the stays from a day that are longer than this. It must be done alike to all products of a room type.
  mutating func limit(_ product: Product, from checkIn: Day, toNights longest: Int) {
    let cell = index(product.index, checkIn)
    cells[cell].lengths = cells[cell].lengths & StayLengths(through: longest)
  }

  /// Takes a product of a room type that has `gap_min_nights`, whose cells are its own.
  mutating func allow(_ product: Product, _ stay: Stay) {
    let cell = index(product.index, stay.checkIn)
    cells[cell].lengths = cells[cell].lengths | StayLengths(only: stay.length)
  }
}

// Filling the cells. Every calendar and quote comes through here, so the loop over days is tuned.
extension Availability {
  private mutating func fillCells(over stretches: [Stretch]) {
    let property = grids.property
    cells.reserveCapacity((1 + min(span.count, property.loadedProducts.count)) * nights.count)
    cells.append(contentsOf: repeatElement(Cell(), count: nights.count))
    for order in span {
      let product = property.products[property.parentsFirst[order]]
      guard product.fits(criteria.party) else { continue }
      if let parent = product.parent, hasStays(product, ofParent: property.products[parent], over: stretches) {
        firstCells[product.index - span.lowerBound] = firstCells[parent - span.lowerBound]
      } else {
        addCells(of: product, over: stretches)
      }
    }
  }

  /// Whether a derived product can be booked for just the stays that its parent can.
  @inline(__always)
  private func hasStays(_ product: Product, ofParent parent: Product, over stretches: [Stretch]) -> Bool {
    guard prices.followsParent(product.index), product.conditions == parent.conditions, product.gapMinNights == nil
    else { return false }
    return stretches.allSatisfy { $0.rates.slots[product.index].row == $0.rates.slots[parent.index].row }
  }

  /// Goes from the last night to the first, so that each night knows which stays can go on from the next.
  @inline(__always)
  private mutating func addCells(of product: Product, over stretches: [Stretch]) {
    let firstCell = cells.count
    firstCells[product.index - span.lowerBound] = firstCell
    cells.append(contentsOf: repeatElement(Cell(), count: nights.count))
    let firstSum = prices.start(of: product.index)
    let roomsWanted = criteria.rooms
    var night = nights.count
    // Bit n is set if the n nights from the one at hand are open, and a guest may leave after them.
    var openStays: UInt32 = 0
    for stretch in stretches.reversed() {
      let row = Int(stretch.rates.slots[product.index].row)
      let closures = stretch.rates.closures[row]
      let arrivals = DayMask(bits: arrivalDays(of: product, in: stretch).bits & ~closures.toArrival.bits)
      let daysInHorizon = clock.lastDay - stretch.firstOfMonth
      let prices = prices
      var cells = cells.mutableSpan
      for day in stretch.days.reversed() {
        night &-= 1
        let isPriced = prices.sum(at: firstSum, night: night, count: 1) != 0
        let onSale = (isPriced ? 1 : 0) & ~closures.stopSell.bit(day)
        let free = day < daysInHorizon ? stretch.rooms.free(room: product.room, day: day) : 0
        let isOpen = onSale & (free >= roomsWanted ? 1 : 0)
        let mayLeave = closures.toDeparture.bit(day &+ 1) ^ 1
        openStays = (openStays | mayLeave) &<< 1 &* isOpen
        let allowed = stretch.rates.lengthRule(row: row, day: day).allowed.bits & product.lengths.bits
        cells[firstCell &+ night].bits = (openStays & allowed) &* arrivals.bit(day) | onSale
      }
    }
  }

  /// The days of a stretch that are neither past nor outside a product's booking window.
  @inline(__always)
  private func arrivalDays(of product: Product, in stretch: Stretch) -> DayMask {
    @inline(__always) func canArrive(_ day: Int) -> Bool {
      let checkIn = stretch.firstOfMonth + day
      return checkIn >= clock.firstDay && product.conditions.allows(advance: clock.advance(of: checkIn))
    }
    // Such days form one run. If the first and the last are in it, so are all the others.
    if canArrive(stretch.days.lowerBound), canArrive(stretch.days.upperBound - 1) { return DayMask(bits: .max) }
    var days = DayMask()
    for day in stretch.days where canArrive(day) { days.insert(day) }
    return days
  }

  private mutating func listProducts() {
    listings = products.map { product in
      Listing(
        product: product.index, room: product.room, firstCell: firstCells[product.index - span.lowerBound],
        firstSum: prices.start(of: product.index), floor: prices.floor(of: product.index))
    }
  }
}
