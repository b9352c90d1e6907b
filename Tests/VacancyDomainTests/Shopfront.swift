@testable import VacancyDomain

/// A property to shop at, on 4 January 2027. Unless told otherwise it has DBL under BAR at 100.00
/// for two.
struct Shopfront {
  static let months = Month("2026-12")!..<Month("2028-06")!

  var policy = Property.Policy()
  var lists = Property.Lists()
  /// Dated values of DBL, or of DBL under BAR.
  var values: [(field: Field, day: Day, value: Int64)] = []

  init() {
    var room = RoomType(code: Code("DBL")!, count: 2, maxGuests: 4)
    room.standardGuests = 2
    lists.rooms = [room]
    lists.plans = [RatePlan(code: Code("BAR")!, rooms: [room.code])]
  }

  var property: Property {
    Property(
      code: Code("inn")!, name: "Inn", zone: ZoneRules(name: "UTC", periods: []),
      currency: Currency("EUR")!,
      policy: policy, lists: lists)
  }

  var clock: PropertyClock { property.clock(at: Instant("2027-01-04T09:00:00Z")!) }

  mutating func set(_ field: Field, to value: Int64, on days: String...) {
    values += days.map { (field, day("2027-" + $0), value) }
  }

  mutating func addPlan(_ code: String, _ change: (inout RatePlan) -> Void) {
    var plan = RatePlan(code: Code(code)!, rooms: [Code("DBL")!])
    plan.derivation = Derivation(parent: Code("BAR")!)
    change(&plan)
    lists.plans.append(plan)
  }

  mutating func addCharge(
    _ code: String, _ rate: Charge.Rate, _ change: (inout Charge) -> Void = { _ in }
  ) {
    var charge = Charge(code: Code(code)!, kind: .fee, rate: rate)
    change(&charge)
    lists.charges.append(charge)
  }

  /// Holds only the months of these days, so that reading any other traps.
  func grids(for days: Range<Day>) -> Grids {
    let property = property
    var records = StoredMonths()
    for month in Self.months {
      var rates = SeriesMonth(series: Series(room: "dbl", plan: "bar"), month: month)
      var counts = SeriesMonth(series: Series(room: "dbl"), month: month)
      for index in 0..<month.dayCount { rates[.price(guests: 2), index] = 10_000 }
      for (field, day, value) in values where day.month == month {
        if field.scope == .room {
          counts[field, day.indexInMonth] = value
        } else {
          rates[field, day.indexInMonth] = value
        }
      }
      records.insert(rates)
      records.insert(counts)
    }
    return Grids(property: property, months: property.daysRead(around: days).months, from: records)
  }

  /// Takes days of 2027 as `MM-DD`.
  func quote(
    _ checkIn: String, _ checkOut: String, children: [Int] = [],
    _ change: (inout Criteria) -> Void = { _ in }
  )
    throws -> Quote
  {
    let stay = try Stay(checkIn: day("2027-" + checkIn), checkOut: day("2027-" + checkOut))
    var criteria = Criteria(party: Party(adults: 2, childAges: children))
    change(&criteria)
    let grids = grids(for: Quote.days(for: stay))
    return Quote(
      stay, for: try ResolvedCriteria(criteria, at: grids.property), in: grids, clock: clock)
  }
}

extension Quote {
  var allTotals: [Money] { offers.map(\.bill.total) }
  var allReasons: [Reason] { unavailable.flatMap(\.reasons) }
}

extension Percent {
  init(of100 percent: Int) { self.init(millionths: percent * 10_000) }
}
