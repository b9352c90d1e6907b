import VacancyDomain

package typealias SearchResult = (property: Property, offer: PricedStay)

/// The best results so far: a page of them, and one more to tell whether there is a next page.
struct SearchPage {
  private struct Entry {
    let rank: SearchQuery.Rank
    let result: SearchResult
  }

  private let query: SearchQuery
  private let checkpoint: () throws -> Void
  /// In order of rank.
  private var entries: [Entry] = []

  init(_ query: SearchQuery, checkpoint: @escaping () throws -> Void) {
    self.query = query
    self.checkpoint = checkpoint
  }

  var results: [SearchResult] { entries.prefix(query.limit).map(\.result) }

  /// The rank of the page's last result, if more follow it.
  var nextAfter: SearchQuery.Rank? { isFull ? entries[query.limit - 1].rank : nil }

  /// Whether properties with later codes can no longer get on it.
  var isSettled: Bool { isFull && query.order == .code }

  private var isFull: Bool { entries.count > query.limit }

  /// The total that an offer must not pass to get on the page, once there is one.
  var ceiling: Money? { isFull && query.order == .total ? entries.last?.rank.total : nil }

  /// Adds the cheapest offers of those of these properties that belong on the page.
  mutating func consider(_ views: [GridView]) throws {
    guard query.order == .total else {
      for index in views.indices where !isOutranked(byCodeOf: views[index]) {
        try add(views[index])
      }
      return
    }
    // Properties are priced from the lowest floor up. Once the page is full, its last total rules
    // out all the rest.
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
      try add(views[floor.index])
    }
  }

  private func isOutranked(byCodeOf view: GridView) -> Bool {
    isFull && entries[query.limit].rank.key < view.snapshot.property.code.key
  }

  private mutating func add(_ view: GridView) throws {
    try checkpoint()
    let property = view.snapshot.property
    let resolved = try ResolvedCriteria(query.criteria, at: property)
    let offer = query.stay.cheapest(
      upTo: ceiling, for: resolved, in: view.snapshot.grids, clock: view.clock)
    if let offer { add(offer, of: property) }
  }

  /// Adds a property's cheapest offer, if it belongs on the page.
  mutating func add(_ offer: PricedStay, of property: Property) {
    if let ceiling, offer.total > ceiling { return }
    let rankedTotal = query.order == .total ? offer.total : 0
    let rank = SearchQuery.Rank(total: rankedTotal, key: property.code.key)
    if let after = query.after, rank <= after { return }
    insert(Entry(rank: rank, result: (property, offer)))
  }

  private mutating func insert(_ entry: Entry) {
    let lastBetter = entries.indices.last { entries[$0].rank < entry.rank } ?? -1
    entries.insert(entry, at: lastBetter + 1)
    if entries.count > query.limit + 1 { entries.removeLast() }
  }
}
