/// What cancelling costs from some days before arrival.
package struct CancellationStep: Hashable, Sendable {
  package enum Cost: Hashable, Sendable {
    case percent(Percent)
    /// The stay's first nights.
    case nights(Int)

    /// A share of `whole`, or the first of these nights after their discounts.
    package func amount(of whole: Money, nights: [Bill.Night]) -> Money {
      switch self {
      case .percent(let percent):
        return percent.of(sum: whole)
      case .nights(let count):
        var sum: Price = 0
        for night in 0..<min(count, nights.count) { sum += nights[night].discounted }
        return Money(sum)
      }
    }

    /// What it comes to as the penalty for cancelling, or for not showing up.
    package func penalty(on bill: borrowing some Billing) -> Money {
      amount(of: bill.roomTotal, nights: bill.nights)
    }
  }

  /// `nil` for a step that starts at booking.
  package let daysBefore: Int?
  package let cost: Cost

  package init(daysBefore: Int?, cost: Cost) {
    self.daysBefore = daysBefore
    self.cost = cost
  }
}

/// A plan's steps, earliest first, and the local time at which they start.
package struct CancellationTerms: Hashable, Sendable {
  package let steps: [CancellationStep]
  package let time: LocalTime

  package init(steps: [CancellationStep], time: LocalTime) {
    self.steps = steps
    self.time = time
  }

  package func penalties(on bill: Bill, checkIn: Day, zone: ZoneRules) -> [Penalty] {
    schedule(checkIn: checkIn, zone: zone).map { $0.penalty(on: bill) }
  }

  /// When each step starts, for an arrival.
  func schedule(checkIn: Day, zone: ZoneRules) -> [ScheduledPenalty] {
    steps.map { step in
      let start = step.daysBefore.map { zone.instant(of: time, on: checkIn - $0) }
      return ScheduledPenalty(from: start, cost: step.cost)
    }
  }
}

/// A step of the terms for one arrival, whatever the bill.
struct ScheduledPenalty {
  let from: Instant?
  let cost: CancellationStep.Cost

  func penalty(on bill: borrowing some Billing) -> Penalty {
    Penalty(from: from, amount: cost.penalty(on: bill))
  }
}

/// What cancelling one room of one stay costs from an instant on.
package struct Penalty: Hashable, Sendable {
  /// `nil` from the moment of booking.
  package let from: Instant?
  package let amount: Money

  package init(from: Instant?, amount: Money) {
    self.from = from
    self.amount = amount
  }

  package func hasStarted(at now: Instant) -> Bool {
    guard let from else { return true }
    return from <= now
  }
}

extension Bill {
  /// The cost of the latest step that has started.
  package func penalty(at now: Instant) -> Money {
    cancellation.last { $0.hasStarted(at: now) }?.amount ?? 0
  }
}

extension Property {
  /// The terms of a product's plan, in the season of the day of check-in.
  package func cancellationTerms(of product: Product, arriving checkIn: Day) -> CancellationTerms {
    let inSeason = seasonalTerms(of: product, on: checkIn)?.cancellation
    let steps = inSeason ?? plans[product.plan].cancellation
    return CancellationTerms(steps: steps, time: policy.checkInTime)
  }
}
