import VacancyDomain

/// One search's use of the offer cache: it reads what earlier searches have worked out, and works out a little more.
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
  /// One for each month of arrival, in order.
  private var tables: [OpenTable] = []
  /// How many more entries this search may work out.
  private var allowance: Int

  /// It is `nil` unless each of the query's months has been searched for lately, by the same party and length.
  init?(for query: SearchQuery, in cache: OfferCache, propertyCount: Int) {
    self.cache = cache
    generation = cache.generation
    stay = query.stay
    // A whole month costs several times what ruling a property out does. So no one search pays for the whole table.
    allowance = max(50, propertyCount / 5)
    for month in stay.months {
      let key = OfferCache.Key(criteria: query.criteria, month: month, nights: stay.length)
      if let known = cache.table(for: key) { tables.append(OpenTable(key: key, known: known)) }
    }
    guard tables.count == stay.months.count else { return nil }
  }

  /// A property's cheapest offer, and the earliest of equals. Takes a view of `FlexibleStay.daysReadForOffers`.
  mutating func find(at property: String, in view: GridView) throws -> Finding {
    // Grids that were built on the spot can change within a revision, as holds lapse.
    guard view.snapshot.isPublished else { return .unknown }
    var best: PricedStay?
    for index in tables.indices {
      guard let offers = try offers(inTable: index, at: property, in: view) else { return .unknown }
      guard let offer = stay.cheapest(among: offers, of: tables[index].key.month) else { continue }
      if offer.total < best?.total ?? .max { best = offer }
    }
    return best.map(Finding.offer) ?? .noOffer
  }

  private mutating func offers(inTable index: Int, at property: String, in view: GridView) throws -> MonthOffers? {
    if let entry = tables[index].known.entries[property], entry.isRight(for: view) { return entry.offers }
    guard allowance > 0 else { return nil }
    allowance -= 1
    let key = tables[index].key
    let criteria = try ResolvedCriteria(key.criteria, at: view.snapshot.property)
    guard let offers = stay.offers(in: key.month, for: criteria, in: view.snapshot.grids, clock: view.clock) else {
      return nil
    }
    tables[index].added.append((property, OfferCache.Entry(offers, from: view)))
    return offers
  }

  /// Leaves what it has worked out to later searches.
  func share() {
    for table in tables where !table.added.isEmpty { cache.add(table.added, for: table.key, generation: generation) }
  }
}
