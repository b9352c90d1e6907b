extension BookedRoom {
  /// A room that another system sold. It takes its plan's terms, on its total.
  init(_ facts: BookingFacts.Room, at property: Property, bookedOn: Day) {
    self.init(
      room: facts.room, plan: facts.plan,
      party: Party(adults: facts.adults ?? Party.usualAdults, childAges: facts.childAges ?? []), nights: facts.nights,
      bill: Bill(roomTotal: Money(facts.total ?? 0)))
    count = facts.count
    takeTermsOfPlan(at: property, bookedOn: bookedOn)
    applyTerms(arriving: nights.lowerBound, today: bookedOn, in: property.zone)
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
    if billChanges {
      changed.bill = Bill(roomTotal: total)
      changed.priceKinds = []
    }
    if changed.plan != plan { changed.takeTermsOfPlan(at: property, bookedOn: bookedOn) }
    if billChanges || changed.plan != plan {
      changed.applyTerms(arriving: facts.nights.lowerBound, today: bookedOn, in: property.zone)
    }
    return changed
  }

  /// A plan that is not sold in the room type has no terms for it.
  private mutating func takeTermsOfPlan(at property: Property, bookedOn: Day) {
    let product = plan.flatMap { try? property.product(room: room, plan: $0, for: .admin) }
    terms = product.map { Terms(of: $0, arriving: nights.lowerBound, bookedOn: bookedOn, at: property) }
    // What has been paid to the other system is not known, so no instalments are asked for.
    terms?.payments = nil
  }
}
