/// The grids as one party sees them at one time, over a run of nights.
struct Availability {
  /// One product on one night.
  struct Cell {
    /// The stays that can be booked from this day and that end within `nights`.
    var lengths = StayLengths.none
    /// The party fits, and the night is priced and not stop-sold.
    var isOnSale = false
    /// How many nights in a row, from this one, are on sale with enough rooms free.
    fileprivate var run: UInt8 = 0
    /// The party's prices from this night to the last, so that any stay's sum is one subtraction.
    fileprivate var sumToEnd: Price = 0
  }

  let grids: Grids
  let clock: PropertyClock
  let selection: ResolvedCriteria
  let nights: Range<Day>
  /// The selected products, in product order.
  let products: [Product]
  var pricer: Pricer

  /// The products of the selected room types. Those of other plans are there because a selected one may follow them.
  private let span: Range<Int>
  /// For each product of `span`, a cell for each night and one more for the day after.
  private var cells: [Cell]

  init(_ grids: Grids, nights: Range<Day>, for selection: ResolvedCriteria, clock: PropertyClock) {
    let property = grids.property
    self.grids = grids
    self.clock = clock
    self.selection = selection
    self.nights = nights
    span = selection.room.map { property.productsOfRoom[$0] } ?? property.products.indices
    let isEverything = selection.room == nil && selection.plan == nil
    products = isEverything ? property.products : property.products[span].filter(selection.includes)
    pricer = Pricer(property, party: selection.party, today: clock.today, promoCode: selection.promoCode)
    cells = Array(repeating: Cell(), count: span.count * (nights.count + 1))
    let months = nights.months
    for number in (months.lowerBound.number..<months.upperBound.number).reversed() { fill(Month(number: number)) }
  }

  @inline(__always)
  private func index(_ product: Int, _ night: Day) -> Int {
    (product &- span.lowerBound) &* (nights.upperBound - nights.lowerBound &+ 1) &+ (night - nights.lowerBound)
  }

  @inline(__always)
  subscript(product: Int, night: Day) -> Cell { cells[index(product, night)] }

  /// The party's price, or 0 if there is none.
  @inline(__always)
  func price(of product: Int, on night: Day) -> Price { sum(of: product, from: night, nights: 1) }

  @inline(__always)
  private func sum(of product: Int, from night: Day, nights count: Int) -> Price {
    let first = index(product, night)
    return cells[first].sumToEnd &- cells[first &+ count].sumToEnd
  }

  /// Whether a product is the one selected, or one that it derives from. Of several, it is not worth finding out.
  @inline(__always)
  private func isNeeded(_ product: Int) -> Bool {
    guard products.count == 1 else { return true }
    var ancestor: Int? = products[0].index
    while let index = ancestor, index != product { ancestor = grids.property.products[index].parent }
    return ancestor != nil
  }

  /// Works backwards, so that each night knows how far a stay can run from it. Later months must be filled first.
  private mutating func fill(_ month: Month) {
    let (property, grid, party, first) = (grids.property, grids[month], selection.party, month.firstDay)
    let days = max(0, nights.lowerBound - first)..<min(month.dayCount, nights.upperBound - first)
    var (room, nightsWithRoom) = (-1, IndexMask())
    for order in span where isNeeded(property.parentsFirst[order]) {
      let product = property.products[property.parentsFirst[order]]
      guard product.fits(party) else { continue }
      let rate = PartyRate(product, of: property, for: party)
      if product.room != room {
        (room, nightsWithRoom) = (product.room, IndexMask())
        for day in days where first + day < clock.lastDay && grid.rooms.free(room: room, day: day) >= selection.rooms {
          nightsWithRoom.insert(day)
        }
      }
      fillPrices(of: product, at: rate, on: days, from: first, grid.rates)
      fillLengths(of: product, on: days, from: first, grid.rates, nightsWithRoom)
    }
  }

  @inline(__always)
  private mutating func fillPrices(
    of product: Product, at rate: PartyRate, on days: Range<Int>, from first: Day, _ loaded: RateGrid
  ) {
    let (own, parent) = (index(product.index, first), product.parent.map { index($0, first) })
    var cells = cells.mutableSpan
    var sum = cells[own &+ days.upperBound].sumToEnd
    if let parent {
      for day in days.reversed() {
        sum &+= rate.night(fromParent: cells[parent &+ day].sumToEnd &- cells[parent &+ day &+ 1].sumToEnd)
        cells[own &+ day].sumToEnd = sum
      }
    } else {
      let slot = loaded.slots[product.index]
      for day in days.reversed() {
        sum &+= rate.night(from: loaded.loadedPrice(in: slot, day: day, guests: rate.payingAdults))
        cells[own &+ day].sumToEnd = sum
      }
    }
  }

