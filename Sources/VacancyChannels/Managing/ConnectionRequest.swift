import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

/// A connection as a request would make it or leave it, checked against its property and the
/// address rule.
struct ConnectionRequest {
  /// A connection as it is before a change.
  struct Earlier {
    let connection: StoredConnection
    let settings: any KindSettings
    let secrets: ConnectionSecrets
  }

  private static let maxURLLength = 2000

  let name: Code
  let kind: ConnectionKind
  let host: String
  var settings: any KindSettings
  let secrets: ConnectionSecrets
  /// A webhook's signing secret, if this request makes one.
  let newSecret: String?

  /// Throws `JSONRefusal` or `ConnectionRefusal`. Neither quotes the URL or the key.
  static func read(
    _ bytes: [UInt8], as dialect: JSONNode.Dialect, for property: Property, rule: AddressRule,
    changing earlier: Earlier? = nil
  ) throws -> ConnectionRequest {
    try JSONNode.read(bytes, as: dialect) { root in
      guard let kind = kind(in: root, earlier: earlier?.connection.kind) else { return nil }
      let secretKeys = kind.secret.keys(isChange: earlier != nil)
      let keys = ["name", "kind", "url"] + secretKeys + kind.settingsType.keys
      guard let object = root.object(keys) else { return nil }

      let earlierName = earlier.flatMap { Code($0.connection.name) }
      let name = object.kept("name", from: earlierName) ?? object.required("name")?.code()
      let earlierURL = earlier.flatMap { kind.address.parse($0.secrets.url) }
      let keptURL = object.kept("url", from: earlierURL)
      guard let url = try keptURL ?? address(in: object, of: kind, rule: rule) else { return nil }
      let bounds = SettingsBounds(
        property: property, isListedAddress: rule.lists(url), earlier: earlier?.settings)
      guard var settings = kind.settingsType.init(object, within: bounds), let name else {
        return nil
      }

      var secrets = ConnectionSecrets(
        url: url.text, key: earlier?.secrets.key, formerKey: earlier?.secrets.formerKey)
      let hasMoved = url.host != earlier?.connection.host
      let newSecret = kind.secret.read(object, into: &secrets, hasMoved: hasMoved)
      settings.note(secrets)
      return ConnectionRequest(
        name: name, kind: kind, host: url.host, settings: settings, secrets: secrets,
        newSecret: newSecret)
    }
  }

  func stored(at key: String, keys: SecretKeys?) throws -> StoredConnection {
    guard let keys else { throw ConnectionRefusal.noSecretKey }
    return StoredConnection(
      property: key, name: name.key, kind: kind.name, host: host,
      settings: String(decoding: JSONWriter.object(settings.write), as: UTF8.self),
      sealed: try secrets.sealed(with: keys, property: key, name: name.key))
  }

  var eventPatterns: [String] { (settings as? any TakesTurns)?.eventPatterns ?? [] }

  private static func kind(in root: JSONNode, earlier: String?) -> ConnectionKind? {
    guard let object = root.object(nil) else { return nil }
    guard let earlier else {
      let names = ConnectionKind.all.map(\.name).joined(separator: ", ")
      return object.required("kind")?.parsed(ConnectionKind.named, expected: "one of: \(names)")
    }
    guard let node = object["kind"], node.raw(String.self) != earlier else {
      return ConnectionKind.named(earlier)
    }
    node.fault("cannot be changed. Remove the connection, and make another.")
    return nil
  }

  static func address(in object: JSONObject, of kind: ConnectionKind, rule: AddressRule)
    throws -> WebAddress?
  {
    guard let text = object.required("url")?.text(limit: maxURLLength) else { return nil }
    return try kind.address.read(text, rule: rule)
  }
}
