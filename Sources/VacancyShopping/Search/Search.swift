import VacancyDomain

extension GridLoader {
  /// One page of the cheapest offer of each listing, from the grids, and the cursor of the next
  /// page. `checkpoint` is called between properties, and can stop the work by throwing.
  package func search(
    _ query: SearchQuery, checkpoint: @escaping () throws -> Void = {}
  ) throws -> (results: [SearchResult], next: String?) {
    let candidates = try candidates(for: query)
    let keys = candidates.prefix(SearchQuery.maxProperties)
    var pass = SearchPass(query, through: self, propertyCount: keys.count, checkpoint: checkpoint)
    // A search by code ends with the first full page. Any other does least when it sees all its
    // properties at once.
    let step = query.order == .code ? SearchPass.loadedAtOnce : SearchQuery.maxProperties
    for start in stride(from: 0, to: keys.count, by: step) where !pass.page.isSettled {
      try pass.consider(keys[start...].prefix(step))
    }
    pass.finish()

    var next = pass.page.nextAfter
    if next == nil, candidates.count > keys.count, let lastKey = keys.last {
      next = SearchRank(endOf: lastKey)
    }
    return (pass.page.results, next?.cursor)
  }
}
