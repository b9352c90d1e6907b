import VacancyDomain
import VacancyStore

extension Operations {
  /// A page of the properties that the caller may see, by code, and the key that the next follows.
  package static let listProperties = Operation(for: .grantedAnywhere(.readRates)) {
    (context, page: (after: String, limit: Int)) in
    try context.database.read { session in
      let ownKeys = context.principal.property.map { own in own > page.after ? [own] : [] }
      let following = PropertyFilter(after: page.after)
      let keys = try ownKeys ?? session.propertyKeys(following, limit: page.limit + 1)
      let listed = Array(keys.prefix(page.limit))
      let found = try session.properties(listed)
      let next = keys.count > page.limit ? listed.last : nil
      return (properties: listed.compactMap { found[$0] }, next: next)
    }
  }

  /// Those of all properties. It reads no settings, so it is quick for a large fleet too.
  package static let listPropertyKeys = Operation(for: .granted(.operate)) { (context, _: Void) in
    try context.database.session { try $0.propertyKeys() }
  }
}
