import Telemetry
import VacancyDomain
import VacancyStore

extension GridLoader {
  /// Properties are loaded this many at a time, so that a search holds little more than the cache's budget.
  private static let loadedAtOnce = 250

  /// One page of the cheapest offer of each property, from the grids, and the cursor of the next page.
  package func search(_ query: SearchQuery) throws -> (results: [SearchResult], next: String?) {
    let candidates = try candidates(for: query)
    let keys = candidates.prefix(SearchQuery.maxProperties)
    let time = time
    var page = SearchPage(query)
    // A search by code ends with the first full page. One by total does least when it sees all its properties at once.
    let step = query.order == .code ? Self.loadedAtOnce : SearchQuery.maxProperties
    for start in stride(from: 0, to: keys.count, by: step) where !page.isSettled {
      try consider(keys[start...].prefix(step), for: query, at: time, on: &page)
    }

    var next = page.nextAfter
    if next == nil, candidates.count > keys.count, let lastKey = keys.last {
      next = SearchQuery.Rank(total: 0, key: lastKey)
    }
    return (page.results, next?.cursor)
  }

  private func consider(_ keys: ArraySlice<String>, for query: SearchQuery, at time: Time, on page: inout SearchPage)
    throws
  {
    // A search by code prices too few properties to gain from sharing.
    var shared = query.order == .total ? SharedOffers(for: query, in: offers, propertyCount: keys.count) : nil
    defer { shared?.share() }
    let daysRead = shared == nil ? query.stay.daysRead : query.stay.daysReadForOffers
    let reach: Reach = { clock in daysRead(clock)?.months ?? .none }

    var unpriced: [GridView] = []
    func take(_ view: GridView, of key: String) throws {
      let property = view.snapshot.property
      guard query.currency == nil || query.currency == property.currency else { return }
      switch try shared?.find(at: key, in: view) ?? .unknown {
      case .offer(let offer): page.add(offer, of: property)
      case .noOffer: break
      case .unknown: unpriced.append(view)
      }
    }

    var notInMemory: [String] = []
    for key in keys {
      if let view = readyView(key, at: time, reach: reach) { try take(view, of: key) } else { notInMemory.append(key) }
    }
    try page.consider(unpriced)
    for start in stride(from: 0, to: notInMemory.count, by: Self.loadedAtOnce) {
      let loaded = try views(of: Array(notInMemory[start...].prefix(Self.loadedAtOnce)), reach: reach) { error in
        Log.error("search_skipped_property", ["error": "\(error)"])
      }
      unpriced = []
      for (key, view) in loaded { try take(view, of: key) }
      try page.consider(unpriced)
    }
  }

  /// The keys to look at, in order of code. If there are more than one request may look at, it has at least one more.
  private func candidates(for query: SearchQuery) throws -> [String] {
    let after = query.order == .code ? query.after?.key ?? "" : ""
    if let named = query.keys { return Set(named).filter { $0 > after }.sorted() }
    let maxCount = SearchQuery.maxProperties
    let keys = try database.session { session in
      try session.propertyKeys(after: after, currency: query.currency, limit: maxCount + 1)
    }
    guard keys.count <= maxCount || query.order == .code else {
      throw ParameterError(
        "sort", "can be total for up to \(maxCount) properties. Name fewer in properties, or sort by code.")
    }
    return keys
  }
}
