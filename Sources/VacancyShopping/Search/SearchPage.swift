import VacancyDomain

package typealias SearchResult = (property: Property, offer: PricedStay)

/// The best results so far: a page of them, and one more to tell whether there is a next page.
struct SearchPage {
  private struct Entry {
    let rank: SearchQuery.Rank
    let result: SearchResult
  }

  private let query: SearchQuery
  /// In order of rank.
  private var entries: [Entry] = []

  init(_ query: SearchQuery) { self.query = query }

  var results: [SearchResult] { entries.prefix(query.limit).map(\.result) }

  /// The rank of the page's last result, if more follow it.
  var nextAfter: SearchQuery.Rank? { isFull ? entries[query.limit - 1].rank : nil }

  /// Whether properties with later codes can no longer get on it.
  var isSettled: Bool { isFull && query.order == .code }

  private var isFull: Bool { entries.count > query.limit }

  /// Adds a property's cheapest offer, if it has one that belongs on the page.
  mutating func consider(_ view: GridView) throws {
    let property = view.snapshot.property
    if let currency = query.currency, currency != property.currency { return }
    let resolved = try ResolvedCriteria(query.criteria, at: property)
    let ceiling = isFull && query.order == .total ? entries.last?.rank.total : nil
    let offer = query.stay.cheapest(upTo: ceiling, for: resolved, in: view.snapshot.grids, clock: view.clock)
    guard let offer else { return }
    let rank = SearchQuery.Rank(total: query.order == .total ? offer.total : 0, key: property.code.key)
    if let after = query.after, rank <= after { return }
    insert(Entry(rank: rank, result: (property, offer)))
  }

  private mutating func insert(_ entry: Entry) {
    let lastBetter = entries.lastIndex { $0.rank < entry.rank } ?? -1
    entries.insert(entry, at: lastBetter + 1)
    if entries.count > query.limit + 1 { entries.removeLast() }
  }
}
