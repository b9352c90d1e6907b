import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  /// What the console needs beyond bookings, reports and connections.
  static let console: [Route] = [listProperties, priceChanges] + rates + settings + importHistory

  /// Answers with the caller's key, and the properties that it is good for.
  private static let listProperties = Route(
    "property_list", .get, "/v1/properties", Operations.listProperties,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    let query = try call.query("limit", "cursor")
    let limit = try query.integer("limit", 1...500) ?? 100
    let after = try query.code("cursor")?.key ?? ""
    let page = try await list((after, limit))
    let body = JSONWriter.object { json in
      if let key = call.principal.key { json.put("key") { $0.put(own: key) } }
      if let user = call.principal.signedIn?.user { json.put("key") { $0.put(asKey: user) } }
      json.put("properties", each: page.properties) { json, property in
        json.put("code", property.code)
        json.put("name", property.name)
      }
      json.put("next", page.next)
    }
    return .json(body, mayGzip: true)
  }
}

extension JSONWriter {
  fileprivate mutating func put(asKey user: User) {
    put("name", user.displayName)
    put("scope", user.profile.role.scope.rawValue)
    put("property", user.profile.property)
  }

  fileprivate mutating func put(own key: APIKey) {
    put("id", key.id)
    put("name", key.name)
    put("scope", key.scope.rawValue)
    put("property", key.property)
  }
}
