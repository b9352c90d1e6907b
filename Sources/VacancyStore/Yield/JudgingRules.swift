import VacancyDomain

extension Session {
  /// A property's records as they would be under other settings, or under its own with their rules
  /// applied: the rules are judged on the spot, on some days. It writes nothing.
  package func rateRecords(
    of key: String, on days: Range<Day>, under trial: Property, moves: [Renaming.Move] = [],
    at now: Instant
  ) throws -> RateRecords {
    let records = try rateRecords(of: key, toBuild: days.months)
    let renaming = try renamingHistory(of: key)
      .renaming(askedBy: moves, in: trial, of: records.property)
    let yield = trial.policy.yield
    let nights = days.clamped(to: trial.ruledNights(at: now))
    var judged: [YieldMonth] = []
    if !nights.isEmpty, !yield.rules.isEmpty {
      let today = trial.zone.day(at: now)
      let counts = try inventory(of: key, in: yield.monthsRead(toJudge: nights)).get()
      let forecasts = try RuleForecasts(at: trial, on: nights, today: today) { nightsRead, room in
        let storedRoom = room.map(renaming.reversed.room)
        if let storedRoom, records.property.roomIndex(storedRoom) == nil { return nil }
        return try demand(at: records.property, on: nightsRead, room: storedRoom, today: today)
      }
      judged = yield.judge(
        nights, at: trial, from: counts.renamed(by: renaming), forecasts: forecasts, today: today)
    }
    let stored = records.stored.renamed(by: renaming).with(yields: judged)
    return RateRecords(property: trial, revision: records.revision, stored: stored)
  }
}
