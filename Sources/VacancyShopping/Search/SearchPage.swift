import VacancyDomain

/// The best results so far: a page of them, and one more to tell whether there is a next page.
struct SearchPage {
  private struct Entry {
    let rank: SearchRank
    let result: SearchResult
  }

  private let query: SearchQuery
  private let checkpoint: () throws -> Void
  /// In order of rank.
  private var entries: [Entry] = []
  /// The total that an offer must not pass to get on the page, if there is one.
  private(set) var ceiling: Money?

  init(_ query: SearchQuery, checkpoint: @escaping () throws -> Void) {
    self.query = query
    self.checkpoint = checkpoint
    ceiling = query.maxTotal
  }

  var results: [SearchResult] { entries.prefix(query.limit).map(\.result) }

  /// The rank of the page's last result, if more follow it.
  var nextAfter: SearchRank? { isFull ? entries[query.limit - 1].rank : nil }

  /// Whether properties with later codes can no longer get on it.
  var isSettled: Bool { isFull && query.order == .code }

  private var isFull: Bool { entries.count > query.limit }

  /// Adds the cheapest offers of those of these properties that belong on the page.
  mutating func consider(_ views: [GridView]) throws {
    switch query.order {
    case .code:
      for index in views.indices where !isOutranked(byCodeOf: views[index]) {
        try price(views[index])
      }
    case .total: try considerCheapestFirst(views)
    case .distance: try considerNearestFirst(views)
    }
  }

  /// Properties are priced from the lowest floor up. Once the page is full, its last total rules
  /// out all the rest.
  private mutating func considerCheapestFirst(_ views: [GridView]) throws {
    var floors: [(total: Double, index: Int)] = []
    floors.reserveCapacity(views.count)
    for index in views.indices {
      try checkpoint()
      let view = views[index]
      let resolved = try ResolvedCriteria(query.criteria, at: view.snapshot.property)
      let floor = query.stay.floor(for: resolved, in: view.snapshot.grids, clock: view.clock)
      if let floor { floors.append((floor, index)) }
    }
    floors.sort { $0.total < $1.total }
    for floor in floors {
      if let ceiling, floor.total > ceiling.roundedUp { break }
      try price(views[floor.index])
    }
  }

  private mutating func considerNearestFirst(_ views: [GridView]) throws {
    var floors: [(metres: Money, index: Int)] = []
    for index in views.indices {
      guard let km = query.wishes.leastDistance(to: views[index].snapshot.property) else {
        continue
      }
      floors.append((SearchRank.figure(ofDistance: km), index))
    }
    floors.sort { $0.metres < $1.metres }
    for floor in floors {
      if isFull, floor.metres > entries[query.limit].rank.figure { break }
      try price(views[floor.index])
    }
  }

  private func isOutranked(byCodeOf view: GridView) -> Bool {
    isFull && entries[query.limit].rank.key < view.snapshot.property.code.key
  }

  /// Adds the cheapest offer of each of a property's listings, if it belongs on the page.
  mutating func price(_ view: GridView) throws {
    try checkpoint()
    let property = view.snapshot.property
    let resolved = try ResolvedCriteria(query.criteria, at: property)
    guard !query.wishes.takesPropertiesWhole else {
      let offer = query.stay.cheapest(
        upTo: ceiling, for: resolved, in: view.snapshot.grids, clock: view.clock)
      if let offer { add(offer, of: property) }
      return
    }
    let offers = query.stay.cheapest(
      ofEach: query.wishes.choices(at: property), upTo: ceiling, for: resolved,
      in: view.snapshot.grids, clock: view.clock)
    for offer in offers { add(offer, of: property) }
  }

  /// Adds a listing's cheapest offer, if it belongs on the page.
  mutating func add(_ offer: PricedStay, of property: Property) {
    if let ceiling, offer.total > ceiling { return }
    let result = SearchResult(offer, at: property, for: query.wishes)
    let figure: Money =
      switch query.order {
      case .code: 0
      case .total: offer.total
      case .distance: SearchRank.figure(ofDistance: result.listing.distanceKM ?? 0)
      }
    let rank = SearchRank(result.listing, figure: figure)
    if let after = query.after, rank <= after { return }
    insert(Entry(rank: rank, result: result))
  }

  private mutating func insert(_ entry: Entry) {
    let lastBetter = entries.indices.last { entries[$0].rank < entry.rank } ?? -1
    entries.insert(entry, at: lastBetter + 1)
    if entries.count > query.limit + 1 { entries.removeLast() }
    if isFull, query.order == .total { ceiling = entries[query.limit].rank.figure }
  }
}
