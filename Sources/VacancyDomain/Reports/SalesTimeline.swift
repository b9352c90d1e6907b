/// What a booking added to reports on each day since it was made, for a look back `as_of` one.
package struct SalesTimeline {
  /// Those that have been replaced, oldest first.
  package private(set) var former: [SalesSummary]
  package private(set) var current: SalesSummary?

  package init(of booking: Booking, at property: Property) {
    self.init(of: booking, summary: SalesSummary(of: booking, at: property), at: property)
  }

  fileprivate init(of booking: Booking, summary: SalesSummary?, at property: Property) {
    former = booking.formerSales
    current = summary
    var start = booking.unchangedSince
    // A sheet may bring a booking that has already ended, so this part is worked out and not kept.
    if current != nil, let end = booking.endedOn, end > start,
      let standing = SalesSummary(of: booking.asItStood, at: property)
    {
      former.append(standing.holding(from: start, until: end))
      start = end
    }
    current = current?.holding(from: start, until: nil)
  }

  /// The last night that any former summary has anything on.
  package var lastFormerNight: Day? {
    former.flatMap { $0.runs.map { $0.nights.upperBound - 1 } + $0.penalties.map(\.day) }.max()
  }
}

extension Booking {
  /// Keeps what reports said of a booking until today, if a change has made them say otherwise.
  mutating func keepFormerSales(of before: Booking, on occasion: Occasion) {
    // A new day of booking corrects all that was known of its past.
    guard bookedOn == before.bookedOn else {
      formerSales = []
      return
    }
    let (today, property) = (occasion.today, occasion.property)
    guard today > before.unchangedSince else { return }

    let summary = SalesSummary(of: before, at: property)
    let hasJustEnded = before.endedOn == nil && endedOn != nil
    let new = SalesSummary(of: hasJustEnded ? asItStood : self, at: property)
    guard new != summary else { return }
    let old = SalesTimeline(of: before, summary: summary, at: property)
    let last =
      old.current ?? SalesSummary(ofUnsold: before).holding(from: before.unchangedSince, until: nil)
    formerSales = (old.former + [last]).filter { $0.since < today }.map { summary in
      summary.holding(from: summary.since, until: min(summary.until ?? today, today))
    }
  }

  fileprivate var unchangedSince: Day { formerSales.last?.until ?? bookedOn }

  /// The day of its cancellation, no-show or early departure.
  fileprivate var endedOn: Day? {
    guard status.isCalledOff else { return leftOn }
    return cancelledOn ?? (status == .noShow ? checkIn : nil)
  }

  /// As it was before it was called off or cut short.
  fileprivate var asItStood: Booking {
    var booking = self
    booking.move(to: .confirmed)
    booking.takeBackDeparture()
    booking.minimumPenalty = minimumBeforeWaiver ?? minimumPenalty
    return booking
  }
}

extension SalesSummary {
  fileprivate func holding(from since: Day, until: Day?) -> SalesSummary {
    var summary = self
    summary.since = since
    summary.until = until
    return summary
  }

  /// Whether this is what was known at the end of a day.
  package func held(on day: Day) -> Bool { since <= day && day < until ?? day + 1 }

  func renamed(by renaming: Renaming) -> SalesSummary {
    func text(_ code: String, _ rename: (Code) -> Code) -> String {
      Code(code).map { rename($0).text } ?? code
    }
    var summary = self
    for (index, run) in runs.enumerated() {
      summary.runs[index].room = text(run.room, renaming.room)
      summary.runs[index].plan = run.plan.map { text($0, renaming.plan) }
      summary.runs[index].charges = run.charges.map {
        Run.Charge(code: text($0.code, renaming.charge), byNight: $0.byNight)
      }
    }
    summary.penalties = penalties.map { penalty in
      Penalty(
        room: text(penalty.room, renaming.room), plan: penalty.plan.map { text($0, renaming.plan) },
        day: penalty.day, amount: penalty.amount)
    }
    return summary
  }
}
