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
  let criteria: ResolvedCriteria
  let nights: Range<Day>
  /// The selected products, in product order.
  let products: [Product]
  var pricer: Pricer<ShortStayPrices>

  var selection: ResolvedCriteria { criteria }

  /// The products of the selected room types. Those of other plans are there because a selected one may follow them.
  private let span: Range<Int>
  /// For each product of `span`, a cell for each night and one more for the day after.
  private var cells: [Cell]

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
    cells = Array(repeating: Cell(), count: span.count * (nights.count + 1))

    // Later months come first, so that each night knows how far a stay can run from it.
    let months = nights.months
    for number in (months.lowerBound.number..<months.upperBound.number).reversed() { fill(Month(number: number)) }
    if !property.roomMargins.isEmpty { applyTurnoverAndGaps() }
    if !criteria.extras.chosen.isEmpty { applyExtras() }
  }

  @inline(__always)
  private func index(_ product: Int, _ night: Day) -> Int {
    let cellsOfProduct = nights.upperBound - nights.lowerBound &+ 1
    return (product &- span.lowerBound) &* cellsOfProduct &+ (night - nights.lowerBound)
  }

  @inline(__always)
  subscript(product: Int, night: Day) -> Cell { cells[index(product, night)] }

  /// The party's price, or 0 if there is none.
  @inline(__always)
  func price(of product: Int, on night: Day) -> Price { sum(of: product, from: night, nights: 1) }

  @inline(__always)
  func sum(of product: Int, from night: Day, nights count: Int) -> Price {
    let first = index(product, night)
    return cells[first].sumToEnd &- cells[first &+ count].sumToEnd
  }

  @inline(__always)
  func isBookable(_ product: Product, _ stay: Stay) -> Bool {
    self[product.index, stay.checkIn].lengths.contains(stay.length)
  }

  /// Takes away the stays from a day that are longer than this.
  mutating func limit(_ product: Product, from checkIn: Day, toNights longest: Int) {
    let cell = index(product.index, checkIn)
    cells[cell].lengths = cells[cell].lengths & StayLengths(through: longest)
  }

  mutating func allow(_ product: Product, _ stay: Stay) {
    let cell = index(product.index, stay.checkIn)
    cells[cell].lengths = cells[cell].lengths | StayLengths(only: stay.length)
  }
}

// Filling the cells. Every calendar and search spends most of its time here, so the loops over days are tuned.
extension Availability {
  /// The days of one month that are among `nights`, by their indices in the month.
  private struct MonthPart {
    let firstDay: Day
    let days: Range<Int>
    let rates: RateGrid
  }

  private mutating func fill(_ month: Month) {
    let property = grids.property
    let grid = grids[month]
    let first = month.firstDay
    let days = max(0, nights.lowerBound - first)..<min(month.dayCount, nights.upperBound - first)
    let part = MonthPart(firstDay: first, days: days, rates: grid.rates)
    let seasonRuns = property.hasSeasonalPrices ? property.seasonRuns(in: days, from: first) : []

    var room = -1
    var daysWithRoom = IndexMask()
    for order in span where isNeeded(property.parentsFirst[order]) {
      let product = property.products[property.parentsFirst[order]]
      guard product.fits(criteria.party) else { continue }
      if product.room != room {
        room = product.room
        daysWithRoom = IndexMask()
        for day in days where first + day < clock.lastDay && grid.rooms.free(room: room, day: day) >= criteria.rooms {
          daysWithRoom.insert(day)
        }
      }
      if product.hasSeasonalPrices {
        for run in seasonRuns.reversed() { fillPrices(of: product, on: run.days, in: part, season: run.season) }
      } else {
        fillPrices(of: product, on: days, in: part, season: nil)
      }
      fillLengths(of: product, in: part, daysWithRoom: daysWithRoom)
    }
  }

  /// Whether a product is the one selected, or one that it derives from. Of several, it is not worth finding out.
  @inline(__always)
  private func isNeeded(_ product: Int) -> Bool {
    guard products.count == 1 else { return true }
    var ancestor: Int? = products[0].index
    while let index = ancestor, index != product { ancestor = grids.property.products[index].parent }
    return ancestor != nil
  }

  @inline(__always)
  private mutating func fillPrices(of product: Product, on days: Range<Int>, in part: MonthPart, season: Int?) {
    let property = grids.property
    let party = criteria.party
    let rate = PartyRate(product, of: property, for: party, season: season)
    let own = index(product.index, part.firstDay)
    let parent = product.parent.map { index($0, part.firstDay) }
    let loaded = part.rates
    var cells = cells.mutableSpan
    var sum = cells[own &+ days.upperBound].sumToEnd
    if let parent {
      for day in days.reversed() {
        let parentPrice = cells[parent &+ day].sumToEnd &- cells[parent &+ day &+ 1].sumToEnd
        sum &+= rate.night(fromParent: parentPrice)
        cells[own &+ day].sumToEnd = sum
      }
      return
    }
    let slot = loaded.slots[product.index]
    for day in days.reversed() {
      sum &+= rate.night(in: loaded, slot: slot, day: day, for: party, at: property)
      cells[own &+ day].sumToEnd = sum
    }
  }

  @inline(__always)
  private mutating func fillLengths(of product: Product, in part: MonthPart, daysWithRoom: IndexMask) {
    let first = part.firstDay
    let days = part.days
    let own = index(product.index, first)
    let row = Int(part.rates.slots[product.index].row)
    let rowCount = part.rates.rowCount
    let restrictions = part.rates.lengths
    let clock = clock
    @inline(__always) func canArrive(_ day: Int) -> Bool {
      first + day >= clock.firstDay && product.conditions.allows(advance: clock.advance(of: first + day))
    }
    // The days that allow an arrival form one run. If the first and the last day are in it, so are all the others.
    let canAlwaysArrive = canArrive(days.lowerBound) && canArrive(days.upperBound - 1)

    var cells = cells.mutableSpan
    var laterSum = cells[own &+ days.upperBound].sumToEnd
    var run = cells[own &+ days.upperBound].run
    for day in days.reversed() {
      let sum = cells[own &+ day].sumToEnd
      let restricted = restrictions[day &* rowCount &+ row]
      let isOnSale = sum != laterSum && restricted & RateGrid.stopSellBit == 0
      run = isOnSale && daysWithRoom.contains(day) ? min(UInt8(Stay.maxNights), run &+ 1) : 0
      let upToRun = 2 &<< UInt32(run) &- 1 as UInt32
      let lengths = StayLengths(bits: restricted & upToRun) & product.lengths
      cells[own &+ day] = Cell(
        lengths: canAlwaysArrive || canArrive(day) ? lengths : .none, isOnSale: isOnSale, run: run, sumToEnd: sum)
      laterSum = sum
    }
  }
}

extension Property {
  /// Some days, counted from `first`, in runs that each lie in one season or in none.
  fileprivate func seasonRuns(in days: Range<Int>, from first: Day) -> [(days: Range<Int>, season: Int?)] {
    var runs: [(days: Range<Int>, season: Int?)] = []
    for day in days {
      let season = season(of: first + day)
      if let last = runs.last, last.season == season {
        runs[runs.count - 1].days = last.days.lowerBound..<day + 1
      } else {
        runs.append((day..<day + 1, season))
      }
    }
    return runs
  }
}
