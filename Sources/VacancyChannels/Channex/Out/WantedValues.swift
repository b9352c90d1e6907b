import VacancyDomain

/// What Channex should hold for a property on one of the two outgoing routes, and the rules that it cannot hold.
struct WantedValues {
  private(set) var table: DayTable
  private(set) var warnings: [String] = []

  private let grids: Grids
  private let clock: PropertyClock
  /// Nightly prices by number of adults, then product, then day. Each number is worked out when it is first needed.
  private var prices: [Int: [[Price]]] = [:]

  private var property: Property { grids.property }

  /// The months whose grids are needed.
  static func months(_ clock: PropertyClock) -> Range<Month> { DayTable(firstDay: clock.today).days.months }

  init(availabilityOf rooms: [ChannexSettings.Room], in grids: Grids, clock: PropertyClock) {
    self.init(grids, clock: clock)
    for room in rooms { addAvailability(of: room) }
  }

  init(restrictionsOf settings: ChannexSettings, in grids: Grids, clock: PropertyClock) {
    self.init(grids, clock: clock)
    for ratePlan in settings.ratePlans { addRestrictions(of: ratePlan, isPerPerson: settings.isPerPerson) }
  }

  private init(_ grids: Grids, clock: PropertyClock) {
    self.grids = grids
    self.clock = clock
    table = DayTable(firstDay: clock.today)
  }

  private mutating func addAvailability(of room: ChannexSettings.Room) {
    guard let index = property.roomIndex(room.code) else {
      warnings.append("There is no longer a room type \(room.code), so Channex is told that none is free.")
      return table.set(.availability, of: room.id, on: table.days, to: 0)
    }
    table.columns[room.id] = [.availability: table.days.map { Int64(grids.free(room: index, on: $0)) }]
    if property.rooms[index].turnoverNights > 0 {
      warnings.append(
        "Channex cannot hold \(room.code)'s turnover_nights: it may sell a stay that leaves none after it.")
    }
    if property.rooms[index].gapMinNights != nil {
      warnings.append("Channex cannot hold \(room.code)'s gap_min_nights: it keeps the usual minimum stay in gaps.")
    }
  }

  private mutating func addRestrictions(of ratePlan: ChannexSettings.RatePlan, isPerPerson: Bool) {
    guard let product = try? property.product(room: ratePlan.room, plan: ratePlan.plan, for: .guest(promoCode: nil))
    else {
      warnings.append("\(ratePlan.title) is no longer on public sale, so Channex is told to stop selling it.")
      return table.set(.stopSell, of: ratePlan.id, on: table.days, to: 1)
    }
    let room = property.rooms[product.room]
    let days = Array(table.days)
    let dated = days.map { grids.restrictions(of: product, on: $0) }
    let standardRates = rates(of: product, adults: min(room.standardGuests, room.maxAdults))
    let conditions = product.conditions

    var columns: [ChannexField: [Int64]] = [:]
    columns[.minStayArrival] = dated.map { Int64(max(1, conditions.minNights, Int($0.minStayArrival))) }
    columns[.minStayThrough] = dated.map { Int64(max(1, conditions.minNights, Int($0.minStayThrough))) }
    columns[.maxStay] = dated.map { restrictions in
      let limits = [restrictions.maxStayArrival, restrictions.maxStayThrough].filter { $0 > 0 }
      return limits.map(Int64.init).reduce(Int64(conditions.maxNights), min)
    }
    columns[.closedToArrival] = zip(days, dated).map { day, restrictions in
      restrictions.closedToArrival || !takesArrivals(on: day, under: conditions) ? 1 : 0
    }
    columns[.closedToDeparture] = dated.map { $0.closedToDeparture ? 1 : 0 }
    // A rate cannot be unset, so a night with no price is closed instead.
    let isOnSale = days.indices.map { index in
      !dated[index].stopSell && standardRates[index] != DayTable.blank && days[index] < clock.lastDay
    }
    columns[.stopSell] = isOnSale.map { $0 ? 0 : 1 }

    if isPerPerson {
      for adults in stride(from: 1, through: room.maxAdults, by: 1) {
        let rates = rates(of: product, adults: adults)
        columns[.occupancyRate(adults)] = rates
        guard let index = days.indices.first(where: { isOnSale[$0] && rates[$0] == DayTable.blank }) else { continue }
        warnings.append(
          "\(ratePlan.title) has no price for \(counted(adults, "adult")) on \(days[index]), and Channex cannot close "
            + "one occupancy alone: it keeps the rate that it has.")
      }
    } else {
      columns[.rate] = standardRates
    }
    table.columns[ratePlan.id] = columns
    warnOfLengths(in: dated, of: ratePlan)
  }

  private func takesArrivals(on day: Day, under conditions: StayConditions) -> Bool {
    day >= clock.firstDay && conditions.allows(advance: clock.advance(of: day))
  }

  private mutating func rates(of product: Product, adults: Int) -> [Int64] {
    let all = prices[adults] ?? grids.nightlyPrices(adults: adults, on: table.days, clock: clock)
    prices[adults] = all
    return all[product.index].map { $0 > 0 ? $0 : DayTable.blank }
  }

  private mutating func warnOfLengths(in dated: [Restrictions], of ratePlan: ChannexSettings.RatePlan) {
    if let index = dated.firstIndex(where: { $0.stayLengths != .all }) {
      warnings.append(
        "Channex cannot hold \(ratePlan.title)'s stay_lengths, first set on \(table.firstDay + index): it may sell "
          + "other lengths.")
    }
    if let index = dated.firstIndex(where: { $0.maxStayThrough > 0 }) {
      warnings.append(
        "Channex cannot hold \(ratePlan.title)'s max_stay_through, first set on \(table.firstDay + index): it is sent "
          + "as that day's max_stay.")
    }
  }
}
