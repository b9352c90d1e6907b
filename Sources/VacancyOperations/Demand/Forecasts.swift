import VacancyDomain
import VacancyShopping
import VacancyStore

extension Operations {
  package static let forecast = Operation(for: .granted(.readRates)) {
    (context, request: ForecastTable.Request) in
    let today = try context.today
    if let day = request.asOf, day > today {
      throw ParameterError("as_of", "must not be after today, \(today).")
    }
    try requireNear(request.nights, to: request.asOf ?? today, named: "to")
    let nights = Forecast.nightsRead(for: request.nights, asOf: request.asOf ?? today)
    let record = try context.demand(on: nights, room: request.room, asOf: request.asOf)
    return ForecastTable(request, from: record, today: today)
  }

  package static let readPace = Operation(for: .granted(.readRates)) {
    (context, request: (night: Day, room: Code?)) in
    let today = try context.today
    try requireNear(request.night...request.night, to: today, named: "date")
    let nights = Pace.nightsRead(for: request.night, today: today)
    let record = try context.demand(on: nights, room: request.room)
    return Pace(of: request.night, from: record, today: today)
  }

  package static let judgeForecast = Operation(for: .granted(.readRates)) {
    (context, room: Code?) in
    let today = try context.today
    let record = try context.demand(on: TrackRecord.nightsRead(today: today), room: room)
    return TrackRecord(from: record, today: today)
  }

  /// All nights between the two are read, so their distance has a bound.
  private static func requireNear(_ nights: ClosedRange<Day>, to day: Day, named name: String)
    throws
  {
    let reach = OccupancyReport.maxDays
    guard nights.upperBound - day > reach || day - nights.lowerBound > reach else { return }
    throw ParameterError(name, "must lie within \(reach) days of \(day).")
  }
}

extension Context {
  var today: Day {
    get throws { try property().zone.day(at: now) }
  }

  fileprivate func demand(on nights: Range<Day>, room: Code?, asOf: Day? = nil) throws
    -> DemandRecord
  {
    let today = try today
    return try database.read { session in
      try session.demand(
        at: session.property(key), on: nights, room: room, today: today, asOf: asOf)
    }
  }
}
