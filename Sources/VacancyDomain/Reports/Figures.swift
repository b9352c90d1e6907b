extension OccupancyReport {
  /// The sums of one row. Counts are of room-nights, unless they are of guests.
  package struct Figures: Hashable, Sendable {
    package var capacity = 0
    package var sold = 0
    package var blocked = 0
    /// What is left of allotments that have not been released.
    package var allotted = 0
    package var cancelled = 0
    package var guestNights = 0
    package var guestArrivals = 0
    package var revenue: Money = 0
    package var penalties: Money = 0
    /// What was paid less what was refunded, for each method that has a transaction.
    package var received: [Transaction.Method: Money] = [:]
    /// By the indices of the report's `chargeCodes`. It ends with the last that is not nothing.
    var chargeSums: [Money] = []
    var taxInside: Money = 0
    /// The nights sold whose price is known, and their revenue.
    var pricedNights = 0
    var pricedRevenue: Money = 0

    /// In tenths of a percent.
    package var occupancy: Int? { Money(1000 * sold).share(of: capacity).map { Int(clamping: $0) } }
    /// The average daily rate: revenue for each room sold at a known price.
    package var adr: Money? { pricedRevenue.share(of: pricedNights) }
    /// Revenue for each room available.
    package var revpar: Money? { revenue.share(of: capacity) }
    package var netRevenue: Money { revenue - taxInside }

    /// Adds some of a run's nights, by their indices. `size` is how many rooms each of its rooms
    /// counts as.
    mutating func add(
      _ nights: Range<Int>, of run: borrowing SalesSummary.Run, size: Int,
      as counting: borrowing Counting
    ) {
      let roomNights = nights.count * run.roomCount * size
      guard !counting.isCalledOff else {
        cancelled += roomNights
        return
      }
      sold += roomNights
      guestNights += nights.count * run.guests
      if nights.lowerBound == 0 { guestArrivals += run.arrivals }
      guard counting.isInOurCurrency else { return }

      var earned: Money = 0
      for night in nights { earned += Money(run.revenue[night]) }
      revenue += earned
      if counting.isPriced {
        pricedNights += roomNights
        pricedRevenue += earned
      }
      if !run.taxInside.isEmpty { taxInside += run.taxInside[nights].reduce(0, +) }
      for (charge, index) in zip(run.charges, counting.chargeIndices) {
        while chargeSums.count <= index { chargeSums.append(0) }
        chargeSums[index] += charge.byNight[nights].reduce(0, +)
      }
    }
  }

  /// How one run of a booking counts.
  struct Counting {
    let isCalledOff: Bool
    let isPriced: Bool
    /// Amounts in another currency cannot be added to the property's.
    let isInOurCurrency: Bool
    var chargeIndices: [Int] = []
  }
}

extension Money {
  /// Divided and rounded, with halves away from zero. `nil` for a divisor of 0.
  fileprivate func share(of divisor: Int) -> Money? {
    divisor > 0 ? signum() * abs(self).dividedRounding(by: divisor) : nil
  }
}
