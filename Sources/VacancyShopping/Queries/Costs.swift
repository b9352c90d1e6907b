import VacancyDomain

// About the longest that each query's answer can take, from what it asks and the size of its
// property. A server goes by these to keep dear work from holding up cheap work. They assume that
// no floor rules a product out, as where all prices nearly tie. Only their order of magnitude
// matters.

extension CalendarQuery {
  /// Without `nights`, each day's shortest stay is priced, which the restrictions decide.
  private static let assumedNights = 7

  package func cost(at property: Property) -> Duration {
    let work = Workload(criteria, at: property)
    let arrivals = shape.months * 31
    // The stays that end or start in its months take in about two more.
    let daysInReach = arrivals + 62
    let nightsPriced = arrivals * (shape.nights ?? Self.assumedNights)
    return work.cells(days: daysInReach) + work.totals(nights: nightsPriced)
  }
}

extension QuoteQuery {
  package func cost(at property: Property) -> Duration {
    let work = Workload(criteria, at: property)
    switch detail {
    case .full: return work.bills(nights: stay.length)
    case .totals: return work.listings + work.totals(nights: stay.length)
    }
  }
}

extension CheckOutsQuery {
  package func cost(at property: Property) -> Duration {
    let work = Workload(criteria, at: property)
    // A length that cannot be booked has each product's reasons looked at instead.
    let reasons = work.listings * Stay.maxNights
    let nightsOfAllStays = Stay.allowedNights.reduce(0, +)
    return reasons + work.totals(nights: nightsOfAllStays)
  }
}

extension CombinationsQuery {
  package func cost(at property: Property) -> Duration {
    Workload(criteria, at: property).bills(nights: stay.length)
  }
}

extension PropertyQuery {
  package func cost(at property: Property) -> Duration {
    let named = property.rooms.count + property.plans.count + property.charges.count
    return .microseconds(2) * (named + property.products.count)
  }
}

/// The steps that queries are made of, each for all the selected products and all the parties.
private struct Workload {
  /// Products times parties.
  private let offers: Int
  /// What each night is taken through: its price, the promotions and the charges.
  private let rules: Int

  init(_ criteria: Criteria, at property: Property) {
    let rooms = criteria.room == nil ? property.rooms.count : 1
    let products = min(rooms * property.plans.count, property.products.count)
    offers = products * max(1, criteria.parties.count)
    rules = 1 + property.promotions.all.count + property.charges.count
  }

  /// Finding and writing a short entry for each.
  var listings: Duration { .nanoseconds(offers * 500) }

  /// Working out what can be booked from each day.
  func cells(days: Int) -> Duration { .nanoseconds(offers * days * 10) }

  /// Pricing stays that have so many nights in all.
  func totals(nights: Int) -> Duration { .nanoseconds(offers * nights * rules * 2) }

  /// Pricing one stay line by line, and writing that.
  func bills(nights: Int) -> Duration {
    let pricing = 3 * nights * rules
    let writing = 1000 + 60 * (nights + rules)
    return .nanoseconds(offers * (pricing + writing))
  }
}
