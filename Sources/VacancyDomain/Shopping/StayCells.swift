/// For each of some products and each of a run of nights, the stays that the dated rules, the
/// prices and the rooms free allow from it. Every calendar and quote comes through here, so the
/// loop over days is tuned.
struct StayCells {
  /// One product on one night.
  struct Cell {
    /// No stay has 0 nights, so the lowest bit is free to say whether the night is on sale.
    fileprivate var bits: UInt32 = 0

    /// The stays that can be booked from this day and that end within the run.
    @inline(__always)
    var lengths: StayLengths {
      get { StayLengths(bits: bits) }
      set { bits = newValue.bits | bits & 1 }
    }

    /// The party fits, and the night is priced and not stop-sold.
    @inline(__always)
    var isOnSale: Bool { bits & 1 != 0 }
  }

  /// A row of cells that is being filled, from its last night to its first.
  private struct Row {
    let product: Int
    let firstCell: Int
    let firstSum: Int
    /// Bit n is set if the n nights from the one last filled are open, and a guest may leave after
    /// them.
    var openStays: UInt32 = 0
  }

  /// What bounds a row's stays in one stretch, besides its prices and dated restrictions.
  private struct RowLimits {
    let daysWithRoom: DayMask
    /// The days that are neither past nor outside the plan's booking window.
    let arrivals: DayMask
    /// The lengths that the plan allows.
    let lengths: StayLengths
  }

  private let span: Range<Int>
  /// For each product of `span`, where its row starts. Products that can be booked for just the
  /// same stays share one.
  private var starts: [Int]
  /// Rows of a cell for each night. The first is closed throughout, for the products that have no
  /// prices for the party.
  var cells: [Cell] = []

  init(
    _ stretches: [Stretch], nightCount: Int, of span: Range<Int>, prices: PartyPrices,
    roomsWanted: Int, holders: [Int], at property: Property, clock: PropertyClock
  ) {
    self.span = span
    starts = Array(repeating: 0, count: span.count)
    var rows = layOutRows(
      over: stretches, nightCount: nightCount, prices: prices, holders: holders, at: property)
    cells = Array(repeating: Cell(), count: (rows.count + 1) * nightCount)

    var firstNight = nightCount
    for stretch in stretches.reversed() {
      firstNight -= stretch.days.count
      let rooms = RoomsOnSale(stretch.rooms, at: property, on: clock.today)
      let nights = stretch.nights(within: clock)
      // A room type's products come together, so its rooms free are read once.
      var room = -1
      var daysWithRoom = DayMask()
      for index in rows.indices {
        let product = rows[index].product
        if property.products[product].room != room {
          room = property.products[product].room
          daysWithRoom = rooms.days(among: nights, withAtLeast: roomsWanted, of: room)
        }
        var ownDays = daysWithRoom
        if rooms.hasAllotments {
          ownDays = rooms.days(
            among: nights, withAtLeast: roomsWanted, for: product, otherwise: daysWithRoom)
        }
        let conditions = property.products[product].conditions
        let limits = RowLimits(
          daysWithRoom: ownDays,
          arrivals: stretch.arrivalDays(within: conditions, clock: clock),
          lengths: property.products[product].lengths)
        fill(&rows[index], over: stretch, from: firstNight, sums: prices.sums, within: limits)
      }
    }
  }

  /// Gives each priced product a row, or its parent's. Returns the rows that must be filled. The
  /// holders of allotments have rooms of their own, and so share no row.
  @inline(__always)
  private mutating func layOutRows(
    over stretches: [Stretch], nightCount: Int, prices: PartyPrices, holders: [Int],
    at property: Property
  ) -> [Row] {
    var rows: [Row] = []
    rows.reserveCapacity(span.count)
    for order in span {
      let product = property.parentsFirst[order]
      let firstSum = prices.start(of: product)
      guard firstSum > 0 else { continue }
      if let parent = property.products[product].parent,
        !holders.contains(product), !holders.contains(parent),
        Self.hasStays(product, ofParent: parent, over: stretches, prices: prices, at: property)
      {
        starts[product - span.lowerBound] = start(of: parent)
      } else {
        let firstCell = (rows.count + 1) * nightCount
        starts[product - span.lowerBound] = firstCell
        rows.append(Row(product: product, firstCell: firstCell, firstSum: firstSum))
      }
    }
    return rows
  }

