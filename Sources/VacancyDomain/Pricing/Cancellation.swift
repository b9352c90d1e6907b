/// What cancelling costs from some days before arrival.
package struct CancellationStep: Hashable, Sendable {
  package enum Cost: Hashable, Sendable {
    case percent(Percent)
    /// The stay's first nights.
    case nights(Int)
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

  func penalties(for stay: Stay, nights: borrowing NightPrices, zone: ZoneRules) -> [Penalty] {
    var penalties: [Penalty] = []
    penalties.reserveCapacity(steps.count)
    for step in steps {
      let amount =
        switch step.cost {
        case .percent(let percent): percent.of(sum: Money(nights.sum(ofFirst: stay.length)))
        case .nights(let count): Money(nights.sum(ofFirst: min(count, stay.length)))
        }
      let start = step.daysBefore.map { zone.instant(of: time, on: stay.checkIn - $0) }
      penalties.append(Penalty(from: start, amount: amount))
    }
    return penalties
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
}

extension Bill {
  /// The cost of the latest step that has started.
  package func penalty(at now: Instant) -> Money { cancellation.last { $0.from ?? now <= now }?.amount ?? 0 }
}

extension Property {
  func cancellationTerms(of product: Product) -> CancellationTerms {
    CancellationTerms(steps: plans[product.plan].cancellation, time: policy.checkInTime)
  }
}
