import VacancyDomain
import VacancyStore

extension GridLoader {
  /// One page of the cheapest offer of each property, from the grids, and the cursor of the next
  /// page. `checkpoint` is called between properties, and can stop the work by throwing.
  package func search(
    _ query: SearchQuery, checkpoint: @escaping () throws -> Void = {}
  ) throws -> (results: [SearchResult], next: String?) {
    let candidates = try candidates(for: query)
    let keys = candidates.prefix(SearchQuery.maxProperties)
    var pass = SearchPass(query, through: self, propertyCount: keys.count, checkpoint: checkpoint)
    // A search by code ends with the first full page. One by total does least when it sees all its
    // properties at once.
    let step = query.order == .code ? SearchPass.loadedAtOnce : SearchQuery.maxProperties
    for start in stride(from: 0, to: keys.count, by: step) where !pass.page.isSettled {
      try pass.consider(keys[start...].prefix(step))
    }
    pass.finish()

    var next = pass.page.nextAfter
    if next == nil, candidates.count > keys.count, let lastKey = keys.last {
      next = SearchQuery.Rank(total: 0, key: lastKey)
    }
    return (pass.page.results, next?.cursor)
  }

  /// The keys to look at, in order of code. If there are more than one request may look at, it has
  /// at least one more.
  private func candidates(for query: SearchQuery) throws -> [String] {
    let after = query.order == .code ? query.after?.key ?? "" : ""
    if let named = query.keys { return Set(named).filter { $0 > after }.sorted() }
    let maxCount = SearchQuery.maxProperties
    let keys = try database.session { session in
      try session.propertyKeys(after: after, currency: query.currency, limit: maxCount + 1)
    }
    guard keys.count <= maxCount || query.order == .code else {
      throw ParameterError(
        "sort",
        "can be total for up to \(maxCount) properties. Name fewer in properties, or sort by code.")
    }
    return keys
  }
}
