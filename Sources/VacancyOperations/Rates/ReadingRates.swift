import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

package struct RatesRequest: Sendable {
  fileprivate let days: Range<Day>
  package var room: Code?
  /// Whether to say which import wrote each value.
  package var withHistory = false
  /// Whether to judge rules that only suggest. One may need a forecast, which takes a while.
  package var withSuggestions = true

  package init(from: Day, to: Day) throws(ParameterError) {
    guard (0..<RateTable.maxDays).contains(to - from) else {
      let limit = "the range can have \(RateTable.maxDays) days at most"
      throw ParameterError("to", "must not be before \(from), and \(limit).")
    }
    days = from..<to + 1
  }
}

extension Operations {
  package static let readRates = Operation(for: .granted(.readRates)) {
    (context, request: RatesRequest) in
    try RateTable(
      of: context.code.text, days: request.days, room: request.room,
      withHistory: request.withHistory, withSuggestions: request.withSuggestions, at: context.now,
      from: context.database)
  }

  /// The rates under the settings in a property file, with its rules suggested whatever their
  /// mode. By default they are those of 90 days from today. Nothing is written.
  package static let previewRates = Operation(for: .granted(.readRates)) {
    (context, request: (file: [UInt8], from: Day?, to: Day?, room: Code?)) in
    let from = try request.from ?? context.today
    let days = try RatesRequest(from: from, to: request.to ?? from + 89).days
    let records = try context.database.read { session in
      let (trial, moves) = try PropertyFile.readWithMoves(request.file, zone: session.zone(named:))
      var yield = trial.policy.yield
      yield.mode = .suggest
      return try session.rateRecords(
        of: context.key, on: days, under: trial.with(yield), moves: moves, at: context.now)
    }
    return try RateTable(records, days: days, room: request.room, at: context.now)
  }

  /// Each length of stay from one day: its price, or why it is refused. Unless the request names a
  /// party, it is the room type's standard one.
  package static let listStays = Operation(for: .granted(.readRates)) {
    (context, request: (checkIn: Day, criteria: Criteria, namesParty: Bool)) in
    let snapshot = try context.database.liveGrids(of: context.key) { property in
      property.daysRead(around: CheckOut.days(from: request.checkIn)).months
    }
    let property = snapshot.property
    var criteria = request.criteria
    let room = criteria.room.flatMap(Code.init).flatMap(property.roomIndex)
    if let room, !request.namesParty { criteria.party = Party(standardOf: property.rooms[room]) }
    let resolved = try ResolvedCriteria(criteria, at: property, seesPrivatePlans: true)
    let clock = property.clock(at: context.now)
    let stays = CheckOut.all(from: request.checkIn, for: resolved, in: snapshot.grids, clock: clock)
    return (stays: stays, party: criteria.party, currency: property.currency)
  }

  /// What a quote is worked out from, and who wrote each value.
  package static let traceQuote = Operation(for: .granted(.readRates)) { (context, stay: Stay) in
    try context.database.read { session in
      let key = try context.key
      let property = try session.property(key)
      let months = property.daysRead(around: Quote.days(for: stay)).months
      let monthsReached = months.lowerBound..<months.upperBound + Grids.monthsReached
      let records = try session.currentRecords(of: key, in: monthsReached)
      let grids = Grids(property: property, months: months, from: records)
      return (grids: grids, records: records, writers: try session.writers(of: key, in: months))
    }
  }
}
