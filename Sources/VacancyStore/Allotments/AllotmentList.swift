import VacancyDomain

/// Which allotments to list.
package struct AllotmentFilter: Sendable {
  /// From today on, unless it says otherwise.
  package var nights = Period()
  package var plan: Code?

  package init() {}
}

/// A property's allotments as they stand on one day.
package struct AllotmentList: Sendable {
  package let property: Property
  package let today: Day
  /// Plan by plan, in the order of the settings.
  package let products: [ProductAllotments]
}

extension Database {
  package func allotments(
    of code: String, _ filter: AllotmentFilter, at now: Instant
  ) throws -> AllotmentList {
    try read { session in
      let property = try session.property(code)
      let key = property.code.key
      let today = property.zone.day(at: now)
      let plan = try filter.plan.map { plan in
        guard let index = property.planIndex(plan) else {
          throw Refusal.unknownPlan(plan.text, known: property.plans.map(\.code))
        }
        return index
      }

      let first = filter.nights.from ?? today
      let endOfTime = MonthSpan.everything(of: key).months.upperBound.firstDay
      let end = filter.nights.to.map { $0 + 1 } ?? endOfTime
      guard first < end else {
        return AllotmentList(property: property, today: today, products: [])
      }
      let stored = session.records(rates: [], rooms: [MonthSpan(key, (first..<end).months)])
      let lapsed = session.lapsedHolds(of: key)
      let standing = try (stored.get()[key] ?? StoredMonths()).releasing(lapsed.get())

      let found = standing.allotments(at: property, on: first..<end)
      let wanted = found.filter { plan == nil || plan == $0.product.plan }
      let byPlan = wanted.sorted { $0.product.plan < $1.product.plan }
      return AllotmentList(property: property, today: today, products: byPlan)
    }
  }
}
