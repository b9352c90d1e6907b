extension BookedRoom {
  /// A room that another system sold. It takes its plan's terms, on its total.
  init(_ facts: BookingFacts.Room, at property: Property, bookedOn: Day) {
    self.init(
      room: facts.room, plan: facts.plan,
      party: Party(adults: facts.adults ?? Party.usualAdults, childAges: facts.childAges ?? []), nights: facts.nights,
      bill: Bill(roomTotal: Money(facts.total ?? 0)))
    count = facts.count
    takeTermsOfPlan(at: property, bookedOn: bookedOn)
    applyTerms(in: property.zone)
  }

  /// This room with what the facts state differently. It keeps its bill unless its nights or its total differ.
  func restated(by facts: BookingFacts.Room, at property: Property, bookedOn: Day) -> BookedRoom {
    var changed = self
    changed.room = facts.room
    changed.plan = facts.plan ?? plan
    changed.party = Party(adults: facts.adults ?? party.adults, childAges: facts.childAges ?? party.childAges)
    changed.nights = facts.nights
    changed.count = facts.count

    let total = facts.total.map { Money($0) } ?? bill.total
    let billChanges = total != bill.total || facts.nights != nights
    if billChanges { changed.bill = Bill(roomTotal: total) }
    if changed.plan != plan { changed.takeTermsOfPlan(at: property, bookedOn: bookedOn) }
    if billChanges || changed.plan != plan { changed.applyTerms(in: property.zone) }
    return changed
  }

  private mutating func takeTermsOfPlan(at property: Property, bookedOn: Day) {
    terms = property.plans.first { $0.code == plan }.map { plan in
      Terms(
        bookedOn: bookedOn, promotions: [],
        cancellation: CancellationTerms(steps: plan.cancellation, time: property.policy.checkInTime))
    }
  }

  private mutating func applyTerms(in zone: ZoneRules) {
    bill.cancellation = []
    guard let terms = terms?.cancellation, !terms.steps.isEmpty else { return }
    let prices = netPrices.map { Money(max(0, $0)) }
    bill.cancellation = terms.steps.map { step in
      let amount =
        switch step.cost {
        case .percent(let percent): percent.of(sum: max(0, bill.roomTotal))
        case .nights(let count): prices.prefix(count).reduce(0, +)
        }
      return Penalty(
        from: step.daysBefore.map { zone.instant(of: terms.time, on: nights.lowerBound - $0) }, amount: amount)
    }
  }
}
