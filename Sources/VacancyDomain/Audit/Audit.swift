/// Looks through one property, as it stands at one instant, for what cannot sell or looks mistaken.
package struct Audit {
  let property: Property
  let clock: PropertyClock
  let records: StoredMonths
  /// The nights on sale.
  let nights: Range<Day>
  /// The season of each of `nights`.
  let seasonOfNight: [Int?]
  /// For one adult, who fits every room and has a price wherever anyone has.
  let availability: Availability
  /// By room type, the counts of each of `nights`.
  private let stock: [[RoomStock]]

  /// The months whose prices and restrictions it reads.
  package static func rateMonths(at clock: PropertyClock) -> Range<Month> {
    let months = clock.daysRead(around: clock.firstDay..<clock.lastDay + Stay.maxNights + 1).months
    return months.lowerBound..<months.upperBound + Grids.monthsReached
  }

  /// Takes the rates of `rateMonths`, and the counts of every month. A block that is an echo
  /// oversells nothing, so the counts are also given without those.
  package static func findings(
    at property: Property, history: RoomHistory, clock: PropertyClock, stored: StoredMonths,
    withoutEchoes: StoredMonths, recount: Recount
  ) -> [Finding] {
    let audit = Audit(property, clock: clock, records: recount.applied(to: stored))
    var findings = Findings()
    findings.addDrift(recount.corrections(to: stored), at: property)
    let counted = recount.applied(to: withoutEchoes)
    findings.addOversold(in: counted, history: history)
    audit.findShortAllotments(in: counted, into: &findings)
    audit.findHiddenSeasons(into: &findings)
    audit.findOverlappingTiers(into: &findings)
    for product in property.products {
      audit.findUnpricedNights(of: product, into: &findings)
      audit.findUnpricedParty(of: product, into: &findings)
      audit.findInversions(of: product, into: &findings)
      audit.findPricesBeyondLimits(of: product, into: &findings)
      audit.findConflicts(of: product, into: &findings)
      audit.findOutliers(of: product, into: &findings)
    }
    for room in property.rooms.indices {
      audit.findRoomsAboveCount(room: room, into: &findings)
      audit.findUnreachableNights(room: room, into: &findings)
    }
    return (findings.gravestFirst + recount.conflicts).gravestFirst
  }

  private init(_ property: Property, clock: PropertyClock, records: StoredMonths) {
    self.property = property
    self.clock = clock
    self.records = records
    nights = clock.firstDay..<max(clock.firstDay, clock.lastDay)
    seasonOfNight = nights.map(property.season(of:))

    // The horizon moves on each day, so a stay that only it cuts short is no fault.
    let extendedClock = clock.extended(by: Stay.maxNights)
    let reach = clock.firstDay..<extendedClock.lastDay
    let grids = Grids(
      property: property, months: property.daysRead(around: reach).months, from: records)
    let criteria = ResolvedCriteria(everyProductFor: Party(adults: 1))
    availability = Availability(grids, nights: reach, for: criteria, clock: extendedClock)

    let stockByMonth = nights.months.map { records.stock(of: property, in: $0) }
    stock = property.rooms.indices.map { room in
      let fromFirstOfMonth = stockByMonth.flatMap { $0[room] }
      return Array(fromFirstOfMonth.dropFirst(clock.firstDay.indexInMonth))
    }
  }

  func stock(of room: Int, on night: Day) -> RoomStock { stock[room][night - clock.firstDay] }

  /// Whether the property means to sell a night: it is neither stop-sold nor without rooms, as in a
  /// closed season.
  func isOpen(_ product: Product, on night: Day) -> Bool {
    stock(of: product.room, on: night).capacity > 0
      && !availability.grids.restrictions(of: product, on: night).stopSell
  }

  func finding(
    _ kind: Finding.Kind, _ product: Product, field: Field? = nil, _ message: Message,
    remedy: Message
  )
    -> Finding
  {
    let room = property.rooms[product.room].code.text
    let plan = property.plans[product.plan].code.text
    return Finding(kind, room: room, plan: plan, field: field, message, remedy: remedy)
  }
}
