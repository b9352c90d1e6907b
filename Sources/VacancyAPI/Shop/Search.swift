import Telemetry
import VacancyDomain
import VacancyStore

extension GridLoader {
  package typealias SearchResult = (property: Property, offer: PricedStay)

  /// Properties are loaded this many at a time, so that a search holds little more than the catalog's budget.
  private static let searchBatch = 250

  /// One page of the cheapest offer of each property, from the grids.
  package func search(_ question: SearchQuery) throws -> (results: [SearchResult], next: String?) {
    let keys = try candidates(for: question)
    let looked = keys.prefix(SearchQuery.maxProperties)
    let (time, months) = (time, question.stay.nights.months)
    let reach: Reach = { _ in months }
    var page = Page(question)

    for start in stride(from: 0, to: looked.count, by: Self.searchBatch) where !page.isSettled {
      var absent: [String] = []
      for key in looked[start...].prefix(Self.searchBatch) {
        if let shelf = readyView(key, at: time, reach: reach) {
          try page.consider(shelf)
        } else {
          absent.append(key)
        }
      }
      guard !absent.isEmpty else { continue }
      let loaded = try shelves(absent, reach: reach) {
        Log.error("search_skipped_property", ["error": "\($0)"])
      }
      for shelf in loaded.values { try page.consider(shelf) }
    }

    let shown = page.best.prefix(question.limit)
    var next = page.best.count > shown.count ? shown.last?.rank : nil
    if next == nil, keys.count > looked.count { next = looked.last.map { SearchQuery.Rank(total: 0, key: $0) } }
    return (shown.map(\.result), next?.cursor)
  }

  /// In order of code, with one more than may be looked at if there are that many.
  private func candidates(for question: SearchQuery) throws -> [String] {
    let after = question.order == .code ? question.after?.key ?? "" : ""
    if let keys = question.keys { return Set(keys).filter { $0 > after }.sorted() }
    let maxCount = SearchQuery.maxProperties
    let keys = try database.session {
      try $0.propertyKeys(after: after, currency: question.currency, limit: maxCount + 1)
    }
    guard keys.count <= maxCount || question.order == .code else {
      throw ParameterError(
        "sort", "can be total for up to \(maxCount) properties. Name fewer in properties, or sort by code.")
    }
    return keys
  }

  /// The best results so far: a page of them, and one more to tell whether there is a next page.
  private struct Page {
    private let question: SearchQuery
    private(set) var best: [(rank: SearchQuery.Rank, result: SearchResult)] = []

    init(_ question: SearchQuery) { self.question = question }

    private var isFull: Bool { best.count > question.limit }

    /// Whether properties with later codes can no longer get on it.
    var isSettled: Bool { isFull && question.order == .code }

    mutating func consider(_ shelf: GridView) throws {
      let property = shelf.snapshot.property
      guard question.currency ?? property.currency == property.currency else { return }
      let selection = try ResolvedCriteria(question.criteria, at: property)
      let ceiling = isFull && question.order == .total ? best.last?.rank.total : nil
      let (stay, grids) = (question.stay, shelf.snapshot.grids)
      guard let offer = Quote.cheapest(stay, upTo: ceiling, for: selection, in: grids, clock: shelf.clock) else {
        return
      }
      let rank = SearchQuery.Rank(total: question.order == .total ? offer.total : 0, key: property.code.key)
      if let after = question.after, rank <= after { return }
      best.insert((rank, (property, offer)), at: best.lastIndex { $0.rank < rank }.map { $0 + 1 } ?? 0)
      if best.count > question.limit + 1 { best.removeLast() }
    }
  }
}
