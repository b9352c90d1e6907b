/// The grids as one party sees them at one time, over a run of nights.
struct Availability {
  /// One product on one night.
  struct Cell {
    /// For this party; 0 if there is none.
    var price: Price = 0
    /// The stays that can be booked from this day and that end within `nights`.
    var lengths = StayLengths.none
    /// The party fits, and the night is priced and not stop-sold.
    var isOnSale = false
    /// How many nights in a row, from this one, are on sale with enough rooms free.
    fileprivate var run: UInt8 = 0
  }

  let grids: Grids
  let clock: PropertyClock
  let selection: Selection
  let nights: Range<Day>
  /// The selected products, in product order.
  let products: [Product]
  var pricer: Pricer

  private let width: Int
  /// Night by night, a cell for each of the property's products, and one row more for the day after.
  private var cells: [Cell]

  init(_ grids: Grids, nights: Range<Day>, for selection: Selection, clock: PropertyClock) {
    let property = grids.property
    self.grids = grids
    self.clock = clock
    self.selection = selection
    self.nights = nights
    let all = property.products
    products = selection.room == nil && selection.plan == nil ? all : all.filter(selection.includes)
    pricer = Pricer(property, party: selection.party, today: clock.today, promoCode: selection.promoCode)
    width = all.count
    cells = Array(repeating: Cell(), count: (nights.count + 1) * width)

    // A parent is priced even where it is not selected, since its children follow it.
    var rates: [PartyRate] = []
    rates.reserveCapacity(selection.room == nil ? width : property.plans.count)
    for index in property.parentsFirst where selection.room == nil || selection.room == all[index].room {
      rates.append(PartyRate(all[index], of: property, for: selection.party))
    }
    for month in nights.months.reversed() {
      fill(month.days.clamped(to: nights), from: grids[month], rates: rates)
    }
  }

  @inline(__always)
  subscript(product: Int, night: Day) -> Cell { cells[(night - nights.lowerBound) &* width &+ product] }

  /// Works backwards, so that each night knows how far a stay can run from it.
  private mutating func fill(_ days: Range<Day>, from grid: MonthGrid, rates: [PartyRate]) {
    let firstOfMonth = days.lowerBound.month.firstDay
    let (loaded, rooms, width, wanted) = (grid.rates, grid.rooms, width, selection.rooms)
    let (nights, clock) = (nights, clock)
    var cells = self.cells.mutableSpan
    for night in days.reversed() {
      let (day, row) = (night - firstOfMonth, (night - nights.lowerBound) * width)
      let byClock = night < clock.firstDay ? .none : StayLengths(through: clock.lastDay - night)
      let advance = clock.advance(of: night)
      for rate in rates where rate.fits {
        let product = rate.product
        let slot = loaded.slots[product.index]
        var cell = Cell()
        if let parent = product.parent {
          cell.price = rate.night(fromParent: cells[row &+ parent].price)
        } else {
          cell.price = rate.night(from: loaded.loadedPrice(in: slot, day: day, guests: rate.payingAdults))
        }
        let restricted = loaded.lengths[day &* loaded.rowCount &+ Int(slot.row)]
        cell.isOnSale = cell.price > 0 && restricted & 1 == 0
        if cell.isOnSale, rooms.free(room: product.room, day: day) >= wanted {
          cell.run = min(UInt8(Stay.mostNights), cells[row &+ width &+ product.index].run &+ 1)
          if product.conditions.allows(advance: advance) {
            cell.lengths = StayLengths(bits: restricted & (2 &<< UInt32(cell.run) &- 1)) & product.lengths & byClock
          }
        }
        cells[row &+ product.index] = cell
      }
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
    for night in 0..<stay.length { pricer.nights[night] = self[product.index, stay.checkIn + night].price }
  }

  /// The bookable product with the lowest total, the first on a tie.
  mutating func cheapest(for stay: Stay) -> PricedStay? {
    cheapest(from: stay.checkIn, among: StayLengths(from: stay.length, through: stay.length))
  }

  /// Of each product's shortest stay among these lengths, the one with the lowest total per night, then the shortest.
  mutating func cheapest(from checkIn: Day, among lengths: StayLengths) -> PricedStay? {
    var best: PricedStay?
    for product in products {
      guard let length = (self[product.index, checkIn].lengths & lengths).shortest else { continue }
      let stay = Stay(checkIn: checkIn, length: length)
      let total = total(of: product, stay)
      if let best {
        let (ours, theirs) = (total &* Money(best.stay.length), best.total &* Money(length))
        guard ours < theirs || ours == theirs && length < best.stay.length else { continue }
      }
      best = PricedStay(stay: stay, product: product.index, total: total)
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
}
