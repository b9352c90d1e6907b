extension Property {
  /// The nights that the rules look at: from the first that can still be on sale, to the end of
  /// the grids. So a night is already ruled on the day that it comes on sale.
  package func ruledNights(at now: Instant) -> Range<Day> {
    let clock = clock(at: now)
    let sellsAfterMidnight = policy.sameDayUntil.minutes > 24 * 60
    let first = sellsAfterMidnight ? clock.today - 1 : clock.today
    return first..<clock.horizonMonths.upperBound.firstDay
  }
}

extension Yield {
  private var longestGap: Int { rules.compactMap(\.maxGapNights).max() ?? 0 }

  /// The months whose counts and rooms sold decide some nights. A gap ends on other nights.
  package func monthsRead(toJudge nights: Range<Day>) -> Range<Month> {
    (nights.lowerBound - longestGap..<nights.upperBound + longestGap).months
  }

  /// What the rules come to on some nights, for the room types and months in which any applies.
  /// The records must hold `monthsRead`.
  package func judge(
    _ nights: Range<Day>, at property: Property, from records: StoredMonths,
    forecasts: RuleForecasts, today: Day
  ) -> [YieldMonth] {
    guard !nights.isEmpty, !rules.isEmpty else { return [] }
    let fullness = Fullness(of: property, in: monthsRead(toJudge: nights), from: records)
    let rulesOfRoom = property.rooms.map { room in IndexMask(rules) { $0.covers(room: room.code) } }
    let conditions = rules.map(SalesConditions.init)
    return nights.months.flatMap { month in
      let rulesOfNight = month.days.map { night in
        IndexMask(rules) { nights.contains(night) && $0.covers(night, at: property, today: today) }
      }
      return property.rooms.indices.compactMap { room -> YieldMonth? in
        let key = property.rooms[room].code.key
        let flags = records.page(Series(room: key), in: month)
        let applying = zip(month.days, rulesOfNight).enumerated().map { day, dated in
          let (night, candidates) = dated
          guard flags?[.yield, day] != 0 else { return IndexMask() }
          var met = IndexMask()
          for index in candidates & rulesOfRoom[room]
          where conditions[index].areMet(inRoom: room, on: night, by: fullness, forecasts) {
            met.insert(index)
          }
          return met
        }
        guard applying.contains(where: { !$0.isEmpty }) else { return nil }
        return YieldMonth(room: key, month: month, applying: applying, of: rules)
      }
    }
  }
}

/// A rule's conditions that depend on what is sold. They are tried for each room type and night,
/// where copying the whole rule with its lists would cost more than trying them.
private struct SalesConditions {
  private let occupancy: YieldRule.Band
  private let forecast: YieldRule.Band
  private let counted: YieldRule.Counted
  private let maxGapNights: Int?

  init(of rule: YieldRule) {
    occupancy = rule.occupancy
    forecast = rule.forecast
    counted = rule.counted
    maxGapNights = rule.maxGapNights
  }

  func areMet(
    inRoom room: Int, on night: Day, by fullness: Fullness, _ forecasts: RuleForecasts
  ) -> Bool {
    let countedRoom = counted == .room ? room : nil
    let now = fullness.occupancy(of: countedRoom, on: night)
    guard occupancy.contains(now) else { return false }
    if forecast.isSet {
      let expected = forecasts.occupancy(of: countedRoom, on: night, by: fullness)
      guard forecast.contains(expected) else { return false }
    }
    guard let maxGapNights else { return true }
    return fullness.isInGap(night, of: room, upTo: maxGapNights)
  }
}