  @inline(__always)
  func start(of product: Int) -> Int { starts[product &- span.lowerBound] }

  /// Whether a derived product can be booked for just the stays that its parent can.
  @inline(__always)
  private static func hasStays(
    _ product: Int, ofParent parent: Int, over stretches: [Stretch], prices: PartyPrices,
    at property: Property
  ) -> Bool {
    guard property.products[product].hasRulesOfParent,
      prices.followsParent(plan: property.products[product].plan)
    else { return false }
    return stretches.indices.allSatisfy { index in
      let ownRules = stretches[index].rates.slots[product].row
      let parentRules = stretches[index].rates.slots[parent].row
      return ownRules == parentRules
    }
  }

  /// Works out a row's cells in one stretch, from its last day to its first.
  ///
  /// A stay of n nights from a day is open if that night is, and either the guest may leave after
  /// it (n = 1) or a stay of n - 1 nights from the next day is open. With bit n for n nights, one
  /// shift thus turns the next day's stays into this day's. Which nights are closed is a matter of
  /// chance to a processor, so this multiplies by 0 or 1 where it would otherwise branch.
  @inline(__always)
  private mutating func fill(
    _ row: inout Row, over stretch: Stretch, from firstNight: Int, sums: [Price],
    within limits: RowLimits
  ) {
    let ruleRow = Int(stretch.rates.slots[row.product].row)
    let closures = stretch.rates.closures[ruleRow]
    let mayArrive = DayMask(bits: limits.arrivals.bits & ~closures.toArrival.bits)
    let mayLeaveAfter = DayMask(bits: ~closures.toDeparture.bits >> 1)
    let notStopSold = DayMask(bits: ~closures.stopSell.bits)
    // These two are where the 1st of the month would lie.
    let firstCell = row.firstCell &+ firstNight &- stretch.days.lowerBound
    let firstSum = row.firstSum &+ firstNight &- stretch.days.lowerBound

    var cells = cells.mutableSpan
    var cell = row.firstCell &+ firstNight
    stretch.rates.forEachAllowedLengths(row: ruleRow, days: stretch.days) { allowed in
      cells[cell].bits = allowed.bits & limits.lengths.bits
      cell &+= 1
    }
    let sums = sums.span
    var openStays = row.openStays
    var laterSum = sums[firstSum &+ stretch.days.upperBound]
    var day = stretch.days.upperBound
    while day > stretch.days.lowerBound {
      day &-= 1
      let sum = sums[firstSum &+ day]
      // The running sum stands still only over a night without a price.
      let isPriced: UInt32 = sum != laterSum ? 1 : 0
      let isOnSale = isPriced & notStopSold.bit(day)
      let isOpen = isOnSale & limits.daysWithRoom.bit(day)

      // Bit 0 stands for leaving the next morning, which the shift makes a stay of one night.
      let staysFromNextDay = openStays | mayLeaveAfter.bit(day)
      openStays = (staysFromNextDay &<< 1) &* isOpen

      let allowedLengths = cells[firstCell &+ day].bits
      let bookable = (allowedLengths & openStays) &* mayArrive.bit(day)
      cells[firstCell &+ day].bits = bookable | isOnSale
      laterSum = sum
    }
    row.openStays = openStays
  }
}

extension Stretch {
  /// Its nights before the horizon.
  @inline(__always)
  fileprivate func nights(within clock: PropertyClock) -> Range<Int> {
    let horizon = clock.lastDay - firstOfMonth
    return days.lowerBound..<max(days.lowerBound, min(days.upperBound, horizon))
  }

  /// Its days that are neither past nor outside a plan's booking window.
  @inline(__always)
  fileprivate func arrivalDays(within conditions: StayConditions, clock: PropertyClock) -> DayMask {
    @inline(__always) func canArrive(_ day: Int) -> Bool {
      let checkIn = firstOfMonth + day
      return checkIn >= clock.firstDay && conditions.allows(advance: clock.advance(of: checkIn))
    }
    // Such days form one run. If the first and the last are in it, so are all the others.
    if canArrive(days.lowerBound), canArrive(days.upperBound - 1) { return DayMask(bits: .max) }
    var arrivals = DayMask()
    for day in days where canArrive(day) { arrivals.insert(day) }
    return arrivals
  }
}
