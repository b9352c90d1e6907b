import Postgres
import VacancyDomain

/// What following its rules would do to one property, as one snapshot shows it.
struct YieldPlan {
  let key: String
  let ratesRevision: Int
  let step: YieldStep
  /// `nil` where the rules are not applied. What they last came to is then only tidied away.
  let state: YieldState?
}

extension Session {
  /// Must be called in one snapshot. With `renewsForecasts`, none that was kept is used.
  func planYield(of keys: [String], at now: Instant, renewsForecasts: Bool) throws -> [YieldPlan] {
    let states = yieldStates(of: keys)
    let lastOutcomes = yields(in: keys.map { .everything(of: $0) })
    let heads = try connection.run(
      """
      SELECT property, revision, rates_revision, CASE WHEN applies_yield THEN settings::text END
      FROM properties WHERE property = ANY (\(keys)) ORDER BY property
      """
    ).map { row in
      let (key, revision, rates, settings) = try row.decode((String, Int, Int, String?).self)
      let property = try settings.map(property(settings:))
      return (key: key, revision: revision, ratesRevision: rates, property: property)
    }
    let spans = heads.compactMap(\.property).map { property in
      let months = property.policy.yield.monthsRead(toJudge: property.ruledNights(at: now))
      return MonthSpan(property.code.key, months)
    }
    var stored = try records(rates: [], rooms: spans, withLeaving: false, withAllotments: false)
      .get()
    for (key, yield) in try lastOutcomes.get() {
      stored[key, default: StoredMonths()].insert(yield)
    }
    let kept = renewsForecasts ? [:] : try states.get()

    return try heads.map { head in
      let records = stored[head.key] ?? StoredMonths()
      var judged: [YieldMonth] = []
      var state: YieldState?
      if let property = head.property {
        let today = property.zone.day(at: now)
        let nights = property.ruledNights(at: now)
        var next = YieldState(revision: head.revision, day: property.zone.instants(of: today))
        let forecasts = try forecasts(of: property, for: &next, after: kept[head.key], at: now)
        judged = property.policy.yield.judge(
          nights, at: property, from: records, forecasts: forecasts, today: today)
        state = next
      }
      return YieldPlan(
        key: head.key, ratesRevision: head.ratesRevision,
        step: YieldStep(from: records, to: judged), state: state)
    }
  }

  /// Forecasts are kept for the day, unless an import comes: it may bring history, or other rules.
  private func forecasts(
    of property: Property, for state: inout YieldState, after last: YieldState?, at now: Instant
  ) throws -> RuleForecasts {
    guard property.policy.yield.readsForecast else { return RuleForecasts() }
    state.importedRevision = try importedRevision(of: property.code.key)
    if let last, let packed = last.forecasts, last.day == state.day,
      last.importedRevision == state.importedRevision
    {
      state.forecasts = packed
      return try RuleForecasts(packed: packed.bytes)
    }
    let today = property.zone.day(at: now)
    let fresh = try RuleForecasts(at: property, on: property.ruledNights(at: now), today: today) {
      nightsRead, room in
      try demand(at: property, on: nightsRead, room: room, today: today)
    }
    state.forecasts = Bytea(fresh.packed)
    return fresh
  }
}

extension ZoneRules {
  fileprivate func instants(of day: Day) -> Range<Instant> {
    let midnight = LocalTime(minutes: 0)
    return instant(of: midnight, on: day)..<instant(of: midnight, on: day + 1)
  }
}
