import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  /// What the console needs beyond bookings, reports and connections.
  static let console: [Route] = [properties] + rates + settings + importHistory

  private static let properties = Route(
    "property_list", .get, "/v1/properties", access: .grantedAnywhere(.readRates), lane: .admin,
    body: .none,
    log: .failuresOnly, handler: listProperties)
}

/// Answers with the caller's key, and the properties that it is good for.
private func listProperties(_ call: Call) throws {
  let query = try call.query("limit", "cursor")
  let limit = try query.integer("limit", 1...500) ?? 100
  let after = try query.code("cursor")?.key ?? ""
  let key = try call.key()
  let (properties, next) = try call.database.read { session in
    let ownProperty = key.property.map { own in own > after ? [own] : [] }
    let keys = try ownProperty ?? session.propertyKeys(after: after, limit: limit + 1)
    let page = Array(keys.prefix(limit))
    let found = try session.properties(page)
    return (page.compactMap { found[$0] }, keys.count > limit ? page.last : nil)
  }
  let body = JSONWriter.object { json in
    json.put("key") { json in
      json.put("id", key.id)
      json.put("name", key.name)
      json.put("scope", key.scope.rawValue)
      json.put("property", key.property)
    }
    json.put("properties", each: properties) { json, property in
      json.put("code", property.code)
      json.put("name", property.name)
    }
    json.put("next", next)
  }
  call.send(body, mayGzip: true)
}
