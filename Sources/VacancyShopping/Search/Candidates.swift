import VacancyDomain
import VacancyStore

extension GridLoader {
  /// The keys to look at, in order of code. If there are more than one request may look at, it has
  /// at least one more.
  func candidates(for query: SearchQuery) throws -> [String] {
    let after = query.order == .code ? query.after : nil
    // The last page may have ended among the room types of a property.
    let resumed = after.flatMap { $0.isWithinProperty ? $0.key : nil }
    if let named = query.keys {
      return Set(named).filter { $0 > after?.key ?? "" || $0 == resumed }.sorted()
    }

    var filter = PropertyFilter(after: after?.key ?? "")
    filter.currency = query.currency
    filter.onlyListed = query.wishes.onlyListed
    filter.vicinity = query.wishes.vicinity
    let maxCount = SearchQuery.maxProperties
    let keys = try database.session { session in
      let keys = try session.propertyKeys(filter, limit: maxCount + 1)
      guard keys.count > maxCount, let vicinity = filter.vicinity else { return keys }
      return try session.keys(filter, inRangeOf: vicinity, limit: maxCount + 1)
    }
    guard keys.count <= maxCount || query.order == .code else {
      throw ParameterError(
        "sort",
        "can be \(query.order.rawValue) for up to \(maxCount) properties. Look near a place, "
          + "name fewer in properties, or sort by code.")
    }
    return resumed.map { [$0] + keys } ?? keys
  }
}

extension Session {
  /// Exactly the properties that have a room type in range. The index lets through more, which
  /// matters only when they would pass the limit.
  fileprivate func keys(_ filter: PropertyFilter, inRangeOf vicinity: Vicinity, limit: Int) throws
    -> [String]
  {
    var wishes = Wishes()
    wishes.vicinity = vicinity
    let places = try roughPlaces(filter)
    var keys: [String] = []
    for start in stride(from: 0, to: places.count, by: SearchPass.loadedAtOnce)
    where keys.count < limit {
      let batch = places[start...].prefix(SearchPass.loadedAtOnce).map { key, place in
        (key: key, isInRange: place.flatMap(vicinity.contains))
      }
      let doubtful = batch.filter { $0.isInRange == nil }.map(\.key)
      let settings = try doubtful.isEmpty ? [:] : properties(doubtful)
      for (key, isInRange) in batch {
        let distance = settings[key].flatMap(wishes.leastDistance)
        if isInRange ?? (distance != nil) { keys.append(key) }
      }
    }
    return keys
  }
}
