import VacancyDomain

/// Takes some properties through a search, at the least cost for each: from offers that earlier
/// searches have shared, else from grids in memory, else from grids that it loads.
struct SearchPass {
  /// Properties are loaded this many at a time, so that a search holds little more than the cache's
  /// budget.
  static let loadedAtOnce = 250

  private let query: SearchQuery
  private let loader: GridLoader
  private let time: GridLoader.Time
  private let reach: GridLoader.Reach
  private let checkpoint: () throws -> Void
  private var shared: SharedOffers?
  private var unpriced: [GridView] = []
  private var notInMemory: [String] = []
  private(set) var page: SearchPage

  init(
    _ query: SearchQuery, through loader: GridLoader, propertyCount: Int,
    checkpoint: @escaping () throws -> Void
  ) {
    self.query = query
    self.loader = loader
    self.checkpoint = checkpoint
    time = loader.time
    page = SearchPage(query, checkpoint: checkpoint)
    // A search by code or by distance prices too few properties to gain from sharing.
    if query.order == .total {
      shared = SharedOffers(
        for: query, at: time.rules, in: loader.offers, propertyCount: propertyCount)
    }
    let daysRead = shared == nil ? query.stay.daysRead : query.stay.daysReadForOffers
    reach = { clock in daysRead(clock)?.months ?? .none }
  }

  /// Puts on the page those of these properties that belong there.
  mutating func consider(_ keys: ArraySlice<String>) throws {
    let (known, unknown) = lookUp(keys)
    // A shared offer only says where to look. Each result still comes through a view, in case its
    // property has changed.
    for (total, index) in known {
      if let ceiling = page.ceiling, total > ceiling { break }
      try take(keys[index])
    }
    for key in unknown { try take(key) }
    try page.consider(exchange(&unpriced, with: []))

    let toLoad = exchange(&notInMemory, with: [])
    for start in stride(from: 0, to: toLoad.count, by: Self.loadedAtOnce) {
      try checkpoint()
      let batch = Array(toLoad[start...].prefix(Self.loadedAtOnce))
      for (key, view) in try loader.readableViews(of: batch, reach: reach) {
        try take(view, of: key)
      }
      try page.consider(exchange(&unpriced, with: []))
    }
  }

  /// Call it once, after the last `consider`.
  func finish() { shared?.share() }

  /// The shared totals that the cursor has not passed, lowest first, and the properties that have
  /// none shared.
  private func lookUp(
    _ keys: ArraySlice<String>
  ) -> (known: [(total: Money, index: Int)], unknown: [String]) {
    guard let shared else { return ([], Array(keys)) }
    var known: [(total: Money, index: Int)] = []
    known.reserveCapacity(keys.count)
    var unknown: [String] = []
    // Behind a property's cheapest offer may stand dearer ones that the cursor has not passed.
    let passed = query.wishes.takesPropertiesWhole ? query.after?.figure ?? .min : .min
    let revisions = loader.cache.readyRevisions(of: keys, lookingAt: time.steady)
    for (index, revision) in zip(keys.indices, revisions) {
      let finding = revision.map { shared.lookUp(keys[index], revision: $0) }
      switch finding ?? .unknown {
      case .offer(let offer) where offer.total >= passed: known.append((offer.total, index))
      case .offer, .noOffer: continue
      case .unknown: unknown.append(keys[index])
      }
    }
    known.sort { $0.total < $1.total }
    return (known, unknown)
  }

  private mutating func take(_ key: String) throws {
    guard let view = loader.readyView(key, at: time, reach: reach) else {
      return notInMemory.append(key)
    }
    try take(view, of: key)
  }

  private mutating func take(_ view: GridView, of key: String) throws {
    let property = view.snapshot.property
    guard query.currency == nil || query.currency == property.currency else { return }
    guard query.wishes.admits(property) else { return }
    try checkpoint()
    switch try shared?.find(at: key, in: view) ?? .unknown {
    case .offer(let offer): try take(cheapest: offer, in: view)
    case .noOffer: break
    case .unknown: unpriced.append(view)
    }
  }

  /// A shared offer is the cheapest of all room types, whatever the guest's wishes. Where it is not
  /// the result, it is still a floor.
  private mutating func take(cheapest offer: PricedStay, in view: GridView) throws {
    if let ceiling = page.ceiling, offer.total > ceiling { return }
    let property = view.snapshot.property
    let room = property.products[offer.product].room
    if query.wishes.takesPropertiesWhole || query.wishes.isSettled(byCheapest: room, at: property) {
      page.add(offer, of: property)
    } else {
      try page.price(view)
    }
  }
}