  @inline(__always)
  private mutating func fillLengths(
    of product: Product, on days: Range<Int>, from first: Day, _ loaded: RateGrid, _ nightsWithRoom: IndexMask
  ) {
    let (own, row, rowCount) = (index(product.index, first), Int(loaded.slots[product.index].row), loaded.rowCount)
    let (clock, restrictions) = (clock, loaded.lengths)
    @inline(__always) func canArrive(_ day: Int) -> Bool {
      first + day >= clock.firstDay && product.conditions.allows(advance: clock.advance(of: first + day))
    }
    // The days that allow an arrival are one run, so its ends vouch for those between.
    let canAlwaysArrive = canArrive(days.lowerBound) && canArrive(days.upperBound - 1)
    var cells = cells.mutableSpan
    var (later, run) = (cells[own &+ days.upperBound].sumToEnd, cells[own &+ days.upperBound].run)
    for day in days.reversed() {
      let (sum, restricted) = (cells[own &+ day].sumToEnd, restrictions[day &* rowCount &+ row])
      let isOnSale = sum != later && restricted & 1 == 0
      run = isOnSale && nightsWithRoom.contains(day) ? min(UInt8(Stay.maxNights), run &+ 1) : 0
      let lengths = StayLengths(bits: restricted & (2 &<< UInt32(run) &- 1)) & product.lengths
      cells[own &+ day] = Cell(
        lengths: canAlwaysArrive || canArrive(day) ? lengths : .none, isOnSale: isOnSale, run: run, sumToEnd: sum)
      later = sum
    }
  }

  @inline(__always)
  func isBookable(_ product: Product, _ stay: Stay) -> Bool {
    self[product.index, stay.checkIn].lengths.contains(stay.length)
  }

  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay) -> Money {
    var ledger = NoLedger()
    loadPrices(of: product, stay)
    return pricer.total(of: product, stay, ledger: &ledger)
  }

  mutating func bill(of product: Product, _ stay: Stay) -> Bill {
    loadPrices(of: product, stay)
    return pricer.bill(of: product, stay, cancellation: grids.property.cancellationTerms(of: product))
  }

  @inline(__always)
  private mutating func loadPrices(of product: Product, _ stay: Stay) {
    for night in 0..<stay.length { pricer.nights[night] = price(of: product.index, on: stay.checkIn + night) }
  }

  /// The bookable product with the lowest total, the first on a tie, unless that is above `ceiling`.
  mutating func cheapest(for stay: Stay, upTo ceiling: Money? = nil) -> PricedStay? {
    let rival = ceiling.map { PricedStay(stay: stay, product: .max, total: $0) }
    let best = cheapest(from: stay.checkIn, among: StayLengths(from: stay.length, through: stay.length), beating: rival)
    return best == rival ? nil : best
  }

  /// Of each product's shortest stay among these lengths, the one with the lowest total per night, then the shortest.
  mutating func cheapest(from checkIn: Day, among lengths: StayLengths, beating rival: PricedStay? = nil) -> PricedStay?
  {
    var best = rival
    for order in products.indices {
      let index = products[order].index
      guard let length = (self[index, checkIn].lengths & lengths).shortest else { continue }
      let stay = Stay(checkIn: checkIn, length: length)
      // Most products are so much dearer than the best that their promotions and charges need not be worked out.
      if let best {
        let least = pricer.leastDiscounted(sum(of: index, from: checkIn, nights: length), nights: length)
        guard PricedStay(stay: stay, product: index, total: Money(least)).isBetter(than: best) else { continue }
        let charged = Money(least) &+ pricer.leastCharges(products[order].charges, on: stay, worth: least)
        guard PricedStay(stay: stay, product: index, total: charged).isBetter(than: best) else { continue }
      }
      let priced = PricedStay(stay: stay, product: index, total: total(of: products[order], stay))
      if best.map(priced.isBetter) ?? true { best = priced }
    }
    return best
  }
}

/// A stay that can be booked, with one product's total.
package struct PricedStay: Hashable, Sendable {
  package let stay: Stay
  /// A place in the property's products.
  package let product: Int
  package let total: Money

  package var nightly: Money { total.dividedRounding(by: stay.length) }

  /// By total per night, then length, then product order.
  @inline(__always)
  fileprivate func isBetter(than other: PricedStay) -> Bool {
    let (ours, theirs) = (total &* Money(other.stay.length), other.total &* Money(stay.length))
    return ours < theirs || ours == theirs && (stay.length, product) < (other.stay.length, other.product)
  }
}
