import VacancyDomain

/// One search's use of the offer cache: it reads what earlier searches have worked out, and works
/// out a little more.
struct SharedOffers {
  /// What the cache says of a property.
  enum Finding {
    case offer(PricedStay)
    case noOffer
    case unknown
  }

  private struct OpenTable {
    let key: OfferCache.Key
    let known: OfferCache.Table
    var added: [(property: String, entry: OfferCache.Entry)] = []
  }

  private let cache: OfferCache
  private let generation: Int
  private let stay: FlexibleStay
  private let now: Instant
  /// One for each month of arrival, in order.
  private var tables: [OpenTable] = []
  /// How many more properties this search may work out.
  private var allowance: Int

  /// It is `nil` unless each of the query's months has been searched for lately, by the same party
  /// and length.
  init?(for query: SearchQuery, at now: Instant, in cache: OfferCache, propertyCount: Int) {
    self.cache = cache
    self.now = now
    generation = cache.generation
    stay = query.stay
    // A whole month costs several times what ruling a property out does. So no one search pays for
    // the whole table.
    allowance = max(50, propertyCount / 5)
    for month in stay.months {
      let key = OfferCache.Key(criteria: query.criteria, month: month, nights: stay.length)
      if let known = cache.table(for: key) { tables.append(OpenTable(key: key, known: known)) }
    }
    guard tables.count == stay.months.count else { return nil }
  }

  /// A property's cheapest offer at a published revision, as far as earlier searches have worked it
  /// out.
  func lookUp(_ property: String, revision: Int) -> Finding {
    cheapest { table in tables[table].known.offers(of: property, revision: revision, at: now) }
  }

  /// The same, worked out now if the allowance lasts. Takes a view of
  /// `FlexibleStay.daysReadForOffers`.
  mutating func find(at key: String, in view: GridView) throws -> Finding {
    // Grids that were built on the spot can change within a revision, as holds lapse.
    guard view.snapshot.isPublished else { return .unknown }
    let revision = view.snapshot.revision
    let known = lookUp(key, revision: revision)
    guard case .unknown = known, allowance > 0 else { return known }
    allowance -= 1

    let property = view.snapshot.property
    let criteria = try ResolvedCriteria(tables[0].key.criteria, at: property)
    let offers = tables.map {
      stay.offers(in: $0.key.month, for: criteria, in: view.snapshot.grids, clock: view.clock)
    }
    let period = now..<max(now, property.end(of: view.clock))
    for case (let table, let offers?) in offers.enumerated() {
      let entry = OfferCache.Entry(offers: offers, revision: revision, period: period)
      tables[table].added.append((key, entry))
    }
    return cheapest { table in offers[table] }
  }

  /// The earliest of equals.
  private func cheapest(of offersInTable: (Int) -> MonthOffers?) -> Finding {
    var best: PricedStay?
    for table in tables.indices {
      guard let offers = offersInTable(table) else { return .unknown }
      guard let offer = stay.cheapest(among: offers, of: tables[table].key.month) else { continue }
      if offer.total < best?.total ?? .max { best = offer }
    }
    return best.map(Finding.offer) ?? .noOffer
  }

  /// Leaves what it has worked out to later searches.
  func share() {
    for table in tables where !table.added.isEmpty {
      cache.add(table.added, for: table.key, generation: generation)
    }
  }
}
