import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let keys = [listKeys, createKey, revokeKey]

  private static let listKeys = Route(
    "key_list", .get, "/v1/keys", Operations.listKeys, lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    try call.refuseQuery()
    let keys = try await list()
    return .json(JSONWriter.object { $0.put("keys", each: keys) { json, key in json.put(key) } })
  }

  private static let createKey = Route(
    "key_create", .post, "/v1/keys", Operations.createKey, lane: .admin, body: .json, log: .always
  ) { call, create in
    let request = try call.fields(["scope", "name", "property", "room", "feed"]) { fields in
      fields.required("scope")?.choice(APIKey.Scope.self).map { scope in
        var request = NewKey(scope)
        request.name = fields.name
        if fields.names.contains("property") {
          request.property = .some(fields["property"]?.code())
        }
        request.room = fields["room"]?.code()
        request.feed = fields["feed"]?.code()
        return request
      }
    }
    let (key, secret, feedPath) = try await create(request)
    let body = JSONWriter.object { json in
      json.put(key)
      json.put("secret", secret)
      json.put("feed_url", feedPath.map { "\(call.publicURL ?? "")\($0)?key=\(secret)" })
    }
    return .json(body, status: 201)
  }

  private static let revokeKey = Route(
    "key_revoke", .delete, "/v1/keys/{id}", Operations.revokeKey,
    lane: .admin, body: .none, log: .always
  ) { call, revoke in
    try call.refuseQuery()
    let id = try call.number()
    guard try await revoke(id) else { throw Problem.notFound("There is no key \(id).") }
    return .noContent
  }
}
