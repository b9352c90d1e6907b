/// Looks through one property, as it stands at one instant, for what cannot sell or looks mistaken.
package struct Audit {
  let property: Property
  let clock: PropertyClock
  let records: StoredMonths
  /// For one adult, who fits every room and has a price wherever anyone has.
  let availability: Availability
  /// By room type, whether it has any room to give on each of `nights`, taken or not.
  private let isInService: [[Bool]]

  /// The nights on sale.
  var nights: Range<Day> { clock.firstDay..<max(clock.firstDay, clock.lastDay) }

  /// The months whose prices and restrictions it reads.
  package static func rateMonths(at clock: PropertyClock) -> Range<Month> {
    clock.firstDay.month..<(clock.lastDay + Stay.maxNights).month + 1 + Grids.monthsReached
  }

  /// Takes the rates of `rateMonths`, and the counts of every month.
  package static func findings(at property: Property, clock: PropertyClock, stored: StoredMonths, recount: Recount)
    throws(Refusal) -> [Finding]
  {
    let audit = try Audit(property, clock: clock, records: recount.applied(to: stored))
    var findings = Findings()
    findings.addDrift(recount.corrections(to: stored), at: property)
    findings.addOversold(in: audit.records, at: property)
    for product in property.products {
      audit.findUnpricedNights(of: product, into: &findings)
      audit.findUnpricedParty(of: product, into: &findings)
      audit.findConflicts(of: product, into: &findings)
      audit.findOutliers(of: product, into: &findings)
    }
    for room in property.rooms.indices { audit.findUnreachableNights(room: room, into: &findings) }
    return findings.gravestFirst
  }

  private init(_ property: Property, clock: PropertyClock, records: StoredMonths) throws(Refusal) {
    self.property = property
    self.clock = clock
    self.records = records
    // The horizon moves on each day, so a stay that only it cuts short is no fault.
    let later = PropertyClock(today: clock.today, firstDay: clock.firstDay, lastDay: clock.lastDay + Stay.maxNights)
    let reach = clock.firstDay..<later.lastDay
    availability = Availability(
      Grids(property: property, months: reach.months, from: records), nights: reach,
      for: try ResolvedCriteria(Criteria(party: Party(adults: 1)), at: property), clock: later)
    let stock = reach.months.map { records.stock(of: property, in: $0) }
    isInService = property.rooms.indices.map { room in
      stock.flatMap { $0[room] }.dropFirst(clock.firstDay.indexInMonth).map { $0.capacity > 0 }
    }
  }

  /// Whether the property means to sell a night: it is neither stop-sold nor without rooms, as in a closed season.
  func isOpen(_ product: Product, on night: Day) -> Bool {
    isInService[product.room][night - clock.firstDay]
      && !availability.grids.restrictions(of: product, on: night).stopSell
  }

  func finding(_ kind: Finding.Kind, _ product: Product, _ message: String, remedy: String) -> Finding {
    Finding(
      kind, room: property.rooms[product.room].code.text, plan: property.plans[product.plan].code.text, message,
      remedy: remedy)
  }
}
