import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

extension Connections {
  /// Takes the JSON of a request: a `url` and an `api_key`, or the `connection` that has them.
  package func channexChoices(_ json: [UInt8], as dialect: JSONNode.Dialect, at code: String)
    async throws -> ChannexChoices
  {
    _ = try database.session { try $0.property(code) }
    // Without one, nothing that is chosen could be saved.
    guard policy.keys != nil else { throw ConnectionRefusal.noSecretKey }
    let (account, propertyID): (ChannexAccount, String?) = try JSONNode.read(json, as: dialect) {
      root in
      guard let object = root.object(["connection", "url", "api_key", "property_id"]),
        let account = try readAccount(in: object, at: code)
      else { return nil }
      return (account, object["property_id"]?.uuid())
    }
    return try await ChannexChoices(in: account, propertyID: propertyID)
  }

  /// The address and the key follow the rules of a change, so a stored key goes to no other host.
  private func readAccount(in object: JSONObject, at code: String) throws -> ChannexAccount? {
    let kind = ConnectionKind.channex
    let stored = try object["connection"]?.code().map { try find($0.key, of: code).connection }
    if let stored, stored.kind != kind.name { throw ConnectionRefusal.unknown(stored.name) }
    let earlier = try stored?.secrets(openedWith: policy.keys)
    let keptURL = object.kept("url", from: earlier.flatMap { kind.address.parse($0.url) })
    let url = try keptURL ?? ConnectionRequest.address(in: object, of: kind, rule: policy.rule)
    guard let url else { return nil }
    var secrets = ConnectionSecrets(url: url.text, key: earlier?.key)
    _ = kind.secret.read(object, into: &secrets, hasMoved: url.host != stored?.host)
    return secrets.key.map { ChannexAccount(url: url, key: $0, client: policy.client) }
  }
}
