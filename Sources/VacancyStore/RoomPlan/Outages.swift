import Postgres
import VacancyDomain

extension BookingDesk {
  /// Takes a unit off sale, and moves the stays that the plan had put there.
  package mutating func addOutage(_ order: OutageOrder, by clerk: Clerk) throws -> Outage {
    try sit { desk in
      var update = try desk.beginPlanUpdate()
      let unit = try update.units.unit(named: order.unit)
      let outage = Outage(
        id: desk.state.snapshot.revision + 1, unit: unit.name,
        nights: try order.nights(today: update.today), reason: order.reason)
      let fixed = try update.fixedStays(in: unit)
      desk.session.insert(outage, by: clerk, at: desk.key)

      let pages = try desk.session.outagePagesToWrite(in: update.units, today: update.today)
      if !order.force.contains(.soldOut) { try desk.refuseOverselling(by: pages) }
      if !order.force.contains(.unitTaken) {
        // A room can be mended while it is kept empty after a stay, or is out of order already.
        let guests = RoomPlan(fixed.stays, outages: [], in: update.units, today: update.today)
        try guests.requireFree(unit.name, on: outage.nights) { !$0.nights.overlaps(outage.nights) }
      }
      try desk.follow(outage, writing: pages, with: &update)
      return outage
    }
  }

  /// Puts a unit back on sale from today. Nights that are over stay out of order.
  package mutating func endOutage(_ id: Int) throws {
    try sit { desk in
      var update = try desk.beginPlanUpdate()
      let standing = try desk.session.outages(of: desk.key, from: update.today).get()
      guard let outage = standing.first(where: { $0.id == id }) else {
        throw UnitRefusal.unknownOutage
      }
      desk.session.end(outage, on: update.today, at: desk.key)
      let pages = try desk.session.outagePagesToWrite(in: update.units, today: update.today)
      try desk.follow(outage, writing: pages, with: &update)
    }
  }
}

extension OpenDesk {
  fileprivate func refuseOverselling(by pages: [SeriesMonth]) throws {
    let stored = try session.inventory(of: key, in: pages.map(\.month)).get()
    let standing = stored.releasing(state.lapsedHolds)
    let counted = try session.discountingEchoes(in: standing, of: property, at: clocks.rules)
    let nights = counted.nightsOversold(by: pages, at: property, today: today)
    guard nights.isEmpty else {
      throw Refusal.unavailable(roomIndex: 0, reasons: [.soldOut(nights)])
    }
  }

  fileprivate func follow(
    _ outage: Outage, writing pages: [SeriesMonth], with update: inout PlanUpdate
  ) throws {
    guard let write else { return }
    let days = max(update.today, outage.nights.lowerBound)...outage.nights.upperBound - 1
    write.store(outagePages: pages, changedOn: days, at: key)
    update.arrangesAll = true
    try update.arrange()
    update.save(in: session)
  }
}

extension PropertyWrite {
  /// Makes what outages take off sale follow new settings, in which a unit may be gone or be of
  /// another room type. `nil` is a property that has been removed.
  package func followUnits(of settings: Property?, at key: String, now: Instant) throws {
    guard let settings else {
      for table in ["outages", "unclean_units", "planned_stays", "room_plans"] {
        session.connection.send("DELETE FROM \(sql: table) WHERE property = \(key)")
      }
      session.connection.send(
        "DELETE FROM dated_values WHERE property = \(key) AND feed = \(Series.outagesMark)")
      return
    }
    let today = settings.zone.day(at: now)
    let pages = try session.outagePagesToWrite(in: UnitDirectory(settings), today: today)
    guard let days = pages.map(\.month.days).hull() else { return }
    let changed = max(today, days.lowerBound)...days.upperBound - 1
    store(outagePages: pages, changedOn: changed, at: key)
  }

  /// The revision rises even if there is no page to write, since it gives outages their ids.
  fileprivate func store(
    outagePages pages: [SeriesMonth], changedOn days: ClosedRange<Day>, at key: String
  ) {
    noteValues(of: key, on: days, rateMonths: [], roomMonths: Set(pages.map(\.month)))
    for page in pages {
      let row: Query = """
        property = \(key) AND month = \(page.month) AND room = \(page.series.room)
          AND plan = '' AND feed = \(Series.outagesMark)
        """
      session.connection.send("DELETE FROM dated_values WHERE \(row)")
      guard !page.isEmpty else { continue }
      let counts = (0..<page.month.dayCount).map { page[.outOfOrder, $0].map(Int.init) }
      session.connection.send(
        """
        INSERT INTO dated_values (property, month, room, plan, feed, out_of_order, writers)
        VALUES (\(key), \(page.month), \(page.series.room), '', \(Series.outagesMark),
          \(counts)::integer[], '')
        """)
    }
  }
}

extension Session {
  /// Those that have a night from a day on, the earliest first.
  func outages(of key: String, from first: Day) -> Deferred<[Outage]> {
    let query: Query = """
      SELECT id, unit, first_night, until, reason FROM outages
      WHERE property = \(key) AND until > \(first) ORDER BY first_night, id
      """
    return ask(query) { rows in
      try rows.map { row in
        let (id, unit, first, end, reason) = try row.decode((Int, String, Day, Day, String?).self)
        return Outage(id: id, unit: unit, nights: first..<max(first, end), reason: reason)
      }
    }
  }

  /// The names of those units that have a fixed stay or an outage on a night from today on.
  package func unitsInUse(among units: [Unit], at key: String, today: Day) throws -> [String] {
    guard !units.isEmpty else { return [] }
    let outages = outages(of: key, from: today)
    let fixed = plannedStays(of: key, where: "is_fixed AND check_out > \(today)")
    let names = try outages.get().map(\.unit) + fixed.get().compactMap(\.unit)
    let used = Set(names.map(Unit.key))
    return units.map(\.name).filter { used.contains(Unit.key($0)) }
  }

  fileprivate func insert(_ outage: Outage, by clerk: Clerk, at key: String) {
    connection.send(
      """
      INSERT INTO outages (property, id, unit, first_night, until, reason, made_by)
      VALUES (\(key), \(outage.id), \(outage.unit), \(outage.nights.lowerBound),
        \(outage.nights.upperBound), \(outage.reason), \(clerk.name))
      """)
  }

  fileprivate func end(_ outage: Outage, on today: Day, at key: String) {
    let row: Query = "property = \(key) AND id = \(outage.id)"
    let cut: Query = "UPDATE outages SET until = \(today) WHERE \(row)"
    connection.send(outage.nights.lowerBound < today ? cut : "DELETE FROM outages WHERE \(row)")
  }

  fileprivate func outagePagesToWrite(in units: UnitDirectory, today: Day) throws -> [SeriesMonth] {
    let key = units.property.code.key
    let outages = outages(of: key, from: today)
    let stored = pages(
      in: [.everything(of: key, from: today.month)], where: "feed = \(Series.outagesMark)")
    return StoredMonths(pages: try stored.get())
      .pagesToWrite(for: try outages.get(), in: units, today: today)
  }
}
