import VacancyDomain
import VacancyStore

/// One product's rules on stays, as Channex's fields. A rule that has no field tightens those that
/// come nearest to it.
struct StayRestrictions {
  private let conditions: StayConditions
  private let clock: PropertyClock
  private let days: [Day]
  private let dated: [Restrictions]
  /// By day, whether a stay that ends then would find a room free for its turnover.
  private let allowsTurnover: [Bool]
  /// By day, whether the product has an allotment that is used up or released. Channex counts only
  /// room types, and would sell it a room of general sale.
  private let isUsedUp: [Bool]

  init(of product: Product, in grids: Grids, clock: PropertyClock, days: Range<Day>) {
    conditions = product.conditions
    self.clock = clock
    self.days = Array(days)
    dated = days.map { grids.restrictions(of: product, on: $0) }
    let turnoverNights = grids.property.rooms[product.room].turnoverNights
    allowsTurnover = days.map { day in
      (day..<day + turnoverNights).clamped(to: days).allSatisfy {
        grids.free(for: product, on: $0, today: clock.today) > 0
      }
    }
    isUsedUp = days.map { grids.allotted(to: product, on: $0, today: clock.today) == 0 }
  }

  /// Every field but the rates. A rate cannot be unset, so a night with no price is closed instead.
  func columns(isPriced: [Bool]) -> [ChannexField: [Int64]] {
    let lengths = days.indices.map(lengthsOnArrival)
    let numbers = { (value: (Int) -> Int) in days.indices.map { Int64(value($0)) } }
    let flags = { (isSet: (Int) -> Bool) in days.indices.map { isSet($0) ? Int64(1) : 0 } }
    return [
      .minStayArrival: numbers { day in lengths[day].shortest },
      .minStayThrough: numbers { day in max(1, conditions.minNights, Int(dated[day].minStayThrough))
      },
      .maxStay: numbers { day in lengths[day].longest },
      .closedToArrival: flags { day in !lengths[day].hasAny || !takesArrivals(on: day) },
      .closedToDeparture: flags { day in dated[day].closedToDeparture || !allowsTurnover[day] },
      .stopSell: flags { day in
        dated[day].stopSell || isUsedUp[day] || !isPriced[day] || days[day] >= clock.lastDay
      },
    ]
  }

  func warnings(about ratePlan: ChannexSettings.RatePlan) -> [Trouble] {
    var warnings: [Trouble] = []
    if let day = dated.firstIndex(where: \.stayLengths.hasGaps) {
      warnings.append(
        ratePlan.trouble(
          .stayLengths,
          "Channex cannot hold \(ratePlan.title)'s stay_lengths, first set on \(days[day]): "
            + "it may sell the lengths between them.", day: days[day]))
    }
    if let day = dated.firstIndex(where: { $0.maxStayThrough > 0 }) {
      warnings.append(
        ratePlan.trouble(
          .maxStayThrough,
          "Channex cannot hold \(ratePlan.title)'s max_stay_through, first set on \(days[day]): "
            + "it is sent as the max_stay of each arrival that could reach it.", day: days[day]))
    }
    return warnings
  }

  private func takesArrivals(on day: Int) -> Bool {
    !dated[day].closedToArrival && days[day] >= clock.firstDay
      && conditions.allows(advance: clock.advance(of: days[day]))
  }

  /// `hasAny` is false where the day lists lengths, and the other bounds leave none of them.
  private func lengthsOnArrival(on day: Int) -> (shortest: Int, longest: Int, hasAny: Bool) {
    let shortest = max(1, conditions.minNights, Int(dated[day].minStayArrival))
    let longest = longestStay(from: day)
    guard dated[day].stayLengths != .all else { return (shortest, longest, true) }
    let listed = dated[day].stayLengths.filter { length in shortest <= length && length <= longest }
    return (listed.first ?? shortest, listed.last ?? longest, !listed.isEmpty)
  }

  private func longestStay(from arrival: Int) -> Int {
    var longest = conditions.maxNights
    if dated[arrival].maxStayArrival > 0 {
      longest = min(longest, Int(dated[arrival].maxStayArrival))
    }
    for night in arrival..<min(arrival + longest, dated.count) where dated[night].maxStayThrough > 0
    {
      // A stay keeps within a night's limit, or else ends before that night.
      longest = min(longest, max(Int(dated[night].maxStayThrough), night - arrival))
    }
    return longest
  }
}

extension StayLengths {
  fileprivate var hasGaps: Bool {
    guard self != .all, let shortest = self.min(), let longest = self.max() else { return false }
    return self != StayLengths(from: shortest, through: longest)
  }
}
