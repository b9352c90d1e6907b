import Postgres
import VacancyDomain

extension Database {
  /// What cannot sell or looks mistaken at a property, judged in one snapshot.
  package func audit(_ code: String, at now: Instant) throws -> (code: Code, findings: [Finding]) {
    let unplaced = try unplacedFindings(of: code, at: now)
    return try read { session in
      let property = try session.property(code)
      let key = property.code.key
      let clock = property.clock(at: now)
      let records = session.records(
        rates: [MonthSpan(key, Audit.rateMonths(at: clock))], rooms: [.everything(of: key)])
      let stored = try records.get()[key] ?? StoredMonths()
      let findings = Audit.findings(
        at: property, history: try session.roomHistory(of: property), clock: clock, stored: stored,
        withoutEchoes: try session.discountingEchoes(in: stored, of: property, at: now),
        recount: try session.recount(key))
      return (property.code, (findings + unplaced).gravestFirst)
    }
  }

  /// The part of `audit` that the desk must see to. It trusts the stored counts, and so is quick.
  package func urgentFindings(of code: String, at now: Instant) throws -> [Finding] {
    let unplaced = try unplacedFindings(of: code, at: now)
    return try read { session in
      let property = try session.property(code)
      let key = property.code.key
      let today = property.zone.day(at: now)
      let records = session.records(rates: [], rooms: [.everything(of: key, from: today.month)])
      let stock = try records.get()[key] ?? StoredMonths()
      let standing = try stock.releasing(session.lapsedHolds(of: key).get())
      // Sorting by an expression keeps the planner from walking the whole history by its ids.
      let conflicts = try session.connection.run(
        """
        SELECT \(sql: BookingColumns.list) FROM bookings
        WHERE property = \(key) AND has_conflict ORDER BY id || ''
        """)
      let findings = Audit.urgentFindings(
        at: property, today: today,
        stock: try session.discountingEchoes(in: standing, of: property, at: now),
        conflicts: try conflicts.map(BookingColumns.read))
      return (findings + unplaced).gravestFirst
    }
  }

  /// Sets a property's rooms sold to what its bookings take, and says whether any count had
  /// drifted.
  ///
  /// Bookings change the counts and the recount alike, so the difference can be found in a snapshot
  /// while the property sells. That takes a second connection. The lock of imports keeps two
  /// repairs from both adding it.
  package func repairRoomsSold(of code: String) throws -> Bool {
    try write { session in
      let key = try session.property(code).code.key
      session.lockImports(of: [key], timeout: nil)
      try session.awaitWrites()
      let corrections = try read { snapshot in
        let stored = try snapshot.records(rates: [], rooms: [.everything(of: key)]).get()[key]
        return try snapshot.recount(key).corrections(to: stored ?? StoredMonths())
      }
      guard !corrections.roomsAndPickUp.isEmpty else { return false }
      session.writing(to: [key]) { $0.add(corrections, to: key) }
      try session.matchPickUpToAllotments(at: [key])
      return true
    }
  }
}

extension Session {
  fileprivate func recount(_ key: String) throws -> Recount {
    var recount = Recount(at: try now())
    try eachBooking(of: key, withGuests: false) { recount.count($0) }
    return recount
  }
}
