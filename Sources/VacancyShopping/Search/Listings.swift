import Telemetry
import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for the hotels and lets that choose to be listed, whatever the dates.
package struct ListingsQuery: Sendable {
  private static let names = ["adults", "child_ages", "limit", "cursor", "lang"] + Wishes.roomNames

  fileprivate let party: Party
  fileprivate private(set) var wishes: Wishes
  fileprivate let limit: Int
  fileprivate let after: SearchRank?
  private let language: Language?

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    party = try Criteria(parameters).party
    limit = try parameters.integer("limit", SearchQuery.pageSizes) ?? SearchQuery.usualPageSize
    after = try parameters.cursor(hasFigure: false)
    language = try parameters.language()
    wishes = try Wishes(parameters)
    wishes.each = .let
    wishes.onlyListed = true
  }

  package func answer(_ page: ListingsPage) -> [UInt8] {
    Answer.listings(page.listings, next: page.next, among: page.range, language: language)
  }

  /// Those of a property that follow the cursor, in order.
  fileprivate func listings(at property: Property) -> [Listing] {
    let party = property.representative(of: party)
    return wishes.choices(at: property) { property.offers(room: $0, to: party) }
      .map { wishes.listing(of: $0.rooms[0], at: property) }
      .filter { listing in after.map { $0 < SearchRank(listing) } ?? true }
      .sorted { SearchRank($0) < SearchRank($1) }
  }
}

package struct ListingsPage: Sendable {
  fileprivate var listings: [Listing] = []
  fileprivate var next: String?
  /// Of all that are listed, whatever is asked for.
  fileprivate var range = ListedRange()
}

extension GridLoader {
  /// It covers as many properties as a search by total does, and reads the same settings.
  package func listings(_ query: ListingsQuery, checkpoint: () throws -> Void) throws
    -> ListingsPage
  {
    var filter = PropertyFilter()
    filter.onlyListed = true
    let keys = try database.session {
      try $0.propertyKeys(filter, limit: SearchQuery.maxProperties)
    }
    var page = ListingsPage()
    for start in stride(from: 0, to: keys.count, by: SearchPass.loadedAtOnce) {
      try checkpoint()
      let batch = keys[start...].prefix(SearchPass.loadedAtOnce)
      for view in try viewsOfSettings(batch) where query.wishes.admits(view.snapshot.property) {
        let property = view.snapshot.property
        page.range.include(property, at: view.clock)
        if page.listings.count <= query.limit { page.listings += query.listings(at: property) }
      }
    }
    if page.listings.count > query.limit {
      page.listings.removeSubrange(query.limit...)
      page.next = page.listings.last.map { SearchRank($0).cursor }
    }
    return page
  }

  private func viewsOfSettings(_ keys: ArraySlice<String>) throws -> [GridView] {
    let time = time
    let noMonths: Reach = { _ in .none }
    let ready = keys.map { key in (key: key, view: readyView(key, at: time, reach: noMonths)) }
    let missing = ready.filter { $0.view == nil }.map(\.key)
    let loaded = try missing.isEmpty ? [:] : readableViews(of: missing, reach: noMonths)
    return ready.compactMap { $0.view ?? loaded[$0.key] }
  }

  /// One property whose settings cannot be read does not hide the others.
  func readableViews(of keys: [String], reach: Reach) throws -> [String: GridView] {
    try views(of: keys, reach: reach) { error in
      Log.error("search_skipped_property", ["error": "\(error)"])
    }
  }
}
